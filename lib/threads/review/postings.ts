import type { Bag } from "../../store/profiles";

/** A weighted set of names, each known by a number. */
export interface Packed {
  names: Int32Array;
  weights: Float64Array;
}

/** Gives each name a number, from 0. */
export class Numbering {
  private readonly numbers = new Map<number, number>();

  get size(): number {
    return this.numbers.size;
  }

  pack({ prints, weights }: Bag, weigh: (weight: number) => number): Packed {
    const packed = { names: new Int32Array(prints.length), weights: new Float64Array(prints.length) };
    for (let at = 0; at < prints.length; at++) {
      // A map finds a 31-bit integer without allocating.
      const name = (prints[at] ?? 0) >> 1;
      let number = this.numbers.get(name);
      if (number === undefined) {
        number = this.numbers.size;
        this.numbers.set(name, number);
      }
      packed.names[at] = number;
      packed.weights[at] = weigh(weights[at] ?? 0);
    }
    return packed;
  }
}

/** Sets indexed by name, so that one is multiplied with all the others at once. */
export class Postings {
  /** The length of each set, as a vector. */
  readonly lengths: Float64Array;
  /** The sets that hold name `n`, and its weight in each, are from `starts[n]` up to `starts[n + 1]`. */
  private readonly starts: Int32Array;
  private readonly places: Int32Array;
  private readonly weights: Float64Array;
  private readonly rarities: Float64Array;

  /** A name's weight is multiplied by `rarity` of the number of sets that hold it. */
  constructor(
    private readonly sets: readonly Packed[],
    numbering: Numbering,
    rarity: (holders: number) => number,
  ) {
    const counts = new Int32Array(numbering.size);
    for (const { names } of sets) for (const name of names) counts[name] = (counts[name] ?? 0) + 1;
    const byCount = Float64Array.from({ length: sets.length + 1 }, (_, count) => rarity(count));
    this.rarities = new Float64Array(counts.length);
    this.starts = new Int32Array(counts.length + 1);
    counts.forEach((count, name) => {
      this.rarities[name] = byCount[count] ?? 0;
      this.starts[name + 1] = (this.starts[name] ?? 0) + count;
    });

    const next = this.starts.slice();
    this.places = new Int32Array(next.at(-1) ?? 0);
    this.weights = new Float64Array(this.places.length);
    this.lengths = Float64Array.from(sets, ({ names, weights }, place) => {
      let squares = 0;
      for (let at = 0; at < names.length; at++) {
        const name = names[at] ?? 0;
        const slot = next[name] ?? 0;
        const weight = (weights[at] ?? 0) * (this.rarities[name] ?? 0);
        this.places[slot] = place;
        this.weights[slot] = weight;
        next[name] = slot + 1;
        squares += weight * weight;
      }
      return Math.sqrt(squares);
    });
  }

  /** The dot product of one set with each. */
  products(own: number): Float64Array {
    const { starts, places, weights, rarities } = this;
    const sums = new Float64Array(this.sets.length);
    const set = this.sets[own];
    set?.names.forEach((name, at) => {
      const weight = (set.weights[at] ?? 0) * (rarities[name] ?? 0);
      for (let slot = starts[name] ?? 0, end = starts[name + 1] ?? 0; slot < end; slot++) {
        const place = places[slot] ?? 0;
        sums[place] = (sums[place] ?? 0) + weight * (weights[slot] ?? 0);
      }
    });
    return sums;
  }
}
