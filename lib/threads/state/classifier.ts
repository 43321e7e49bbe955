import { lazy } from "../../text/lazy";
import { remembered } from "../../text/remembered";
import type { Vector } from "../embedder/vectors";
import { featuresOf } from "./features";
import { blend, LABELS, meaningInputs, type Odds } from "./labels";
import meaning from "./weights/meaning.json" with { type: "json" };
import words from "./weights/words.json" with { type: "json" };

/** For each feature, pairs of a label's index and its weight in tenths. It is not built until it is needed. */
const wordWeights = lazy(
  () => new Map<string, string | number[]>(words.map((line) => line.split("\t") as [string, string])),
);

/** Most features are never met, so each is parsed at its first use. */
function pairsOf(feature: string): number[] {
  const stored = wordWeights().get(feature) ?? [];
  if (typeof stored !== "string") return stored;
  const pairs = stored.split(" ").map(Number);
  wordWeights().set(feature, pairs);
  return pairs;
}

const scoresByWords = remembered((sentence): number[] => {
  const features = featuresOf(sentence);
  const scores = LABELS.map(() => 0);
  for (const feature of features) {
    const pairs = pairsOf(feature);
    for (let at = 0; at < pairs.length; at += 2) {
      const label = pairs[at] ?? 0;
      scores[label] = (scores[label] ?? 0) + (pairs[at + 1] ?? 0);
    }
  }
  return scores.map((score) => score / 10 / Math.sqrt(features.length));
});

function scoresByMeaning(vector: Vector): number[] {
  const inputs = meaningInputs(vector);
  return meaning.weights.map((row) => row.reduce((sum, weight, at) => sum + weight * (inputs[at] ?? 0), 0) / 10);
}

/** What a sentence does, judged by its wording and, where the embedding model is on, by its vector too. */
export function classify(sentence: string, vector?: Vector): Odds {
  const odds = blend(scoresByWords(sentence), vector && scoresByMeaning(vector));
  return Object.fromEntries(LABELS.map((label, index) => [label, odds[index]])) as Odds;
}
