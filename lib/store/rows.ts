import type { Actor } from "../events/event";
import type { Language } from "../text/language";
import type { Summary } from "./boundaries";
import type { Profile } from "./profiles";
import type { StateLists } from "./statements";
import { stateLists } from "./statements";

/** What the user just did is worked through before imported history. */
export const LANES = { live: 0, history: 1 } as const;
export type Lane = (typeof LANES)[keyof typeof LANES];

/** An event that the pipeline has yet to work through, for the first time or again. */
export interface Job {
  event: number;
  lane: Lane;
  /** The event's time, but never before its parent's. */
  at: number;
  /** Its thread before a rebuild, whose id is kept. */
  formerThread?: string;
  /** Why it was there, which still holds if it is not placed afresh. */
  formerWhy?: Why;
  /** It goes back to `formerThread`, corrected or not. */
  isHeld?: true;
}

/**
 * Why an event is in its thread.
 * - `first`: it began the thread. `drift`: it began it by changing the subject of a chat.
 * - `chat`: it follows another event of its container.
 * - `chosen`: it was sent with the thread's packet, or added to the thread. `moved`: the user put it there afterwards.
 * - `kept`: it was there when the user corrected the thread, and no more is known.
 * - `reference`, `link`, `branch`, `commit`, `project`: it shares an issue or ticket, an address, a git branch, a
 *   commit, or a project on its site.
 * - `subject`: it shares rare words. `meaning`: the embedding model finds it close. `time`: it came right after.
 */
export const REASONS = [
  "first",
  "drift",
  "chat",
  "chosen",
  "moved",
  "kept",
  "reference",
  "link",
  "branch",
  "commit",
  "project",
  "subject",
  "meaning",
  "time",
] as const;
type Reason = (typeof REASONS)[number];

/** The edges from an event to its thread and to its entities. */
export interface Placement {
  event: number;
  container: string;
  thread: string;
  reason: Reason;
  /** What it shares with the thread, where the reason is of that kind: a few words, an issue or an address. */
  shared?: string[];
  entities: string[];
}

export type Why = Pick<Placement, "reason" | "shared">;

/** Issues, tickets, commits, branches and addresses: those that a thread holds, and those that it mentions. */
export interface Ties {
  own: string[];
  named: string[];
}

export interface Thread {
  id: string;
  title: string;
  firstAt: number;
  lastAt: number;
  /** When the user last said or did something in it. Reading moves only `lastAt`. */
  actedAt?: number;
  /** False while all its events are of unknown time. */
  isDated: boolean;
  isSample: boolean;
  events: number;
  sources: string[];
  repositories: string[];
  /** The projects on AI sites that its chats are in. */
  projects: string[];
  ties: Ties;
  profile: Profile;
  /** Its latest ties and main entities, indexed so that it is found again after any length of time. */
  keys: string[];
  /** When its latest events happened. */
  moments: number[];
  /** The thread that its chat was in before the user changed the subject. */
  driftedFrom?: string;
  /** Small talk or a single question: kept and searchable, but not shown as work. */
  isOneOff: boolean;
  /** The user has shaped it by hand, so it keeps its id and is never joined to another such thread. */
  isFixed?: boolean;
  /** It is a part of a thread that is being rebuilt, and gives way to the part that has that thread's id. */
  isPart?: true;
  /** The user has added a note or a file to it, whose words say nothing of its being part of other work. */
  isAddedTo?: true;
  isPrivate?: boolean;
  /** The user has called it done, and has not acted in it since. */
  isFinished?: boolean;
  /** A language model has nothing left to read in it. Cleared whenever its state is worked out again. */
  isRead?: true;
  /** What the embedding model finds it to be about, once all its events have meanings. */
  vector?: Int8Array;
  /** Its `lastAt`, while it has changed since it was compared with the threads around it. */
  unreviewedAt?: number;
  /** Set while its state is behind its events. */
  staleIn?: Lane;
}

/** The id of a thread that was merged into another. */
export interface ThreadAlias {
  id: string;
  thread: string;
}

/** Everything that a packet is written from, so that a paste reads one row. */
export interface ThreadState {
  thread: string;
  language: Language;
  lists: StateLists;
  /** The last events on the thread's latest branch, oldest first. In a chat, all those after its boundary. */
  recent: { actor: Actor; source: string; text: string; place?: { container: string; number: number } }[];
  /** One for each of its chats that has been compacted. */
  summaries: Summary[];
  /** Its containers, the latest first. Those that are not chats have the start of their most telling event. */
  sources: { source: string; title?: string; url?: string; gist?: { actor: Actor; kind: string; text: string } }[];
}

/** For a thread whose state has never been worked out. */
export const emptyState = (thread: string): ThreadState => ({
  thread,
  language: "en",
  lists: stateLists(() => []),
  recent: [],
  summaries: [],
  sources: [],
});

/** Marks something that must not be stored, without holding its text. */
export interface Tombstone {
  hash: string;
  /** Laid by retention, which is one machine's rule: it is in no backup, and goes when the limit is eased. */
  isExpiry?: true;
}

/** An event whose text was completed or removed, for the search index to follow. */
export interface Revision {
  serial?: number;
  event: number;
  /** Only its time, its parent or its container's title has changed, which matters to the index alone. */
  isTextKept?: true;
}
