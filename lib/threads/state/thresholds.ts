/** Every number that decides what a thread's state holds. `npm run bench:score` measures a change. */
export const LIMITS = {
  // The classifier's probability from which a sentence is filed. A wrong decision costs the most.
  decided: 0.45,
  /** For one without the usual words: on a page or naming what an AI offered, and with nothing to bear it out. */
  decidedInContext: Number(process.env.DC ?? 0.5),
  decidedAlone: Number(process.env.DA ?? 0.8),
  rejected: 0.4,
  tried: 0.35,
  failed: 0.4,
  blocked: 0.35,
  problem: 0.5,
  resolved: 0.35,
  next: 0.55,
  goal: 0.3,
  /** What a stock phrase adds to its probability. */
  phrase: Number(process.env.PH ?? 0.3),
  /** For a goal that is stated after the work has begun. */
  laterGoal: 0.75,
  /** From here a sentence that names a decision as given up supersedes it. */
  withdrawing: 0.25,
  /** From here a decision takes the place of an earlier one without naming it. */
  changed: 0.45,

  /** The probability of choosing from which words of an option pick it; in a terse answer the words say more. */
  pick: 0.35,
  tersePick: 0.08,
  /** Above this probability of reporting or asking, nothing is picked. */
  notPicking: 0.6,
  terseTerms: 3,
  shortMessage: 4,
  /** How strongly an answer must name an option, for each of its words. */
  namedShare: 0.3,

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
  /** An obstacle this recent can be why a plan is given up. */
  bypassedWithin: 3,
  /** A commit can carry out an idea of so many of the latest replies. */
  repliesCarriedOut: 3,
  /** It also carries out a sentence with which it shares about so many rare words. */
  advised: 1.8,
};
