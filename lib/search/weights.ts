/** Everything that ranking weighs. docs/measurements/search-and-ask.md says what it was tuned on. */
export const WEIGHTS = {
  /** BM25's k1 and b. A high b keeps a long reply from drowning a short prompt. */
  saturation: 1,
  length: 0.85,
  /** A word of a title counts as so many of the text. */
  title: 2,
  /** For a word that turns up whatever the subject is. */
  commonWord: 0.5,
  /** For a word with which a question asks, such as "discussed". */
  askingWord: 0.2,
  /** For a word that all of a question's best results share. */
  feedback: 0.5,
  /** For a word that was corrected, or completed. */
  typo: 0.6,
  prefix: 0.7,
  /** The share that a message gets of a word that it lacks, from one and two messages before it, and after it. */
  before: [0.6, 0.35],
  after: [0.6, 0.35],
  /** The share of that which it gets if it has the word too. */
  both: 0.5,
  /** For the words that its chat or page has anywhere. */
  container: 0.3,
  /** People look for what they said themselves more than for an AI's reply, unless they ask what it said. */
  reply: 0.8,
  replyToQuestion: 0.45,
  /** For an event of the days that the query names, or the days after, when it is told of. */
  namedTime: 0.8,
  /** For the embedding model's cosine, beside a best keyword score of 1. */
  meaning: 1.6,
  /** A text of fewer words, such as "ok", is close to any short query, and its cosine counts for less. */
  wordsOfMeaning: 4,
  /** The cosine from which an event that shares no word with the query is a result. */
  leastCosine: 0.35,
  /** For words that stand together as in the query, for a quotation in a question, and for a shared entity. */
  proximity: 0.6,
  quotation: 0.3,
  entity: 0.05,
  /** For a memory of full confidence. */
  confidence: 0.15,
  /** For a replaced memory whose replacement is not a result. */
  replaced: 0.85,
  status: { confirmed: 1.2, unreviewed: 1, dismissed: 0.25 },
};

/** From the start of so many best results, so many shared words are considered, and the rarest of them are added. */
export const FEEDBACK = { events: 6, characters: 600, considered: 30, terms: 10 };

/** What keeps the work of one query from growing with the history. */
export const BOUNDS = {
  queryCharacters: 2000,
  terms: 32,
  /** The rarest words are scored first, until so many of their occurrences have been. */
  postings: 30_000,
  /** Corrections or completions of one word. */
  variants: 12,
  /** The latest so many events are compared by meaning, besides those that share a word with the query. */
  vectors: 20_000,
  /** So many of the best have their text read, and are ranked again. */
  reread: 40,
  rereadCrystals: 20,
  /** The most that are read in looking for a phrase. */
  sifted: 3000,
  /** Of one text, in looking for words that stand together. */
  characters: 20_000,
};
