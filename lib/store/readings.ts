import type { StateList } from "./statements";

/** A statement that a language model drew from an event, and that has been checked against it. */
export interface ReadStatement {
  list: Exclude<StateList, "superseded" | "resolved">;
  text: string;
  /** The reply whose option the user adopted. */
  adoptedFrom?: number;
}

/** An earlier decision that the event supersedes, or a blocker that it resolves. */
export interface Closing {
  /** The first evidence of that statement. */
  event: number;
  text: string;
}

/** What a language model made of one event. It was paid for, so a rebuild keeps it. */
export interface Reading {
  event: number;
  container: string;
  /** Every other event whose words it may hold. */
  cites: number[];
  model: string;
  statements: ReadStatement[];
  closings: Closing[];
}

/** Single values by which reading resumes and keeps to its budget. */
export interface ReadingMeta {
  readingStatus: unknown;
}
