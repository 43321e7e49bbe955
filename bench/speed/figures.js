// A figure is `{ name, value, unit, baseline }`. The unit is milliseconds unless it is given, and the baseline is in the same unit.

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

function amount(value, unit) {
  if (unit === "ms" && value >= 10_000) return `${(value / 1000).toFixed(1)} s`;
  return `${value.toFixed(value < 10 && !Number.isInteger(value) ? 1 : 0)} ${unit}`;
}

export const format = ({ name, value, unit = "ms", baseline }) =>
  `${name}: ${amount(value, unit)}${baseline ? `, ${(value / baseline).toFixed(2)}x of ${amount(baseline, unit)}` : ""}`;
