/** A direction in the embedding model's space, away from what all texts share, in a byte for each dimension. */
export type Vector = Int8Array;

/** The length of a vector. Its parts then stay within a byte. */
export const VECTOR_LENGTH = 500;

export function toVector(values: ArrayLike<number>): Vector {
  const all = Array.from(values);
  const scale = VECTOR_LENGTH / (Math.hypot(...all) || 1);
  return Int8Array.from(all, (value) => Math.max(-127, Math.min(127, Math.round(value * scale))));
}

export const centred = (embedding: Float32Array, centre: readonly number[]): Vector =>
  toVector(embedding.map((value, index) => value - (centre[index] ?? 0)));

/** From -1 to 1, and about 0 for texts that have nothing in common. */
export function cosine(a: Vector, b: Vector): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += (a[index] ?? 0) * (b[index] ?? 0);
  return sum / VECTOR_LENGTH ** 2;
}

/** It is shorter the more they differ, so that the `cosine` of two averages is the average cosine of their members. */
export function averageOf(vectors: readonly Vector[], weights = vectors.map(() => 1)): Vector {
  const sum = new Float32Array(vectors[0]?.length ?? 0);
  const total = weights.reduce((a, b) => a + b, 0);
  for (const [at, vector] of vectors.entries())
    for (let index = 0; index < sum.length; index++)
      sum[index] = (sum[index] ?? 0) + (vector[index] ?? 0) * (weights[at] ?? 0);
  return Int8Array.from(sum, (part) => Math.round(part / total));
}

/** The cosine of the directions of two averages. */
export const likeness = (a: Vector, b: Vector): number => cosine(a, b) / (Math.sqrt(cosine(a, a) * cosine(b, b)) || 1);
