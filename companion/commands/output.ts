import { buffer } from "node:stream/consumers";
import { InvalidArgumentError } from "commander";
import { decode, UNDECODABLE } from "../../lib/importers/decode";
import { LinkError } from "../../lib/link/wire";
import { visible } from "../../lib/text/visible";

/** The last two are those of sysexits.h. */
export const EXIT = { failed: 1, invalid: 2, unreachable: 69, refused: 77 } as const;

/** Captured text must not drive a terminal. A pipe gets it exactly. */
function print(stream: NodeJS.WriteStream, output: string): void {
  if (output) stream.write(stream.isTTY ? visible(output) : output);
}

export const printOut = (output: string): void => print(process.stdout, output);
export const printError = (output: string): void => print(process.stderr, output);
export const printJson = (value: unknown): void => printOut(`${JSON.stringify(value)}\n`);

export const misuse = (message: string): LinkError => new LinkError("invalid", message);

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

/** A line of progress that the next one replaces. Only a terminal gets it. */
export function showProgress(line = ""): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${line}`);
}

export const counted = (count: number, thing: string): string =>
  `${count.toLocaleString("en")} ${thing}${count === 1 ? "" : "s"}`;
