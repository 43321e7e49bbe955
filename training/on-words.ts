import { remembered } from "../lib/text/remembered";
import { featuresOf } from "../lib/threads/state/features";
import { LABELS } from "../lib/threads/state/labels";
import type { Example } from "./examples";
import { fit, type Model, type Row, scoresOf } from "./regression";

const SCHEDULE = { epochs: 12, rate: 3, decay: 0.0001 };
/** A feature seen less often than this is more likely a subject than a way of speaking. */
const LEAST_SEEN = 2;
/** Weights are stored in whole tenths, and those under this are left out. */
const LEAST_WEIGHT = 5;

const features = remembered(featuresOf);

export function trainOnWords(examples: Example[]): Model {
  const seen = new Map<string, number>();
  for (const feature of examples.flatMap(({ text }) => features(text))) seen.set(feature, (seen.get(feature) ?? 0) + 1);
  const names = [...seen].flatMap(([name, count]) => (count >= LEAST_SEEN ? [name] : [])).sort();
  const index = new Map(names.map((name, at) => [name, at]));
  const rowOf = ({ text, label }: Example): Row => {
    const all = features(text);
    const inputs = all.flatMap((feature) => index.get(feature) ?? []);
    return { inputs, values: inputs.map(() => all.length ** -0.5), label };
  };
  const tenths = fit(examples.map(rowOf), names.length, SCHEDULE)
    .map((weight) => Math.round(weight * 10))
    .map((weight) => (Math.abs(weight) < LEAST_WEIGHT ? 0 : weight));
  const weights = tenths.map((weight) => weight / 10);
  const stored = names.flatMap((name, at) => {
    const own = tenths.subarray(at * LABELS.length, (at + 1) * LABELS.length);
    const pairs = [...own].flatMap((weight, label) => (weight ? [label, weight] : []));
    return pairs.length ? [`${name}\t${pairs.join(" ")}`] : [];
  });
  return { score: (example) => scoresOf(weights, rowOf(example)), stored };
}
