import { type Conversation, interleave } from "../events/conversation";
import type { BinaryObject, Container, LoggedEvent } from "../events/event";
import { type ListedEvent, listed } from "../events/listing";
import type { Hit } from "../search/event-index";
import type { Search } from "../search/index-channel";
import type { Found, Request } from "../search/request";
import type { Crystal, ReviewStatus } from "../store/crystals";
import type { Placement, Thread, ThreadState } from "../store/rows";
import type { Match } from "../threads/about";
import type { Vector } from "../threads/embedder/vectors";
import type { Words } from "./node";

/** A container with its events, and the thread of each. */
export interface Opened {
  container: Container;
  conversation: Conversation;
  threads: Map<number, string>;
}

export interface Located {
  event: LoggedEvent;
  opened: Opened;
}

/**
 * Everything that the tree, Baton's commands and Ask read from the store, and so the one place where a scope holds.
 * An instance remembers what it has read, so each command gets its own.
 */
export interface Records {
  containers(): Promise<Container[]>;
  container(key: string): Promise<Container | undefined>;
  /** The keys of the chats, as a folder's `sift` gives them. */
  siftChats(words: Words | undefined): AsyncIterable<string[]>;
  open(container: Container): Promise<Opened>;
  /** An event by its key in the log. */
  locate(key: number): Promise<Located | undefined>;
  allEvents(): Promise<ListedEvent[]>;
  eventsOfThread(thread: string): Promise<ListedEvent[]>;
  objects(): Promise<BinaryObject[]>;

  /** With `since`, only those last worked on then or later. */
  threads(since?: number): Promise<Thread[]>;
  /** Also by an id that it had before a merge. */
  thread(id: string): Promise<Thread | undefined>;
  state(thread: string): Promise<ThreadState | undefined>;
  containersOfThread(thread: string): Promise<Container[]>;
  activeThreads(): Promise<Thread[]>;
  dormantBefore(): Promise<number>;
  currentThread(): Promise<Thread | undefined>;
  currentChat(): Promise<Container | undefined>;

  crystals(status?: ReviewStatus): Promise<Crystal[]>;
  crystal(id: string): Promise<Crystal | undefined>;

  entities(): Promise<string[]>;
  mentions(entity: string): Promise<Placement[]>;
  threadAbout(text: string, vector?: Vector): Promise<Match | undefined>;
  /** The events that best match a query, the best first. */
  search(index: Search, query: string, limit: number): Promise<Hit[]>;
  /** Those of `crystals` that a search has found. */
  crystalsAmong(ids: string[]): Promise<Crystal[]>;
  /** As `search`, with filters and crystals. */
  find(index: Search, request: Request): Promise<Found>;
}

export const threadsOf = (placements: readonly Placement[]): Map<number, string> =>
  new Map(placements.map((row) => [row.event, row.thread]));

export const listedIn = ({ container, conversation, threads }: Opened, event: LoggedEvent): ListedEvent =>
  listed(event, container, conversation, threads.get(event.key));

const byTime = (a: LoggedEvent, b: LoggedEvent): number => a.at - b.at || a.key - b.key;

/** Events by time, but each container's in conversation order. */
export function listing(events: readonly LoggedEvent[], homes: readonly Opened[]): ListedEvent[] {
  const opened = new Map(homes.map((home) => [home.container.key, home]));
  return interleave(events, (key) => opened.get(key)?.conversation, byTime).flatMap((event) => {
    const home = opened.get(event.container);
    return home ? [listedIn(home, event)] : [];
  });
}

export async function listingOf(records: Records, placements: readonly Placement[]): Promise<ListedEvent[]> {
  const found = (await Promise.all(placements.map(({ event }) => records.locate(event)))).flatMap((one) => one ?? []);
  return listing(
    found.map(({ event }) => event),
    found.map(({ opened }) => opened),
  );
}
