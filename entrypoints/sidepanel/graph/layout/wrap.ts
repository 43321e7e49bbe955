import { clip, oneLine } from "@/lib/text/fold";

/** No label shows more, and measuring is slow. */
const LONGEST = 160;
const WORDS = new Intl.Segmenter(undefined, { granularity: "word" });
const LETTERS = new Intl.Segmenter(undefined, { granularity: "grapheme" });
const CLOSING = /^[,.;:!?)\]、。」』）？！]$/;

/** Where a path or an identifier may break. */
const JOINTS = /(?<=[_./])|(?<=[a-z])(?=[A-Z])/;

const piecesOf = (text: string, by: Intl.Segmenter): string[] => [...by.segment(text)].map(({ segment }) => segment);

/** Punctuation stays with its word, so that no line starts with it. */
function wordsOf(text: string): string[] {
  const words: string[] = [];
  for (const piece of piecesOf(text, WORDS)) words.push(CLOSING.test(piece) ? (words.pop() ?? "") + piece : piece);
  return words;
}

/** SVG does not wrap text. At most `most` lines, none wider than `width`, with an ellipsis if any is left out. */
export function wrap(text: string, width: number, most: number, measure: (text: string) => number): string[] {
  const fits = (line: string): boolean => measure(line.trim()) <= width;
  const pieces = wordsOf(clip(oneLine(text), LONGEST))
    .flatMap((word) => (fits(word) ? word : word.split(JOINTS)))
    .flatMap((part) => (fits(part) ? part : piecesOf(part, LETTERS)));
  const lines: string[] = [];
  for (const piece of pieces) {
    const joined = (lines.at(-1) ?? "") + piece;
    if (lines.length && fits(joined)) lines[lines.length - 1] = joined;
    else lines.push(piece);
  }
  if (lines.length > most) {
    const last = piecesOf(
      lines
        .splice(most - 1)
        .slice(0, 2)
        .join(""),
      LETTERS,
    );
    while (last.length && !fits(`${last.join("").trim()}…`)) last.pop();
    lines.push(`${last.join("").replace(/(?<![\s.,…])[\s.,…]+$/, "")}…`);
  }
  return lines.map((line) => line.trim());
}
