import { VECTOR_LENGTH, type Vector } from "../embedder/vectors";

/** What a sentence does. training/README.md defines each. */
export const LABELS = [
  "changed",
  "decided",
  "rejected",
  "tried",
  "failed",
  "resolved",
  "blocked",
  "problem",
  "goal",
  "next",
  "assent",
  "maybe",
  "hearsay",
  "question",
  "request",
  "fact",
  "chat",
] as const;
type Label = (typeof LABELS)[number];

/** The probability of each label. */
export type Odds = Record<Label, number>;

export function softmax(scores: ArrayLike<number>): number[] {
  const all = Array.from(scores);
  const top = Math.max(...all);
  const raised = all.map((score) => Math.exp(score - top));
  const sum = raised.reduce((a, b) => a + b);
  return raised.map((share) => share / sum);
}

/** The two models err differently, so their weighted scores add up. The weights are by cross-validation. */
const BLEND = { words: 0.7, meaning: 0.5 };

export const blend = (byWords: ArrayLike<number>, byMeaning?: ArrayLike<number>): number[] =>
  softmax(
    byMeaning
      ? LABELS.map((_, label) => BLEND.words * (byWords[label] ?? 0) + BLEND.meaning * (byMeaning[label] ?? 0))
      : byWords,
  );

/** The last input is constant, for how common each label is. */
export const meaningInputs = (vector: Vector): number[] => [...Array.from(vector, (part) => part / VECTOR_LENGTH), 0.5];

/** How much of a sentence is embedded. */
export const SENTENCE_TOKENS = 64;
