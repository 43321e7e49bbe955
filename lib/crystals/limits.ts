/** Every number that decides what is remembered and what becomes a crystal. `bench/crystals.ts` measures a change. */
export const LIMITS = {
  // Memories.
  /** The start of a text that is read, in characters. */
  textRead: 12_000,
  longestMemory: 420,
  memoriesPerEvent: 8,
  /** A memory has so many words that say what it is about. With fewer than `ownTerms`, a sentence joins the one before. */
  leastTerms: 3,
  ownTerms: 5,
  /** So much of a decision's wording must be in an event for it to be that event's words. */
  ownWords: 0.7,
  /** A memory is filed under so many of its rarest words, and so many of those that other events have too. */
  keysPerMemory: 4,

  // Candidates. These bound the cost of an event, whatever the size of the history.
  keysAsked: 8,
  memoriesPerKey: 12,
  eventsByKey: 8,
  eventsByThread: 16,
  /** An event gets edges to so many others, and to so many of its own chat. */
  linksPerEvent: 5,
  linksInChat: 2,
  /** Pairs of memories that are put to `relate`, for two events. */
  pairsPerLink: 3,
  neighbourhood: 30,

  // Affinity: the cosine of two events' words, and what is added to it.
  sameThread: 0.06,
  /** With the embedding model, a cosine within this range says nothing. Beyond it, it counts by `cosineWorth`, though never against a thread. */
  chanceCosine: { from: 0.25, to: 0.4 },
  cosineWorth: 0.35,
  /** From here two events are on one topic. */
  linked: 0.085,
  /** Talk shares words by chance, so a decision and any other remark need more for an edge. */
  decisionLinked: 0.12,
  remarkLinked: 0.22,
  /** The average affinity with a cluster from which an event joins it. */
  joins: 0.09,
  /** And once the cluster has four. */
  joinsLater: 0.11,
  mostSources: 6,
  decisionJoins: 0.13,
  mostDecisions: 3,
  mostObjectors: 4,

  // The gate.
  /** The least average affinity among sources on one platform, on two, and on more. */
  coherent: [0.24, 0.13, 0.11],
  /** Three sources converge when each two are linked, and the weakest link is this share of the strongest, or firm. */
  evenness: 0.33,
  firm: 0.2,
  /** A reply teaches when this share of its memories is lasting. */
  lastingShare: 0.5,
  /** Anything else is a source when its words have this cosine with two others. */
  vouched: 0.25,
  /** A source with this share of its words in one other source repeats it. After a packet, a smaller share is an echo. */
  repeats: 0.7,
  echoes: 0.45,
  /** No one source gives more than this share of an article's words, of which it has at least so many. */
  largestShare: 0.65,
  leastArticleTerms: 20,
  /** Two articles whose words have this cosine are twins. */
  twin: 0.4,

  // The article.
  linesPerSource: 3,
  /** A line with this share of its words in another says nothing more. */
  redundant: 0.7,
  /** A new source is worth a proposal when it brings so many new words. */
  addsTerms: 5,
  newcomerJoins: 0.14,
  /** A proposal takes in so many new sources, until the crystal has so many in all. */
  mostNewcomers: 3,
  mostGrown: 16,
};
