import { decode } from "./decode";
import { type Bytes, type Entry, piecesOf, startOf } from "./files/entry";
import type { Input } from "./format";
import { glimpseOf } from "./glimpse";

/** Takeout's page opens with some 150,000 characters of styles, which are twice as many bytes in UTF-16. */
export const HEAD_BYTES = 384 * 1024;

async function* withPlainNewlines(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  let endedInReturn = false;
  for await (const piece of pieces) {
    if (!piece) continue;
    yield (endedInReturn ? piece.replace(/^\n/, "") : piece).replace(/\r\n?/g, "\n");
    endedInReturn = piece.endsWith("\r");
  }
}

/** An entry's first `HEAD_BYTES`, or all of it. Asking for a byte more than it has reads a short one to its very end. */
export const headOf = (entry: Entry): Promise<Bytes> => startOf(entry.bytes(), Math.min(entry.size + 1, HEAD_BYTES));

/** `start` is the entry's `headOf`. */
export async function inputOf(entry: Entry, start: Bytes, beside: Input["beside"]): Promise<Input> {
  let head = "";
  for await (const piece of withPlainNewlines(decode(start, [start]))) head += piece;
  return {
    path: entry.path,
    modifiedAt: entry.modifiedAt,
    head,
    glimpse: glimpseOf(head),
    text: () => withPlainNewlines(decode(start, start.length < HEAD_BYTES ? piecesOf(start) : entry.bytes())),
    beside,
  };
}
