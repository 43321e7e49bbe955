import { diffArrays } from "diff";
import type { Style, StyledText } from "../output/colour";

/** Lines `from` up to `to`, counted from 0. */
interface Range {
  from: number;
  to: number;
}

export interface Change {
  old: Range;
  new: Range;
}

/** Each with its newline, if it has one. */
export type Sides = Record<keyof Change, string[]>;

export function changesBetween(before: string[], after: string[]): Change[] {
  const changes: Change[] = [];
  let [old, now, isOpen] = [0, 0, false];
  for (const { added, removed, count } of diffArrays(before, after)) {
    if ((added || removed) && !isOpen) changes.push({ old: { from: old, to: old }, new: { from: now, to: now } });
    isOpen = added || removed;
    old += added ? 0 : count;
    now += removed ? 0 : count;
    const change = changes.at(-1);
    if (isOpen && change) [change.old.to, change.new.to] = [old, now];
  }
  return changes;
}

function addLines(out: StyledText, mark: string, lines: string[], { from, to }: Range, style?: Style): void {
  for (const line of lines.slice(from, to))
    out.add(mark + line.replace(/\n$/, ""), style).add(line.endsWith("\n") ? "\n" : "\n\\ No newline at end of file\n");
}

export function printNormal(out: StyledText, sides: Sides, changes: readonly Change[]): void {
  const named = ({ from, to }: Range): string => (to - from > 1 ? `${from + 1},${to}` : String(to));
  for (const change of changes) {
    const letter = change.old.from === change.old.to ? "a" : change.new.from === change.new.to ? "d" : "c";
    out.add(named(change.old) + letter + named(change.new), "hunk").add("\n");
    addLines(out, "< ", sides.old, change.old, "removed");
    if (letter === "c") out.add("---\n");
    addLines(out, "> ", sides.new, change.new, "added");
  }
}

export function printUnified(out: StyledText, sides: Sides, changes: readonly Change[], context: number): void {
  const hunks: { first: Change; last: Change; changes: Change[] }[] = [];
  for (const change of changes) {
    const hunk = hunks.at(-1);
    if (hunk && change.old.from - hunk.last.old.to <= 2 * context) {
      hunk.changes.push(change);
      hunk.last = change;
    } else hunks.push({ first: change, last: change, changes: [change] });
  }
  const named = ({ from, to }: Range): string =>
    to - from === 1 ? String(to) : `${to > from ? from + 1 : from},${to - from}`;
  for (const { first, last, changes: inside } of hunks) {
    const around = (side: keyof Change): Range => ({
      from: Math.max(0, first[side].from - context),
      to: Math.min(sides[side].length, last[side].to + context),
    });
    out.add(`@@ -${named(around("old"))} +${named(around("new"))} @@`, "hunk").add("\n");
    let { from } = around("old");
    for (const change of inside) {
      addLines(out, " ", sides.old, { from, to: change.old.from });
      addLines(out, "-", sides.old, change.old, "removed");
      addLines(out, "+", sides.new, change.new, "added");
      from = change.old.to;
    }
    addLines(out, " ", sides.old, { from, to: around("old").to });
  }
}
