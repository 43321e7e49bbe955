import type { Encoder } from "../lib/models/embedding/encoder";
import { centred } from "../lib/threads/embedder/vectors";
import { LABELS, meaningInputs, SENTENCE_TOKENS } from "../lib/threads/state/labels";
import type { Example } from "./examples";
import { fit, type Model, type Row, scoresOf } from "./regression";

const SCHEDULE = { epochs: 10, rate: 1, decay: 0.00003 };

/** Embeds every example once. The mean of them all is the centre that the extension takes from each vector. */
export async function meaningTrainer(all: Example[], encoder: Encoder): Promise<(examples: Example[]) => Model> {
  const embeddings = await encoder.embed(
    all.map(({ text }) => text),
    SENTENCE_TOKENS,
  );
  const centre = Array.from(embeddings[0] ?? [], (_, at) =>
    Number((embeddings.reduce((sum, embedding) => sum + (embedding[at] ?? 0), 0) / all.length).toFixed(4)),
  );
  const values = new Map(embeddings.map((embedding, at) => [all[at], meaningInputs(centred(embedding, centre))]));
  const inputs = [...centre.keys(), centre.length];
  const rowOf = (example: Example): Row => ({ inputs, values: values.get(example) ?? [], label: example.label });
  return (examples) => {
    const weights = fit(examples.map(rowOf), inputs.length, SCHEDULE);
    const tenths = LABELS.map((_, label) =>
      inputs.map((at) => Math.round(10 * (weights[at * LABELS.length + label] ?? 0))),
    );
    return {
      score: (example) => scoresOf(weights, rowOf(example)),
      stored: { model: encoder.model, centre, weights: tenths },
    };
  };
}
