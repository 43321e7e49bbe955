export interface Observation {
  inputs: number[];
  /** From 0 to 1. */
  outcome: number;
}

const STEPS = 12;

const dot = (a: readonly number[], b: readonly number[]): number =>
  a.reduce((sum, value, at) => sum + value * (b[at] ?? 0), 0);

/** Gauss-Jordan elimination. The last column is the right-hand side, and the rest is positive definite. */
function solve(matrix: number[][]): number[] {
  const reduced = matrix.reduce(
    (rows, _, at) =>
      rows.map((row, other) => {
        const pivot = rows[at] ?? [];
        const factor = other === at ? 0 : (row[at] ?? 0) / (pivot[at] ?? 1);
        return row.map((value, column) => value - factor * (pivot[column] ?? 0));
      }),
    matrix,
  );
  return reduced.map((row, at) => (row.at(-1) ?? 0) / (row[at] ?? 1));
}

/** Logistic regression by Newton's method, for a few inputs. Each has a penalty on the square of its weight. */
export function fitLogistic(observations: readonly Observation[], penalties: readonly number[]): number[] {
  let weights = penalties.map(() => 0);
  for (let step = 0; step < STEPS; step++) {
    const system = penalties.map((penalty, at) => [
      ...penalties.map((_, column) => (column === at ? penalty : 0)),
      penalty * (weights[at] ?? 0),
    ]);
    for (const { inputs, outcome } of observations) {
      const odds = 1 / (1 + Math.exp(-dot(inputs, weights)));
      const terms = [...inputs.map((input) => odds * (1 - odds) * input), odds - outcome];
      for (const [at, row] of system.entries())
        for (let column = 0; column < terms.length; column++)
          row[column] = (row[column] ?? 0) + (inputs[at] ?? 0) * (terms[column] ?? 0);
    }
    const change = solve(system);
    weights = weights.map((weight, at) => weight - (change[at] ?? 0));
  }
  return weights;
}
