import { fingerprint } from "../text/hash";

/** What a text is about: a weight for each term, and a count and a label for each entity. */
export interface TextProfile {
  terms: Map<string, number>;
  entities: Map<string, { label: string; count: number }>;
}

/** Words by their fingerprints, and the weight of each. */
export interface Bag {
  prints: Uint32Array;
  weights: Float32Array;
}

/**
 * What a thread is about. Some 200 are read to place one event, and typed arrays are read from the store several
 * times faster than maps. It is never changed in place.
 */
export interface Profile {
  /** In the order of their fingerprints. */
  terms: Bag;
  /** In the order in which they came up, each label followed by a line break. A label, folded, is its entity's name. */
  entities: Bag & { labels: string };
}

export function packProfile({ terms, entities }: TextProfile): Profile {
  const byPrint = new Map<number, number>();
  for (const [term, weight] of terms) byPrint.set(fingerprint(term), weight);
  const prints = new Uint32Array(byPrint.keys()).sort();
  const named = [...entities.values()];
  return {
    terms: { prints, weights: new Float32Array(prints.length).map((_, at) => byPrint.get(prints[at] ?? 0) ?? 0) },
    entities: {
      prints: new Uint32Array([...entities.keys()].map(fingerprint)),
      weights: new Float32Array(named.map(({ count }) => count)),
      labels: named.map(({ label }) => `${label}\n`).join(""),
    },
  };
}
