/** The phrases by which knowledge is told from talk. They are matched against folded text. */
export interface Marks {
  /** Tells of work done or about to be, or of how it stands. */
  status: RegExp;
  /** A whole reply that sums up work done. */
  reporting: RegExp;
  /** Politeness, praise, and talk about the talk. */
  filler: RegExp;
  /** A user's order or wish to an AI. */
  request: RegExp;
  /** A question that is tacked on to a statement, from where it begins. */
  askingTail: RegExp;
  /** It can't be read without the sentence before it. */
  dependent: RegExp;
  /** It points at something outside its paragraph. */
  pointing: RegExp;
  /** A connective that a sentence loses nothing by. Matched against the text as written. */
  connective: RegExp;
  /** It is about the work in hand and the moment, and would mean little in a month. */
  passing: RegExp;
  /** The text before a noun. Matched against what precedes a phrase. */
  beforeNoun: RegExp;
  /** An AI proposes something. */
  proposing: RegExp;
  /** It gives a reason, a condition or a consequence. */
  explaining: RegExp;
}

export const SECTIONS = ["decided", "noted", "read", "explained", "suggested", "disputed"] as const;
export type Section = (typeof SECTIONS)[number];

export interface Wording {
  marks: Marks;
  headings: Record<Section, string>;
  /** Who speaks, on each side of a disagreement. */
  voices: { user: string; assistant: string; other: string };
  /** Stands before the later side of a disagreement. */
  however: string;
  /** Joins two topics in a title. */
  and: string;
}
