import type { Actor } from "../events/event";
import type { ReviewStatus } from "../store/crystals";

/** A result has to pass every filter that is given, and so one value of each list. */
export interface Filters {
  sources?: string[];
  actors?: Actor[];
  /** Kinds of event, or `crystal`. */
  kinds?: string[];
  threads?: string[];
  /** Only crystals have one. */
  statuses?: ReviewStatus[];
  /** From this time on, and before that one. */
  from?: number;
  to?: number;
}

/** What a scoped reader sees. */
export interface Reach {
  events: number[];
  /** The containers that also have other events. */
  partial: string[];
}

export interface Request {
  /** Words and quoted phrases. */
  text: string;
  limit: number;
  filters?: Filters;
  /** Crystals may be results too. */
  withCrystals?: boolean;
  reach?: Reach;
  /** The last word may be unfinished. */
  isTyping?: boolean;
  /** While the index is being built, the part that is ready will do. */
  acceptsPart?: boolean;
  /** How long to wait for the embedding model. With 0 it is not asked. */
  patienceMs?: number;
}

export interface Hit {
  event: number;
  score: number;
}

export interface CrystalHit {
  crystal: string;
  score: number;
}

export interface Found {
  /** The best first. */
  hits: (Hit | CrystalHit)[];
  /** The terms that were matched, with corrections and completions, to be highlighted. */
  terms: string[];
  /** They are from a part of the index, as the request allowed. */
  isPart?: boolean;
}

export const eventHits = ({ hits }: Found): Hit[] => hits.filter((hit) => "event" in hit);
