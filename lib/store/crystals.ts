export const REVIEW_STATUSES = ["unreviewed", "confirmed", "dismissed"] as const;
export type ReviewStatus = (typeof REVIEW_STATUSES)[number];

/** A crystal needs this many independent sources. */
export const LEAST_SOURCES = 3;

/** A CRYSTALLIZED_FROM edge. */
export interface CrystalSource {
  event: number;
  container: string;
  /** The platform. */
  source: string;
  /** The ids of the memories that were drawn on. */
  memories: string[];
  /** What this source adds, in a line. */
  adds: string;
}

export interface Article {
  title: string;
  /**
   * Markdown. `[1]` cites the first of `sources`. Each line ends with the citations of all that it draws on, and a
   * code block belongs to the line before it (see `citations.ts`), so that what came from a forgotten source can be taken out.
   */
  body: string;
  sources: CrystalSource[];
  /** The language model that wrote it. Without one it is an extract. */
  model?: string;
}

/** Why a crystal may no longer be right. `event` is what did it to a source. */
export interface Doubt {
  kind: "updated" | "challenged" | "replaced" | "forgotten";
  event?: number;
}

/** Once the user has reviewed it, it is part of the truth, and a rebuild keeps it. */
export interface Crystal extends Article {
  /** Minted once. */
  id: string;
  status: ReviewStatus;
  /** The user has changed its title or body. */
  isEdited?: true;
  /** The user has changed its title, which a re-evaluation then keeps. */
  isTitled?: true;
  reviewedAt?: number;
  /** What its status was before it was dismissed. */
  statusBefore?: Exclude<ReviewStatus, "dismissed">;
  /** The time of its latest source, which is its place in the feed. */
  at: number;
  /** Raised by every change, for the search index to follow. */
  revision: number;
  /** Every event whose words it or its proposal may hold. Indexed. */
  events: number[];
  /** It is stale while it has any. */
  doubts: Doubt[];
  /** A re-evaluation that waits to be accepted or declined. */
  proposal?: Article;
  /** The events of doubts and proposals that the user has answered, which raise none again. */
  answered: number[];
}

export const isStale = ({ doubts }: Crystal): boolean => doubts.length > 0;

/** The row to store for a changed crystal. */
export const revised = (crystal: Omit<Crystal, "events">): Crystal => ({
  ...crystal,
  revision: crystal.revision + 1,
  events: [...new Set([...crystal.sources, ...(crystal.proposal?.sources ?? [])].map(({ event }) => event))],
});
