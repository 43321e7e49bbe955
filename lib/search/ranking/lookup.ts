import type { Shards } from "../corpus/shards";
import { WEIGHTS } from "../weights";
import { saturated } from "./bm25";

/** The texts that have a word: events by their keys, or crystals by their places. */
export interface Occurrences {
  ids: number[];
  /** BM25's share for how often a text of its length has the word. It is 1 for once in a text of the mean length. */
  strengths: number[];
  /** The first so many have the word itself, and not a correction or a completion. */
  literals: number;
}

/** Looks terms up, each once, in the texts that one reader is shown. */
export class Lookup {
  private readonly known = new Map<string, Occurrences>();

  /** `lengths` are by id, and -1 for a text that is not shown. */
  constructor(
    private readonly keywords: Shards,
    private readonly lengths: readonly number[],
    private readonly meanLength: number,
    private readonly showsTitle: (id: number) => boolean,
  ) {}

  find(term: string): Occurrences {
    const known = this.known.get(term);
    if (known) return known;
    const [ids, strengths]: [number[], number[]] = [[], []];
    this.keywords.occurrences(term, (id, inText, inTitle) => {
      const count = this.shown(id, inText, inTitle);
      if (!count) return;
      ids.push(id);
      strengths.push(saturated(count, (this.lengths[id] ?? 0) / this.meanLength));
    });
    const found = { ids, strengths, literals: ids.length };
    this.known.set(term, found);
    return found;
  }

  count(term: string): number {
    let texts = 0;
    this.keywords.occurrences(term, (id, inText, inTitle) => {
      if (this.shown(id, inText, inTitle)) texts++;
    });
    return texts;
  }

  private shown(id: number, inText: number, inTitle: number): number {
    if ((this.lengths[id] ?? -1) < 0) return 0;
    return inTitle && this.showsTitle(id) ? inText + inTitle * WEIGHTS.title : inText;
  }
}
