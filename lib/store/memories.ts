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
}

export const EDGE_TYPES = ["replaces", "enriches", "confirms", "challenges"] as const;
export type EdgeType = (typeof EDGE_TYPES)[number];

/** An EVOLVES edge: what the later memory `from` does to the earlier one `to`. Derived. */
export interface Edge {
  from: string;
  to: string;
  type: EdgeType;
}
