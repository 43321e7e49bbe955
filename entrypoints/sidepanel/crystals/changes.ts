import { diffArrays } from "diff";
import { passagesOf } from "@/lib/store/citations";

interface Piece {
  text: string;
  /** These words are what sets the line apart from its counterpart. */
  isChanged: boolean;
}

export interface Line {
  kind: "same" | "removed" | "added";
  look: "prose" | "heading" | "code";
  pieces: Piece[];
}

/** A run of lines that stay as they are, and are not shown. */
export interface Gap {
  kind: "gap";
  lines: number;
}

/** Past these, the time of a diff would show, and whole lines are marked instead. */
const MOST_EDITS = { lines: 400, words: 80 };
const MOST_PAIRS = 400;
/** With less of its text kept, a line is another line, and marks within it would be noise. */
const LEAST_KEPT = 0.5;

// Japanese has no spaces to split at.
const segmenter = new Intl.Segmenter(undefined, { granularity: "word" });
const wordsOf = (line: string): string[] => Array.from(segmenter.segment(line), ({ segment }) => segment);

/** Each line behind a letter for prose or code. Citations are left out, since one new source can renumber them all. */
const linesOf = (body: string): string[] =>
  passagesOf(body)
    .flatMap(({ text, code }) => [`p${text}`, ...code.map((line) => `c${line}`)])
    .filter((line) => line.slice(1).trim());

/** A bullet's hyphen would look like the diff's minus. Links stay as written, since a changed address is a change. */
const readable = (line: string): string =>
  line
    .replace(/^#{1,6} /, "")
    .replace(/^(\s*)[-*+] /, "$1• ")
    .replace(/(`[^`]+`)|\\([!-/:-@[-`{-~])/g, "$1$2");

function lineOf(kind: Line["kind"], tagged: string): Line {
  const text = tagged.slice(1);
  const look = tagged.startsWith("c") ? "code" : /^#{1,6} /.test(text) ? "heading" : "prose";
  return { kind, look, pieces: [{ text: look === "code" ? text : readable(text), isChanged: false }] };
}

export const textOf = ({ pieces }: Line): string => pieces.map(({ text }) => text).join("");

/** Marks the words that differ, if one line is a rewording of the other. */
function markRewording(old: Line, fresh: Line): boolean {
  const parts = diffArrays(wordsOf(textOf(old)), wordsOf(textOf(fresh)), { maxEditLength: MOST_EDITS.words }) ?? [];
  const kept = parts.flatMap(({ added, removed, value }) => (added || removed ? [] : value)).join("").length;
  if (2 * kept < LEAST_KEPT * (textOf(old).length + textOf(fresh).length) || !parts.length) return false;
  const without = (side: "added" | "removed"): Piece[] =>
    parts.flatMap((part) => (part[side] ? [] : { text: part.value.join(""), isChanged: part.added || part.removed }));
  [old.pieces, fresh.pieces] = [without("added"), without("removed")];
  return true;
}

function markRewordings(lines: Line[]): void {
  const removed = lines.filter(({ kind }) => kind === "removed");
  const added = new Set(lines.filter(({ kind }) => kind === "added"));
  if (removed.length * added.size > MOST_PAIRS) return;
  for (const old of removed) {
    const fresh = [...added].find((line) => markRewording(old, line));
    if (fresh) added.delete(fresh);
  }
}

/** Every line of both texts, in order. */
export function compare(before: string, after: string): Line[] {
  const [old, fresh] = [linesOf(before), linesOf(after)];
  const parts = diffArrays(old, fresh, { maxEditLength: MOST_EDITS.lines }) ?? [
    { value: old, removed: true, added: false },
    { value: fresh, removed: false, added: true },
  ];
  const lines = parts.flatMap(({ value, added, removed }) =>
    value.map((line) => lineOf(added ? "added" : removed ? "removed" : "same", line)),
  );
  markRewordings(lines);
  return lines;
}

/** The changed lines, each under its heading, which says whether it is a decision or only a suggestion. */
export function inBrief(lines: readonly Line[]): (Line | Gap)[] {
  const shown = new Set<Line>();
  let heading: Line | undefined;
  for (const line of lines) {
    if (line.look === "heading" && line.kind !== "removed") heading = line;
    if (line.kind !== "same") shown.add(line).add(heading ?? line);
  }
  const rows: (Line | Gap)[] = [];
  for (const line of lines) {
    const last = rows.at(-1);
    if (shown.has(line)) rows.push(line);
    else if (last?.kind === "gap") last.lines++;
    else rows.push({ kind: "gap", lines: 1 });
  }
  return rows;
}
