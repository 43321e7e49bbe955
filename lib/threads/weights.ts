const MINUTE = 60_000;

/** Every number that decides which thread an event is in. `npm run bench:score` measures a change. */
export const WEIGHTS = {
  /** A word that turns up whatever the subject, beside 1 for any other. */
  commonWord: 0.2,
  /** Bare numbers and single characters match by accident. */
  weakWord: 0.3,
  /** A word that is part of an entity. */
  entityWord: 1.6,
  /** A reply wanders further from the work than the user's own words. */
  replyText: 0.5,
  title: 1.2,
  /** A text with more different terms than this has each one's weight cut in proportion. */
  focusedTerms: 60,

  /** Added to the weight of the newcomer's words, so that one shared word of two is not half of a match. */
  doubt: 4,
  /** A term counts as half present in a thread at this weight. */
  halfPresent: 0.5,
  /** Events imagined before the first, in which no term came up. */
  unseenEvents: 100,
  /** How fast one of the user's everyday words loses its worth with each event of a thread. */
  chance: 1,

  /** For following a thread's last event closely. Alone it is never enough for a question or a page read. */
  nearness: 0.06,
  /** The same for a commit, a run, a note or an edit, which are terse and are mostly about the work just done. */
  nearnessOfAct: 0.18,
  nearnessHalfLifeMs: 20 * MINUTE,
  /** People file chats under one project for a reason, but a project can hold several pieces of work. */
  sameProject: 0.08,
  sameRepository: 0.05,
  otherRepository: -0.1,
  /** For a thread that nobody has touched for `dormantAfterMs`. */
  dormant: -0.05,
  dormantAfterMs: 14 * 24 * 60 * MINUTE,

  /** The overlap from which a draft may be about a thread: about one telling word. */
  about: 0.05,
  /** What is added to that overlap when one thread must be chosen for a question. */
  question: {
    /** For naming its repository, and for words that are in its title or state. */
    repository: 0.1,
    stated: 0.15,
    /** For the cosine with the thread as a whole, and with its closest sentence, as far as they are above chance. */
    meaning: 0.5,
    closest: 0.3,
    chance: 0.15,
    /** A thread of so many events has its score halved. */
    fewEvents: 3,
    least: 0.025,
    /** Below this score, a question that sounds like one about all the work is taken to be that. */
    overview: 0.15,
  },
  /** The score from which an event joins a thread. */
  join: 0.15,
  /** The score from which a young thread, now that more is known of it, is merged into another. */
  merge: 0.12,
  /** Added to those two scores as a text grows past `shortTextTerms`, by the logarithm of its length. */
  longText: 0.02,
  shortTextTerms: 50,
  /** A thread is young up to this many events. */
  youngEvents: 4,
  /**
   * The log-odds that the second look asks of a join, for each sign that makes a wrong one likely or costly. A young
   * thread may yet grow into work of its own: its join can wait, and can't be taken back.
   */
  doubts: { always: 0.3, youth: 4, established: 1.5, sameness: 5, crowd: 0.7, gap: 0.7 },
  youthHalfLifeMs: 2 * 24 * 60 * MINUTE,
  /** With the embedding model, part of a chat moves to a thread that it is this like, and this much more like than its own. */
  strayLikeness: 0.35,
  strayMargin: 0.15,
  /** Nothing is moved among threads that are more alike than this. */
  straySameness: 0.3,
  /** Less like its thread than this, a note that joined it by its time alone is a one-off. */
  foreign: 0.08,
  /** How much better another thread must fit before a chat is taken to have drifted without saying so. */
  driftMargin: 0.25,
  /** The same after "by the way". */
  digressionMargin: 0.03,
};
