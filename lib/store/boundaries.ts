import type { Actor, Timing } from "../events/event";
import type { Language } from "../text/language";
import type { StateList } from "./statements";

/** How far a chat has been compacted. It holds no words, and is kept through a rebuild. */
export interface Boundary {
  container: string;
  /**
   * The key of every message that has been covered, on any branch. The boundary of a branch is the last of these on
   * it, so it keeps its place when messages are revealed, forgotten or edited.
   */
  covered: number[];
  /** The boundary of the branch in view when summaries were last made, by which a change is noticed. */
  last?: { event: number; number: number };
}

export type SummaryKind = StateList | "constraint" | "file" | "exchange";

export interface Quotation {
  text: string;
  by: Actor;
  /** Its message's place on the branch, from 1, as in the names of `content-md`. */
  number: number;
}

export interface SummaryLine extends Quotation {
  kind: SummaryKind;
  /** Of an exchange. */
  reply?: Quotation;
}

/** What stands in for a thread's covered messages in one chat. */
export interface Summary {
  container: string;
  source: string;
  language: Language;
  /** The numbers of the thread's first and last covered messages. */
  from: number;
  to: number;
  /** The time of the last. */
  at: number;
  timing: Timing;
  /** The most important first. */
  lines: SummaryLine[];
}
