import { JSONParser } from "@streamparser/json";
import { decode, UNDECODABLE } from "./decode";
import type { JsonRecord } from "./format";

/** A line is held in memory whole. */
const LONGEST_LINE = 64 * 1024 * 1024;
const NOT_UTF8 = "it is not UTF-8 text; save the file as UTF-8";

const causeOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

function parseLine(line: string, number: number): JsonRecord[] {
  // Files joined with `cat` have a byte-order mark inside; `trim` takes it as space.
  const text = line.trim();
  if (!text) return [];
  const where = `line ${number}`;
  try {
    const value: unknown = JSON.parse(text);
    return [text.includes(UNDECODABLE) ? { where, cause: NOT_UTF8 } : { where, value }];
  } catch {
    // The parser's own message quotes the line, which may hold a secret.
    if (text.startsWith("{") && !text.endsWith("}")) return [{ where, cause: "it is cut short" }];
    return [{ where, cause: text.includes(UNDECODABLE) ? NOT_UTF8 : "it is not valid JSON" }];
  }
}

async function* lines(pieces: AsyncIterable<string>): AsyncGenerator<JsonRecord> {
  let [rest, number] = ["", 0];
  let endedInReturn = false;
  for await (const piece of pieces) {
    const parts = (endedInReturn ? piece.replace(/^\n/, "") : piece).split(/\r\n?|\n/);
    endedInReturn = piece.endsWith("\r");
    parts[0] = rest + parts[0];
    rest = parts.pop() ?? "";
    for (const line of parts) yield* parseLine(line, ++number);
    if (rest.length > LONGEST_LINE)
      return yield { where: `line ${number + 1}`, cause: "it is longer than 64 MiB, so reading stopped there" };
  }
  yield* parseLine(rest, number + 1);
}

/** The items of an array, or objects that each span many lines. Nothing after a fault in these can be trusted. */
async function* values(pieces: AsyncIterable<string>, isArray: boolean): AsyncGenerator<JsonRecord> {
  const parser = new JSONParser({ paths: [isArray ? "$.*" : "$"], keepStack: false, separator: "" });
  const parsed: JsonRecord[] = [];
  let count = 0;
  let hasBadBytes = false;
  parser.onValue = ({ value }) => {
    const where = `item ${++count}`;
    const isGarbled = hasBadBytes && JSON.stringify(value).includes(UNDECODABLE);
    parsed.push(isGarbled ? { where, cause: NOT_UTF8 } : { where, value });
  };
  let fault: string | undefined;
  let isAtEnd = false;
  parser.onError = (error) => {
    fault ??= isAtEnd ? "the file is cut short" : `it is not valid JSON, so reading stopped there (${causeOf(error)})`;
  };
  for await (const piece of pieces) {
    hasBadBytes ||= piece.includes(UNDECODABLE);
    parser.write(piece);
    yield* parsed.splice(0);
    if (fault) break;
  }
  isAtEnd = true;
  if (!fault && !parser.isEnded) parser.end();
  if (fault) yield { where: `item ${count + 1}`, cause: fault };
}

/** The JSON values of a file, one at a time: its lines, or the items of its array. */
export async function* records(file: Blob, onProgress: (bytes: number) => void): AsyncGenerator<JsonRecord> {
  let head = "";
  for await (const piece of decode(file.slice(0, 4096), () => undefined)) head += piece;
  const pieces = decode(file, onProgress);
  if (/^\s*\[\s*(?:[{\]]|null|$)/.test(head)) yield* values(pieces, true);
  else if (/^\s*\{[ \t]*[\r\n]\s*"/.test(head)) yield* values(pieces, false);
  else yield* lines(pieces);
}
