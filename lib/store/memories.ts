import type { Actor } from "../events/event";

/** One self-contained piece of knowledge from one event. Derived. */
export interface Memory {
  id: string;
  event: number;
  container: string;
  /** The platform. */
  source: string;
  at: number;
  by: Actor;
  /** Only the user's own words are a `decision`. What an AI proposes is a `suggestion`. */
  stance: "decision" | "suggestion" | "statement";
  text: string;
  /** Its topics, indexed so that earlier memories on them are found. */
  keys: string[];
  /** From 0 to 1. Being a crystal's source raises it. */
  confidence: number;
  /** The id of the memory that replaces it. */
  replacedBy?: string;
  /** For a decision that took up an AI's option: the reply, in the same chat, whose words it holds. */
  quotes?: number;
  /** A decision that the user has since given up. */
  isWithdrawn?: true;
}

const EVENT_DIGITS = 10;

/** Every id of an event's memories starts with this, so that an index lists them in the order of the log. */
export const memoryPrefix = (event: number): string => `${String(event).padStart(EVENT_DIGITS, "0")}-`;

export const eventOfMemory = (id: string): number => Number(id.slice(0, EVENT_DIGITS));

export const EDGE_TYPES = ["replaces", "enriches", "confirms", "challenges"] as const;
export type EdgeType = (typeof EDGE_TYPES)[number];

/** An EVOLVES edge: what the later memory `from` does to the earlier one `to`. Derived. */
export interface Edge {
  from: string;
  to: string;
  type: EdgeType;
}
