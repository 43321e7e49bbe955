import { LABELS, softmax } from "../lib/threads/state/labels";
import type { Example } from "./examples";

/** The inputs that are not zero, and their values. */
export interface Row {
  inputs: number[];
  values: ArrayLike<number>;
  label: number;
}

export interface Schedule {
  epochs: number;
  rate: number;
  /** Pulls each weight towards zero whenever its input is seen. */
  decay: number;
}

export interface Model {
  score(example: Example): ArrayLike<number>;
  /** What is written to its file of weights. */
  stored: unknown;
}

const COUNT = LABELS.length;

export function scoresOf(weights: Float64Array, { inputs, values }: Row): Float64Array {
  const scores = new Float64Array(COUNT);
  inputs.forEach((input, index) => {
    for (let label = 0; label < COUNT; label++)
      scores[label] = (scores[label] ?? 0) + (weights[input * COUNT + label] ?? 0) * (values[index] ?? 0);
  });
  return scores;
}

/** Multinomial logistic regression by stochastic descent, in a fixed order so that training can be repeated exactly. */
export function fit(rows: readonly Row[], size: number, { epochs, rate, decay }: Schedule): Float64Array {
  const weights = new Float64Array(size * COUNT);
  let seed = 1;
  const random = (): number => {
    seed = (seed * 48271) % 2147483647;
    return seed;
  };
  for (let epoch = 0; epoch < epochs; epoch++) {
    const step = rate * (1 - epoch / epochs);
    for (const { row } of rows.map((row) => ({ row, order: random() })).sort((a, b) => a.order - b.order)) {
      const errors = softmax(scoresOf(weights, row)).map((odds, label) => odds - Number(label === row.label));
      row.inputs.forEach((input, index) => {
        const value = row.values[index] ?? 0;
        for (let label = 0, at = input * COUNT; label < COUNT; label++, at++)
          weights[at] = (weights[at] ?? 0) * (1 - step * decay) - step * (errors[label] ?? 0) * value;
      });
    }
  }
  return weights;
}
