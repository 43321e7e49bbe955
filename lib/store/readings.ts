import type { StateList } from "./statements";

/** A statement that a language model drew from an event, and that has been checked against it. */
export interface ReadStatement {
  list: Exclude<StateList, "superseded" | "resolved">;
  text: string;
  /** The sentences of the event that bear it out. */
  quote: string;
  /** The reply whose option the user adopted. */
  adoptedFrom?: number;
}

/** An earlier decision that the event supersedes, or a blocker that it resolves. */
export interface Closing {
  /** The first evidence of that statement. */
  event: number;
  text: string;
}

/** What a language model made of one event, which may be nothing. It was paid for, so a rebuild keeps it. */
export interface Reading {
  event: number;
  container: string;
  /** Every other event whose words it may hold. */
  cites: number[];
  model: string;
  statements: ReadStatement[];
  closings: Closing[];
}

/** Single values, whose schemas are in `lib/threads/reading`. */
export interface ReadingMeta {
  /** Not among the settings, which travel in backups: no imported file may name a server to send to. */
  readingSetup: unknown;
  readingStatus: unknown;
}
