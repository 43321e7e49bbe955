/** Every number that decides what a thread's state holds. `npm run bench:score` measures a change. */
export const LIMITS = {
  // The classifier's probability from which a sentence is filed. A wrong decision costs the most.
  decided: 0.45,
  /** For one without the usual words: on a page or naming what an AI offered, and with nothing to bear it out. */
  decidedInContext: 0.5,
  decidedAlone: 0.7,
  rejected: 0.4,
  tried: 0.3,
  failed: 0.4,
  blocked: 0.3,
  blockedInChat: 0.45,
  problem: 0.5,
  resolved: 0.35,
  next: 0.45,
  goal: 0.3,
  /** With a vector the classifier errs less often, so these are lower by this much. */
  withMeaning: 0.09,
  /** What a stock phrase adds to its probability. */
  phrase: 0.45,
  /** And a phrase of deciding that people also use for other things. */
  loosePhrase: 0.28,
  /** What naming an option adds to that of a decision, and the most words that an option's name has. */
  option: 0.25,
  nameTerms: 4,
  /** For a goal that is stated after the work has begun. */
  laterGoal: 0.6,
  /** From here a sentence that names a decision as given up supersedes it. */
  withdrawing: 0.25,
  /** From here a decision takes the place of an earlier one without naming it. */
  changed: 0.45,

  /** The probability of choosing from which words of an option pick it; in a terse answer the words say more. */
  pick: 0.35,
  tersePick: 0.08,
  /** Above this probability of reporting or asking, nothing is picked. */
  notPicking: 0.6,
  /** From this probability a place picks its option though more is said of it, and a yes with more after it is a go-ahead. */
  surePick: 0.6,
  /** How much closer in meaning than any other an option must be to be "the cheap one". */
  describedMargin: 0.08,
  terseTerms: 3,
  shortMessage: 4,
  /** How strongly an answer must name an option, for each of its words. */
  namedShare: 0.3,

  /** A chat with more replies than this is busy. There a move needs its stock phrase, and this probability besides. */
  longChat: 25,
  inBusyChat: 0.3,
  /** And an option that is taken there has at least so many telling words. */
  weightyTerms: 4,
  /** Among more decisions than this, one is superseded only when it is named in full. */
  fewDecisions: 8,
  /** Options that were passed over are forgotten after so many of the user's events. */
  rivalLasts: 20,

  /** A word that is in more of a thread's events than this says less of two statements being related. */
  rareInThread: 4,
  /** Two statements are related from here: about one rare word. */
  related: 0.7,
  /** With vectors, this much of a cosine is chance, and what is above counts as so many rare words. */
  chanceCosine: 0.3,
  cosineWorth: 4,

  /** Suggestions, plans and obstacles that nobody has touched through so many of the user's events have lapsed. */
  suggestionLasts: 12,
  nextLasts: 6,
  blockerLasts: 25,
  problemLasts: 8,
  /** A decision this soon after another, with a word of it, says it again. */
  restatedWithin: 3,
  /** An obstacle this recent can be why a plan is given up. */
  bypassedWithin: 3,
  /** A commit this soon after an agent's reply may be of that errand. */
  errandCommittedMs: 60 * 60_000,
  /** The share of a blocker's words that a commit's message and errand must have, beyond its subject. */
  troubleNamed: 1 / 3,
  /** A commit can carry out an idea of so many of the latest replies. */
  repliesCarriedOut: 3,
  /** It also carries out a reply with which it shares about so many rare words. */
  advised: 1.8,
};
