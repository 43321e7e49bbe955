import type { ScheduleStatus } from "./backup/schedule-status";
import type { EmbedderMeta } from "./embedder-status";
import type { FormationMeta } from "./formation";
import type { ReadingMeta } from "./readings";

/** A span of jobs' times, with both its ends. */
export interface Stretch {
  from?: number;
  until?: number;
}

/** Something that the user did, after which a new chat may get a packet. */
interface Occasion {
  at: number;
  /** The site where it happened. */
  source: string;
  /** An event of the thread to carry. */
  event: number;
}

/** Events of one container that are to be forgotten. */
export interface Doomed {
  container: string;
  events: number[];
  /** The container goes with whatever it holds, and nothing of it is ever recorded again. */
  isClosed?: true;
  /** The events are merely old. */
  isExpiry?: true;
}

/** An import that is under way, or was cut off. It holds no text of the file. */
export interface UnfinishedImport {
  id: string;
  name: string;
  share: number;
  /** For each batch that is in the log, by the digest of its content, how many of its events were withheld. */
  stored: Record<string, number>;
}

/** What the pipeline could not work through, for a later release to try again. */
export interface SetAside {
  events: number[];
  threads: string[];
}

/** A time during which everything was paused. The last may not have ended. */
export interface PauseSpan {
  from: number;
  to?: number;
}

export interface LinkStatus {
  stage: "connected" | "noHost" | "failed";
  /** The browser's words. */
  detail?: string;
}

/** Single values other than the user's settings. */
export interface Meta extends EmbedderMeta, FormationMeta, ReadingMeta {
  nextEventKey: number;
  /** Minted when the search index is first stored, which then is never taken for that of another log. */
  logId: string;
  /** Changes whenever a crystal does. */
  crystalsMark: string;
  derivedVersion: number;
  setAside: SetAside;
  /** The version of Baton that last worked through the queue. */
  release: string;
  /** The part of a large backlog that is being worked through. */
  stretch: Stretch;
  /** The user has paused the work on imported history and on crystals. */
  isSortingPaused: true;
  /** When recent threads were last queued for another look. */
  revisitedAt: number;
  /** The slots of `TermCounts`. */
  termCounts: Uint32Array;
  welcomedAt: number;
  /** The `containerName` of the chat that the user is in. */
  currentChat: string;
  lastSent: Occasion;
  limit: Occasion;
  request: { at: number; target: string; thread: string };
  /** The tab for which the user last asked for a packet, and the thread if they named one. */
  invitation: { at: number; site: string; tab: number; thread?: string };
  undoneAt: number;
  unfinishedImports: UnfinishedImport[];
  /** What is left to do of forgetting `total` events. */
  forgetting: { toBury: Doomed[]; toRemove: Doomed[]; total: number };
  /** What is here though a restored backup shows it to have been forgotten, until the user says whether it goes. */
  forgottenElsewhere: Doomed[];
  scheduledBackups: ScheduleStatus;
  /** When events were last removed by forgetting. */
  forgottenAt: number;
  pauses: PauseSpan[];
  linkStatus: LinkStatus;
  /** When a program last used the link, and which agent it said that it was. */
  linkUse: { at: number; by?: string };
  /** When old events were last looked for. */
  retainedAt: number;
}
