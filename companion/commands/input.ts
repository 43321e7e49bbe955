import { buffer } from "node:stream/consumers";
import { InvalidArgumentError } from "commander";
import { decode, UNDECODABLE } from "../../lib/importers/decode";
import { misuse } from "./output";

export const AFTER_DASHES = "Put -- before text that begins with a dash. Add --help to see how it is used.";

/** A variable that was never set must not stand for the current thread. */
export function threadId(id: string): string {
  if (!id.trim()) throw new InvalidArgumentError("A thread's id can't be empty.");
  return id;
}

/** Windows PowerShell and Notepad may have saved it as UTF-16. */
export async function textOf(input: AsyncIterable<Uint8Array>): Promise<string> {
  const bytes = await buffer(input);
  let text = "";
  for await (const piece of decode(bytes, [bytes])) text += piece;
  if (text.includes(UNDECODABLE)) throw misuse("Standard input is not text in UTF-8 or UTF-16. Save it as UTF-8.");
  return text.replaceAll("\r\n", "\n");
}

/** The words given, or else all of standard input, if that is a pipe or a file or the one word is `-`. */
export async function wordsOrInput(words: readonly string[], what: string): Promise<string> {
  const isInput = words.length ? words.join(" ") === "-" : !process.stdin.isTTY;
  const given = isInput ? await textOf(process.stdin) : words.join(" ");
  if (!given.trim()) throw misuse(`Give ${what}, as arguments or on standard input.`);
  return given;
}
