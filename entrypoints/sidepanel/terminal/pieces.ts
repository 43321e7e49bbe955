import type { Link } from "@/lib/browser/terminal/entry";
import { paint, type Run } from "@/lib/browser/terminal/paint";

/** One page is what can be laid out without the panel stalling. */
const PAGE = { characters: 20_000, runs: 1500 };

/** Runs that are one link, or that are between links. */
export interface Piece {
  runs: Run[];
  path?: string;
}

/** The first pages of an output, cut where its links begin and end. `shown` counts characters of its plain text. */
export function piecesOf(output: string, links: readonly Link[], pages: number): { pieces: Piece[]; shown: number } {
  const pieces: Piece[] = [];
  const limit = PAGE.characters * pages;
  let [at, next, runs] = [0, 0, 0];
  for (const run of paint(output)) {
    if (at >= limit || ++runs > PAGE.runs * pages) break;
    // The cut takes a surrogate pair whole.
    const room = limit - at + Number((run.text.codePointAt(limit - at - 1) ?? 0) > 0xffff);
    for (let rest = run.text.slice(0, room); rest; ) {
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
  }
  return { pieces, shown: at };
}
