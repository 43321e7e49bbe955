import type { Actor } from "../events/event";
import type { Evidence, StateList } from "../store/statements";
import type { Language } from "../text/language";

type Route = "retrieve" | "overview" | "general";

/** Something that was recorded, in its own words. */
export interface Line {
  /** A list of the state; `said` is a passage of an event, and `excerpt` one that may be code or a quotation. */
  kind: StateList | "said" | "excerpt";
  by: Actor;
  text: string;
  /** The file of the sysfs that holds it. */
  path: string;
  evidence?: Evidence;
  /** The local day of its event, as `2026-03-02`. */
  date?: string;
  isAbandoned?: true;
  isSuperseded?: true;
}

/** What one thread has to say. */
export interface Part {
  thread: { id: string; title: string; path: string };
  lines: Line[];
}

/** An answer made with no language model. */
export interface Answer {
  route: Route;
  language: Language;
  /** What must be said before the parts, such as that nothing is recorded. */
  note?: string;
  /** The best first. On the general route, at most the closest thread. */
  parts: Part[];
  /** Said after the parts: what they leave out. */
  caveat?: string;
}
