import type { StateList } from "../store/statements";
import type { Intent } from "./languages/rules";

/** The bounds of what one question reads, whatever the size of the history. */
export const BOUNDS = {
  hits: 30,

  entities: 6,
  mentionsOfEntity: 8,
  containersOfThread: 24,
  eventsOfThread: 80,
  charactersOfEvent: 20_000,
  passage: 260,
};

/** Tuned on the `days` and `tuning` cases; docs/measurements/search-and-ask.md has the figures. */
export const WEIGHTS = {
  /** The lower it is, the more a rare word outweighs one that many of the found events have. */
  rarity: 100,
  /** A word of everyday speech counts for this much of a word as rare that names something. */
  commonWord: 0.4,
  /** What a word counts for when it is not in a passage, but in its event, its title or the message that it answers. */
  nearby: 0.6,
  /** A thread's score: the threads' own match, the share of the subject in its best event, and in all its events. */
  thread: { match: 2, bestEvent: 0.5, allEvents: 0.5, fewEvents: 2 },
  /** From this score of the threads' own match, a question is about a thread even if none of its words are there. */
  sureMatch: 0.12,
  /** The share of the subject that must be found: in the thread, for a question about its state or any other. */
  known: { state: 0.15, other: 0.45 },
  /** The same in the one passage that gives a fact. */
  fact: 0.55,
  /** The same in a decision, for a question that asks which one it was. */
  choice: 0.4,
  /** A line's rank, besides the share of the subject that it holds, in which words that name the thread count for `naming`. */
  line: {
    naming: 0.4,
    list: 0.9,
    recency: 0.25,
    blockerRecency: 0.6,
    fact: 0.6,
    inSpan: 0.5,
    byAssistant: -0.25,
    outdated: -0.2,
    question: -0.2,
    logged: -0.5,
  },
  /** A passage of another thread is shown from this share of the subject, if it has no less than any in the first. */
  elsewhere: 0.6,
};

/** How well each list answers each kind of question. */
export const FIT: Record<Intent | "none", Partial<Record<StateList, number>>> = {
  decided: { decided: 1, rejected: 0.6, superseded: 0.3, resolved: 0.3, suggested: 0.1 },
  superseded: { superseded: 1, decided: 0.9, rejected: 0.3 },
  rejected: { rejected: 1, superseded: 0.8, decided: 0.3 },
  suggested: { suggested: 1, decided: 0.3, rejected: 0.3 },
  tried: { tried: 1, superseded: 0.5, resolved: 0.3, rejected: 0.3 },
  blocked: { blocked: 1, next: 0.3, tried: 0.2 },
  resolved: { resolved: 0.9, decided: 0.7, tried: 0.6 },
  goal: { goal: 1, decided: 0.2 },
  next: { next: 1, blocked: 0.7 },
  status: { blocked: 0.9, decided: 0.7, resolved: 0.6, next: 0.6, goal: 0.5, tried: 0.3 },
  none: { decided: 0.6, blocked: 0.35, goal: 0.3, resolved: 0.3, rejected: 0.2, tried: 0.2 },
};
