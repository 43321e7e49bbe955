import * as z from "./zod";

export const Actor = z.enum(["user", "assistant", "other"]);
export type Actor = z.infer<typeof Actor>;

/**
 * Where an event's time comes from, from the most trusted to the least.
 * - `source`: the site or the file gave it.
 * - `witnessed`: Baton saw it happen.
 * - `estimated`: a file gave it, marked as an estimate.
 * - `inferred`: it follows a dated message, and is timed just after that one.
 * - `unknown`: an old message with nothing dated before it. It counts as older than every dated event.
 */
export const Timing = z.enum(["source", "witnessed", "estimated", "inferred", "unknown"]);
export type Timing = z.infer<typeof Timing>;

/** `site` is a site's own endpoint: as complete as a file, and as fresh as a page. */
export type Origin = "page" | "file" | "site";

/** An event without a known parent opens its container, comes after messages not seen yet, or follows by time. */
export type Unlinked = "root" | "gap" | "previous";

/** A row of the event log. Its content stays; what is known about it can be added to. */
export interface LoggedEvent {
  readonly key: number;
  readonly source: string;
  readonly kind: string;
  readonly actor: Actor;
  readonly origin: Origin;
  readonly seenAt: number;
  /** The thread that the user put it in: by sending its packet with a message, or by adding a note or file to it. */
  readonly carried?: string;
  /** Its own address, where that is more exact than its container's. */
  readonly link?: string;
  /** The id of the binary object that holds its file, or the whole of its text. An export can add one. */
  object?: string;
  /** Replaced only by a fuller reading of the same message, when a page showed it cut short. */
  text: string;
  /** The key of its container. */
  container: string;
  id: string;
  /** Other ids that name it. */
  aliases: string[];
  /** False for an id that Baton made up, and for one that the site may change or reuse. */
  idIsSure: boolean;
  at: number;
  timing: Timing;
  parent: number | Unlinked;
  /** The id of a parent that has not arrived yet. */
  awaits?: string;
  /** Its place on its branch, from 0, where the page says. */
  position?: number;
}

/** A chat, issue, page or video. */
export interface Container {
  /** Minted once. It is the container's folder in the sysfs. */
  readonly key: string;
  readonly source: string;
  /** Undated messages are timed just before this. */
  readonly undatedAt: number;
  id: string;
  /** `containerName` of every id that it has had. */
  names: string[];
  /** What it is known by besides its id: `openingClues` while it awaits a lasting one, and hashes of its exchanges' marks. */
  clues?: string[];
  /** Set beside `clues` once it has a lasting id. */
  hasLastingId?: true;
  /** Set while only a file without ids has told of it: as one whole chat, or as rows that may be of several. */
  standsFor?: "chat" | "rows";
  isChat: boolean;
  isSample?: true;
  title?: string;
  url?: string;
  /** An event on the branch that the user last had in view. */
  leaf?: number;
  /** How many messages the site says that this branch has. */
  length?: number;
  /** The place after the last forgotten message, so that a chat whose end was forgotten does not seem to lack it. */
  forgottenTo?: number;
}

/** An attached file, or the whole of a long article. */
export interface BinaryObject {
  id: string;
  name: string;
  at: number;
  data: Blob;
}

/** Starts the id of an article that Ask fetched, which belongs to no event. No other object's id has a hyphen. */
export const ARTICLE_PREFIX = "wikipedia-";

export const containerName = (source: string, id: string): string => JSON.stringify([source, id]);

/** How the name of every container of a source starts. */
export const namePrefix = (source: string): string => containerName(source, "").slice(0, -'"]'.length);

export const awaitsId = ({ clues, hasLastingId }: Container): boolean => clues !== undefined && !hasLastingId;

/** Whether it came from a file that gave it no id. */
export const isNameless = (event: LoggedEvent): boolean => event.origin === "file" && !event.idIsSure;

/** Longer texts are refused. */
export const MAX_TEXT_LENGTH = 2_000_000;

/** Whether Baton worked the time out from the event's place, since no site, file or witness gave one. */
export const isGuessed = (timing: Timing): boolean => timing === "inferred" || timing === "unknown";

export const isDated = (event: Pick<LoggedEvent, "timing">): boolean => event.timing !== "unknown";

/** When it was part of the user's work. An old issue is that when it is read; an old chat is not. */
export const workedAt = (event: LoggedEvent): number =>
  event.origin === "page" && event.kind !== "message" ? event.seenAt : event.at;

const JUST_DONE_MS = 10 * 60_000;

/** Whether the user did this as part of the work, and didn't merely come across something that they once wrote. */
export const isOwnAct = (event: LoggedEvent): boolean =>
  event.actor === "user" && workedAt(event) - event.at < JUST_DONE_MS;

/** Oldest first, with undated events before all others. */
export const byRecency = (a: LoggedEvent, b: LoggedEvent): number =>
  Number(isDated(a)) - Number(isDated(b)) || a.at - b.at || a.key - b.key;
