import type { Thread } from "../../store/rows";
import { Numbering, type Packed, Postings } from "./postings";

/** What one thread's words have in common with each thread's. */
export interface Likeness {
  /** The root of the cosine of their terms, each weighed by how few threads hold it. */
  words: Float64Array;
  /** How many entities they share. */
  names: Float64Array;
}

/** The words of threads, packed once however often they are compared. */
export class ThreadWords {
  private readonly numbering = { terms: new Numbering(), entities: new Numbering() };
  private readonly packed = new Map<Thread, { events: number; terms: Packed; entities: Packed }>();

  private of(thread: Thread): { terms: Packed; entities: Packed } {
    const known = this.packed.get(thread);
    // A join changes a thread in place.
    if (known?.events === thread.events) return known;
    const fresh = {
      events: thread.events,
      terms: this.numbering.terms.pack(thread.profile.terms, Math.log1p),
      entities: this.numbering.entities.pack(thread.profile.entities, () => 1),
    };
    this.packed.set(thread, fresh);
    return fresh;
  }

  /** Gives the likeness of the thread at a place to each of `threads`. */
  among(threads: readonly Thread[]): (place: number) => Likeness {
    const packed = threads.map((thread) => this.of(thread));
    const postings = (kind: "terms" | "entities", rarity: (holders: number) => number): Postings =>
      new Postings(
        packed.map((one) => one[kind]),
        this.numbering[kind],
        rarity,
      );
    const terms = postings("terms", (holders) => Math.log((threads.length + 3) / holders));
    const entities = postings("entities", () => 1);
    const lengthOf = (place: number): number => (terms.lengths[place] ?? 0) + 1;
    return (own) => ({
      words: terms.products(own).map((product, place) => Math.sqrt(product / lengthOf(own) / lengthOf(place))),
      names: entities.products(own),
    });
  }
}
