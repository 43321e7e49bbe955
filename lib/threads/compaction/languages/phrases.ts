/** The phrases by which a language marks what a summary quotes. They are matched against folded text. */
export interface Phrases {
  /** A rule or a limit that the work has to keep, in one sentence. */
  constraint: RegExp;
  /** A word that every `constraint` has. Only a message with one is split into sentences. */
  constraintWord: RegExp;
  /** A guess, a supposition or somebody else's word, which sets no rule. */
  unbinding: RegExp;
  question: RegExp;
  /** The user asks for something without a question. */
  request: RegExp;
  /** An AI says what it is about to do. */
  narration: RegExp;
  /** An AI's praise, apology, truism or offer of more, which says nothing of the subject. */
  courtesy: RegExp;
  /** A sentence opens by pointing at the one before, and would mislead without it. */
  leaning: RegExp;
}
