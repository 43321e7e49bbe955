import { db } from "../../store/database";
import type { Thread } from "../../store/rows";

/** A key that more threads share says little, and only so many of them are looked at. */
export const THREADS_BY_KEY = 120;
const PAGE = 200;

/** Finds threads by their keys. */
export interface KeyIndex {
  threadsWith(key: string): Promise<string[]> | string[];
  /** Told of each thread that is stored, or with no keys, deleted. */
  follow(thread: Pick<Thread, "id" | "keys">): void;
}

export const STORED_KEYS: KeyIndex = {
  threadsWith: (key) => db.threads.where({ keys: key }).limit(THREADS_BY_KEY).primaryKeys(),
  follow: () => undefined,
};

/**
 * A copy in memory, for a backlog in which asking the store would take several requests an event. It misses what
 * live capture stores meanwhile, which costs at most a candidate that is not considered.
 */
export class HeldKeys implements KeyIndex {
  private readonly byKey = new Map<string, Set<string>>();
  private readonly byThread = new Map<string, string[]>();

  static async read(): Promise<HeldKeys> {
    const index = new HeldKeys();
    for (let after: string | undefined = ""; after !== undefined; ) {
      const page: Thread[] = await db.threads.where("id").above(after).limit(PAGE).toArray();
      for (const thread of page) index.follow(thread);
      after = page.at(-1)?.id;
    }
    return index;
  }

  threadsWith(key: string): string[] {
    return [...(this.byKey.get(key) ?? [])].sort().slice(0, THREADS_BY_KEY);
  }

  follow({ id, keys }: Pick<Thread, "id" | "keys">): void {
    for (const key of this.byThread.get(id) ?? []) this.byKey.get(key)?.delete(id);
    for (const key of keys) this.byKey.set(key, (this.byKey.get(key) ?? new Set<string>()).add(id));
    this.byThread.set(id, keys);
  }
}
