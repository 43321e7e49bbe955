import { type Entry, isPending, stampOf } from "./entry";

const MOST_ENTRIES = 100;
const MOST_CHARACTERS = 1_000_000;

const sizeOf = (entry: Entry): number =>
  entry.stage === "notice"
    ? 0
    : entry.script.length + (entry.result?.stdout.length ?? 0) + (entry.result?.stderr.length ?? 0);

/** What a tab shows. It holds captured text, so it is only ever in memory. */
export class Scrollback {
  entries: readonly Entry[] = [];
  private waiting: (() => void)[] = [];
  private isClosed = false;

  /** The oldest entries go when there are too many. */
  set(entries: readonly Entry[]): void {
    let size = entries.reduce((sum, entry) => sum + sizeOf(entry), 0);
    this.entries = entries.filter((entry, index) => {
      const fits = entries.length - index <= MOST_ENTRIES && size <= MOST_CHARACTERS;
      size -= sizeOf(entry);
      return fits || isPending(entry) || index === entries.length - 1;
    });
    for (const wake of this.waiting.splice(0)) wake();
  }

  /** Does nothing once the entry is gone. */
  update(entry: Entry): void {
    this.set(this.entries.map((old) => (old.id === entry.id ? entry : old)));
  }

  /** Ends every wait, since one keeps the offscreen host open. */
  close(): void {
    this.isClosed = true;
    this.set([]);
  }

  /** Resolves when the entries are not those of `known`. One that is known comes as its stamp, so output travels once. */
  async changed(known?: readonly string[]): Promise<(Entry | string)[]> {
    while (!this.isClosed && known?.join() === this.entries.map(stampOf).join())
      await new Promise<void>((resolve) => this.waiting.push(resolve));
    return this.entries.map((entry) => (known?.includes(stampOf(entry)) ? stampOf(entry) : entry));
  }
}
