import type { Corpus, Entry } from "./corpus";
import type { Reach } from "./request";

interface Links {
  before?: Entry;
  after?: Entry;
}

/** The part of a corpus that a reader may see. Ranking takes every count and every neighbour from here. */
export class View {
  /** In the order in which they were stored. */
  readonly entries: Entry[];
  readonly meanLength: number;
  readonly containers: number;
  readonly version: number;
  private readonly keys?: Set<number>;
  private readonly partial: Set<string>;
  private readonly links = new Map<Entry, Links>();

  constructor(
    readonly corpus: Corpus,
    reach?: Reach,
  ) {
    this.keys = reach && new Set(reach.events);
    this.partial = new Set(reach?.partial);
    this.entries = [...corpus.entries.values()].filter(({ key }) => this.has(key)).sort((a, b) => a.key - b.key);
    this.meanLength = this.entries.reduce((sum, { length }) => sum + length, 0) / this.entries.length || 1;
    this.containers = new Set(this.entries.map(({ container }) => container)).size;
    this.version = corpus.version;
  }

  get isScoped(): boolean {
    return this.keys !== undefined;
  }

  has(key: number): boolean {
    return this.keys?.has(key) ?? true;
  }

  /** A title may tell of any part of its container, and so is seen only with all of it. */
  showsTitleOf({ container }: Entry): boolean {
    return !this.partial.has(container);
  }

  /** The events next to one on its branch. */
  around(entry: Entry): Links {
    if (!this.links.has(entry)) this.link(entry.container);
    return this.links.get(entry) ?? {};
  }

  private link(container: string): void {
    const shown = (this.corpus.containers.get(container) ?? [])
      .filter(({ key }) => this.has(key))
      .sort((a, b) => a.at - b.at || a.key - b.key);
    const byKey = new Map(shown.map((entry) => [entry.key, entry]));
    for (const [place, entry] of shown.entries())
      this.links.set(entry, { before: byKey.get(entry.parent ?? -1) ?? shown[place - 1] });
    for (const entry of shown) {
      const { before } = this.around(entry);
      if (before) this.around(before).after = entry;
    }
  }
}
