/** The phrases by which a language marks each part of a thread's state. They are matched against folded text. */
export interface Cues {
  /** The user turns to other work in the same chat. */
  newSubject: RegExp;
  /** A question, a supposition or a doubt: nothing in it is the user's settled word. */
  unsure: RegExp;
  /** What somebody else says or wants. */
  hearsay: RegExp;
  greeting: RegExp;
  goal: RegExp;
  decided: RegExp;
  /** A decision that takes the place of an earlier one. */
  reversal: RegExp;
  /** What is given up is in the first group that matches. */
  givenUp: RegExp;
  rejected: RegExp;
  tried: RegExp;
  /** How an attempt ended. */
  outcome: RegExp;
  blocked: RegExp;
  resolved: RegExp;
  next: RegExp;
  /** An AI proposes something. */
  suggestion: RegExp;
  /** A whole message that picks a numbered option. The number or ordinal is in the first group that matches. */
  pick: RegExp;
  ordinals: string[];
  /** A whole message that accepts what was offered. */
  assent: RegExp;
  /** An AI asks whether to do one particular thing. */
  offer: RegExp;
}

/** One expression from alternatives written a line each. */
export const anyOf = (...alternatives: RegExp[]): RegExp =>
  new RegExp(alternatives.map((part) => `(?:${part.source})`).join("|"));
