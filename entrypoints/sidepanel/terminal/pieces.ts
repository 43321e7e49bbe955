import type { Link } from "@/lib/browser/terminal/entry";
import { paint, type Run } from "@/lib/browser/terminal/paint";

/** One page is what can be laid out without the panel stalling. */
const PAGE = { characters: 20_000, runs: 1500 };
const NEAR = 1000;

/** Runs that are one link, or that are between links. */
export interface Piece {
  runs: Run[];
  path?: string;
}

/** Cut after a line where one ends near, and never inside a surrogate pair. */
function headOf(text: string, room: number): string {
  if (text.length <= room) return text;
  const lineEnd = text.lastIndexOf("\n", room - 1) + 1;
  if (lineEnd > 0 && room - lineEnd < NEAR) return text.slice(0, lineEnd);
  return text.slice(0, room).replace(/[\uD800-\uDBFF]$/, "");
}

/** The first pages of an output, cut where its links begin and end. `shown` counts characters of its plain text. */
export function piecesOf(output: string, links: readonly Link[], pages: number): { pieces: Piece[]; shown: number } {
  const pieces: Piece[] = [];
  const [limit, mostRuns] = [PAGE.characters * pages, PAGE.runs * pages];
  let [at, next, runs] = [0, 0, 0];
  for (const run of paint(output)) {
    if (at >= limit || runs >= mostRuns) break;
    const fitting = headOf(run.text, limit - at);
    for (let rest = fitting; rest && runs < mostRuns; runs++) {
      const link = links[next];
      const isInside = link !== undefined && at >= link.start;
      const text = rest.slice(0, link && (isInside ? link.end : link.start) - at);
      const [last, path] = [pieces.at(-1), isInside ? link.path : undefined];
      if (last && last.path === path) last.runs.push({ ...run, text });
      else pieces.push({ runs: [{ ...run, text }], path });
      rest = rest.slice(text.length);
      at += text.length;
      if (at === link?.end) next++;
    }
    if (fitting !== run.text) break;
  }
  return { pieces, shown: at };
}
