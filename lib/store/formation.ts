import type { Crystal } from "./crystals";

/** The work towards crystals. No stage is begun while an earlier one has jobs. */
export const STAGES = {
  /** Of a thread whose state was worked out again: which of its events have to be distilled. */
  survey: 0,
  /** Of an event: its memories and their edges. */
  distil: 1,
  /** Of a crystal: whether it has gone stale. */
  recheckConfirmed: 2,
  recheck: 3,
  /** Of an event: whether its cluster makes a crystal. */
  form: 4,
} as const;
export type Stage = (typeof STAGES)[keyof typeof STAGES];

export interface CrystalJob {
  stage: Stage;
  /** The key of an event, or the id of a thread or a crystal. */
  subject: number | string;
}

/** That an event has been distilled. It holds no text, and outlasts a forgotten event until its kin are seen to. */
export interface Distillation {
  event: number;
  kind: string;
  /** A hash of all that its memories depend on besides its text. */
  basis: string;
  /** Events meet only within a circle: a private thread, the sample, or all the rest. */
  circle: string;
  /** Its thread, if it has memories. */
  knownIn?: string;
  /** The events with which it shares an edge or a crystal. */
  kin: number[];
  /** A packet was sent earlier in its chat. */
  followsPacket?: true;
}

/** A crystal, with what formation keeps about it. */
export interface Formed extends Crystal {
  /** The last event in the log when it was formed. Only later ones make it stale. */
  horizon?: number;
  /** The revision that its memories' confidence follows, and their events. */
  weighed?: { revision: number; events: number[] };
}

export interface FormationMeta {
  formationVersion: number;
  /** The serial of the last `Revision` that memories have followed. */
  followedRevision: number;
  /** The `reviewedAt` of the last review that has been followed. */
  followedReview: number;
  /** When the weekly review last ran, and the event below which the next one goes on. */
  weeklyReview: { at: number; below?: number };
}
