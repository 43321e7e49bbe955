import type { Reach } from "../request";
import type { Corpus, Entry } from "./corpus";
import { Links } from "./links";

/**
 * The part of a corpus that a reader may see, for one search. Ranking takes every count and every neighbour from here.
 * A view of the whole costs nothing to make.
 */
export class View {
  /** By key. */
  readonly entries: readonly (Entry | undefined)[];
  /** -1 for a key that it does not have. */
  readonly lengths: readonly number[];
  readonly count: number;
  readonly meanLength: number;
  readonly containers: number;
  readonly links: Links;
  readonly isScoped: boolean;
  private readonly partial: Set<string>;

  constructor(
    readonly corpus: Corpus,
    reach?: Reach,
  ) {
    this.isScoped = reach !== undefined;
    this.partial = new Set(reach?.partial);
    if (!reach) {
      [this.entries, this.lengths, this.links] = [corpus.entries, corpus.lengths, corpus.links];
      [this.count, this.containers] = [corpus.count, corpus.homes.size];
      this.meanLength = corpus.totalLength / corpus.count || 1;
      return;
    }
    const keys = new Set(reach.events);
    this.entries = corpus.entries.map((entry, key) => (keys.has(key) ? entry : undefined));
    this.lengths = this.entries.map((entry) => entry?.length ?? -1);
    this.links = new Links(this.entries, (key) => this.has(key));
    const shown = this.entries.filter((entry) => entry !== undefined);
    [this.count, this.containers] = [shown.length, new Set(shown.map(({ home }) => home)).size];
    this.meanLength = shown.reduce((sum, { length }) => sum + length, 0) / shown.length || 1;
  }

  has(key: number): boolean {
    return this.entries[key] !== undefined;
  }

  /** A title may tell of any part of its container, and so is seen only with all of it. */
  showsTitleOf({ container }: Entry): boolean {
    return !this.partial.has(container);
  }

  /** The entries that were stored last. */
  latest(count: number): Entry[] {
    const latest: Entry[] = [];
    for (let key = this.entries.length - 1; key >= 0 && latest.length < count; key--) {
      const entry = this.entries[key];
      if (entry) latest.push(entry);
    }
    return latest;
  }
}
