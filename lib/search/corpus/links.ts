interface Linked {
  key: number;
  at: number;
  /** Its own key if it opens a chat, and 0 if it follows whatever is before it in time. */
  parent: number;
  home: { entries: Linked[] };
}

/** No event has either key. */
const [UNKNOWN, NONE] = [0, -1];

export type Way = "before" | "after";

/** Which events are next to each other on a branch. It is worked out for a container when it is first asked. */
export class Links {
  private before = new Int32Array();
  private after = new Int32Array();

  constructor(
    private readonly entries: readonly (Linked | undefined)[],
    private readonly isShown: (key: number) => boolean,
  ) {}

  /** The key of the neighbour, or a negative number. */
  next(key: number, way: Way): number {
    if (!this.before[key]) this.link(key);
    return (way === "before" ? this.before : this.after)[key] ?? NONE;
  }

  /** For a container that changes. */
  drop({ entries }: Linked["home"]): void {
    // They are linked all at once, so if the first is not, none is.
    if (this.before[entries[0]?.key ?? 0]) for (const { key } of entries) this.before[key] = UNKNOWN;
  }

  private link(key: number): void {
    if (this.before.length < this.entries.length) {
      this.before = new Int32Array(2 * this.entries.length);
      this.after = new Int32Array(2 * this.entries.length);
    }
    const home = this.entries[key]?.home;
    const shown = (home?.entries ?? [])
      .filter((entry) => this.isShown(entry.key))
      .sort((a, b) => a.at - b.at || a.key - b.key);
    let previous = NONE;
    for (const entry of shown) {
      const hasParent = this.entries[entry.parent]?.home === home && this.isShown(entry.parent);
      this.before[entry.key] = entry.parent === entry.key ? NONE : hasParent ? entry.parent : previous;
      this.after[entry.key] = NONE;
      previous = entry.key;
    }
    for (const entry of shown) {
      const before = this.before[entry.key] ?? NONE;
      if (before !== NONE) this.after[before] = entry.key;
    }
  }
}
