import { fingerprint } from "../text/hash";
import { LIMITS } from "./limits";
import type { Source } from "./source";

const MOST_HELD = 100_000;
/** A term is one small integer: 20 bits of its hash, then its weight in so many parts. */
const PARTS = 2 ** 10;

const slotOf = (term: string): number => fingerprint(term) >>> 12;

/**
 * A few hundred bytes of each source that has left the shelf. Most events that share a word with a new one share
 * little else, and this shows it without reading them again.
 */
export class Outlines {
  private readonly held = new Map<number, { thread: string; terms: number[] }>();

  add({ event, thread, topic }: Source): void {
    if (this.held.size >= MOST_HELD) this.held.clear();
    const terms = [...topic].map(([term, weight]) => slotOf(term) * PARTS + Math.floor(weight * (PARTS - 1)));
    this.held.set(event, { thread, terms });
  }

  drop(event: number): void {
    this.held.delete(event);
  }

  /** The events but for those whose `affinity` with a source is surely under `least`. Meanings can raise any. */
  within(least: number, source: Source, events: readonly number[]): readonly number[] {
    if (source.vector || !this.held.size) return events;
    const weights = new Map<number, number>();
    for (const [term, weight] of source.topic) weights.set(slotOf(term), (weights.get(slotOf(term)) ?? 0) + weight);
    const shared = (term: number): number =>
      ((weights.get(Math.floor(term / PARTS)) ?? 0) * ((term % PARTS) + 1)) / (PARTS - 1);
    return events.filter((event) => {
      const outline = this.held.get(event);
      const byThread = outline?.thread === source.thread ? LIMITS.sameThread : 0;
      return !outline || outline.terms.reduce((sum, term) => sum + shared(term), byThread) >= least;
    });
  }
}
