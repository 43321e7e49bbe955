import { WEIGHTS } from "../weights";

const SLOTS = 2 ** 16;

/**
 * In how many events each term has come up, as a count-min sketch: one small row to store, whatever the size of the
 * history, and no word can be read back out of it. The last slot counts the events.
 */
export class TermCounts {
  constructor(readonly slots: Uint32Array = new Uint32Array(SLOTS + 1)) {}

  private count(print: number): number {
    return Math.min(this.slots[print % SLOTS] ?? 0, this.slots[print >>> 16] ?? 0);
  }

  /** Counts one event, by the fingerprints of its terms. */
  add(prints: Iterable<number>): void {
    for (const print of prints) {
      const count = this.count(print) + 1;
      for (const slot of [print % SLOTS, print >>> 16]) this.slots[slot] = Math.max(this.slots[slot] ?? 0, count);
    }
    this.slots[SLOTS] = (this.slots[SLOTS] ?? 0) + 1;
  }

  /** The share of this user's events that hold a term. In a short history every term is taken to be rare. */
  rate(print: number): number {
    return Math.max(1, this.count(print)) / ((this.slots[SLOTS] ?? 0) + WEIGHTS.unseenEvents);
  }
}
