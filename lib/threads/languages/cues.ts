/** The phrases by which a language marks the moves of a dialogue. They are matched against folded text. */
export interface Cues {
  /** The user turns to other work in the same chat. */
  newSubject: RegExp;
  /** The user may be turning to other work, or only to another side of the same. */
  digression: RegExp;
  /** A question about all of the user's work, and no one piece of it. */
  overview: RegExp;
  greeting: RegExp;
  /** Where a sentence divides into parts that can each be true or denied. */
  clauseBreak: RegExp;
  negation: RegExp;
  /** It goes on from talk that is not on record. */
  continuing: RegExp;
  /** A sentence that leans on the one before it. */
  leaning: RegExp;

  // These veto a decision, whatever the classifier thinks.
  question: RegExp;
  supposing: RegExp;
  /** What somebody else says or wants. */
  hearsay: RegExp;

  /** It tells of another time or person, hangs on a condition, or is a turn of phrase. */
  distant: RegExp;

  /** Says that it decides in so many words. */
  plainly: RegExp;

  // These are hints to the classifier, which learns what each is worth. Changing one needs `npm run train`.
  unsure: RegExp;
  goal: RegExp;
  decided: RegExp;
  /** A decision that takes the place of an earlier one. */
  reversal: RegExp;
  rejected: RegExp;
  tried: RegExp;
  /** How an attempt ended. */
  outcome: RegExp;
  blocked: RegExp;
  resolved: RegExp;
  next: RegExp;

  /** What is given up is in the first group that matches. */
  givenUp: RegExp;
  /** Gives up what has just been spoken of, without naming it again. */
  abandoning: RegExp;
  /** A line that says that what follows it is somebody else's words. */
  attributing: RegExp;
  /** Announces a change of mind, and says nothing of what changes. */
  bareChange: RegExp;
  /** Leaves something as it is. */
  keeping: RegExp;
  /** "This, not that". */
  contrast: RegExp;
  /** A sentence that only takes something back. */
  withdrawal: RegExp;

  // In an AI's reply.
  recommendation: RegExp;
  /** An instruction to the user, which a go-ahead can mean where nothing else is offered. */
  advice: RegExp;
  /** An idea mentioned in passing. */
  aside: RegExp;
  /** The AI asks whether to do one particular thing. */
  offer: RegExp;
  /** The thing offered is a passing job, or more talk. */
  errand: RegExp;
  /** Where a sentence divides into alternatives. */
  alternativeBreak: RegExp;
  /** A sentence that is an alternative to the one before it. */
  alternative: RegExp;
  /** The AI tells what it has done. */
  report: RegExp;
  /** The AI is an agent that says what it is doing as it goes. */
  narration: RegExp;
  /** The AI asks the user to choose. */
  choosing: RegExp;
  /** It refers to something by its place in a list, or by a word that points. */
  pointing: RegExp;

  // In the answer to a reply.
  /** Sounds like agreement. A hint to the classifier too. */
  assent: RegExp;
  /** A whole clause that says to go ahead, and one that says only yes. */
  goAhead: RegExp;
  yes: RegExp;
  /** The words around a place that add nothing to picking it. */
  pickWords: RegExp;
  /** A noun that stands for whatever is named before it: "the Redis plan". */
  standIn: RegExp;
  /** Says something of an option, without taking it. */
  opinion: RegExp;
  /** Asks to hear more of an option, without taking it. */
  inquiry: RegExp;
  /** Picks the option that the AI favours. */
  favourite: RegExp;
  /** Picks an option by describing it: "the cheap one". */
  selecting: RegExp;
  /** Names an option by its place, which is in the first group that matches. */
  place: RegExp;
  /** A whole clause of nothing but places, which are in the first group. */
  barePlaces: RegExp;

  // In a commit's subject.
  /** Upkeep, which settles nothing. */
  chore: RegExp;
  /** A commit that only looks into trouble, documents or tidies, and does not say that it fixes anything. */
  looking: RegExp;
  /** In a commit's message or an agent's reply: the trouble goes on. */
  unmended: RegExp;
  choice: RegExp;
  /** A commit that adds something. */
  feature: RegExp;

  // In a title.
  /** What a request opens with before it says anything. Matched against the text as it is written. */
  leadIn: RegExp;
  /** Words for the steps that all work has, which tell no piece of it from another. */
  routine: RegExp;
}

/** A place counts from 1, and from the end if it is negative. */
export type Place = number | number[] | "middle" | "both" | "all";

export interface LanguageRules {
  cues: Cues;
  places: Record<string, Place>;
}
