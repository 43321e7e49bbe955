/** How a language marks what one statement does to another. It is matched against folded text. */
export interface Wording {
  /** Where a sentence divides into parts that can each be true or denied. */
  clauseBreak: RegExp;
  /** Where one run of nouns ends. */
  phraseBreak: RegExp;
  denial: RegExp;
  /** Looks like a denial, and is none: "not only". */
  idiom: RegExp;
  /** The clause only asks, supposes or wishes. */
  unasserted: RegExp;
  /** The sentence holds only in some case, or as an aim, so that its opposite may be as true. */
  condition: RegExp;
  /** Something is now other than it was. */
  change: RegExp;
  /** What was said is wrong. */
  dispute: RegExp;
  /** Opens with an objection, or with agreement. */
  objection: RegExp;
  agreement: RegExp;
  /** What is given up, or is out of date, is in the first group that matches. */
  givenUp: RegExp;
  obsolete: RegExp;
  /** The same for what is found wanting, which a decision in the same breath gives up. */
  faulted: RegExp;
  /** Right after what is given up: for what purpose, in the first group. */
  scope: RegExp;
  /** What takes the place of something unnamed is in the first group that matches. */
  takenUp: RegExp;
  /** It tells of one occasion or example, so that another figure may be as true. */
  occasion: RegExp;
  /** A number that names one of a series, such as "step 2". */
  numbered: RegExp;
  /** Takes something up, or advises it. */
  choice: RegExp;
  /** The author denies something of themselves, which nobody else's words contradict. */
  personal: RegExp;
  /** Says that somebody has decided. */
  deciding: RegExp;
  /** Words that say how a claim is made, and not what it is. */
  framing: string;
  /** A word, and the words that deny it. */
  opposites: Record<string, string>;
  /** Dates and times of day, which are compared as they are written. */
  moments: Record<string, RegExp>;
  /** A unit's spellings, what it measures, and its size. */
  units: [spellings: string, measure: string, size: number][];
  /** Numbers that are written as words. */
  numerals: Record<string, number>;
}
