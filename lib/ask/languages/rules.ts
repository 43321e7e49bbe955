/** The part of a thread's state that a question is after. The first that fits is taken. */
export const INTENTS = [
  "superseded",
  "suggested",
  "rejected",
  "tried",
  "blocked",
  "goal",
  "resolved",
  "next",
  "decided",
  "status",
] as const;
export type Intent = (typeof INTENTS)[number];

/** The kind of fact that a question is after. The first that fits is taken. A `moment` is when something happened,
 * which its event can tell; a `name` is which one it was; a `detail` is "the X of" something. */
export const FACTS = ["money", "percent", "number", "moment", "date", "person", "speech", "name", "detail"] as const;
export type Fact = (typeof FACTS)[number];

export type SpanName = "today" | "yesterday" | "thisWeek" | "lastWeek" | "thisMonth" | "lastMonth" | "thisYear";

/** How one language asks. Every pattern is tried on folded text. */
export interface Rules {
  /** Words that belong to the asking, and say nothing of the subject. */
  frame: string[];
  /** The same, for phrases that must go before the text is cut into words. */
  framePhrases: RegExp;
  /** Asks about all the work, where the cues of threads don't already say so. */
  overview: RegExp;
  /** Words that such a question may hold without being about one thread. A Japanese verb is given without its ending. */
  overviewWords: string[];
  /** Asks for yes or no. */
  whether: RegExp;
  intents: Record<Intent, RegExp>;
  /** Names a list outright. The `intents` also fit "what am I working on?", which asks for none. */
  lists: Partial<Record<Intent, RegExp>>;
  /** A group in `asked` takes the words for the thing asked about. `given` finds such a fact in a passage.
   * `words` only say which kind of fact is wanted, and an answer need not repeat them. */
  facts: Record<Fact, { asked: RegExp; given?: RegExp; words?: string[] }>;
  /** Finds a proper name, in text that is not folded. */
  properName: RegExp;
  /** Finds what may name a thing, but is no sign of a person. */
  nameOfThing?: RegExp;
  /** Nouns that any choice can be called by, so that an answer need not hold them. */
  anyChoice: string[];
  spans: Record<SpanName, RegExp>;
  /** The first group takes a count. */
  counted: Record<"lastDays" | "lastWeeks" | "daysAgo", RegExp>;
  /** From Sunday. */
  weekdays: RegExp[];
}
