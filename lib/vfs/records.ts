import { Conversation, interleave } from "../events/conversation";
import type { BinaryObject, Container, LoggedEvent } from "../events/event";
import { groupBy } from "../events/group-by";
import { type ListedEvent, listed } from "../events/listing";
import type { Hit } from "../search/event-index";
import type { Search } from "../search/index-channel";
import { db, present, readMeta } from "../store/database";
import { conversationOf } from "../store/log";
import type { Placement, Thread, ThreadState } from "../store/rows";
import { type Match, threadAskedOf } from "../threads/about";
import { activeThreads, currentThread, findThread } from "../threads/lookup";
import { dormantBefore } from "../threads/standing";
import { threadLog } from "../threads/thread-log";
import type { Vector } from "../threads/vectors";

/** A container with its events, and the thread of each. */
export interface Opened {
  container: Container;
  conversation: Conversation;
  threads: Map<number, string>;
}

const threadsOf = (placements: readonly Placement[]): Map<number, string> =>
  new Map(placements.map((row) => [row.event, row.thread]));

export const listedIn = ({ container, conversation, threads }: Opened, event: LoggedEvent): ListedEvent =>
  listed(event, container, conversation, threads.get(event.key));

const byTime = (a: LoggedEvent, b: LoggedEvent): number => a.at - b.at || a.key - b.key;

/** Everything that the tree and Baton's commands read from the store. It remembers, so each command gets its own. */
export class Records {
  private readonly opened = new Map<string, Promise<Opened>>();

  containers(): Promise<Container[]> {
    return db.containers.toArray();
  }

  container(key: string): Promise<Container | undefined> {
    return db.containers.get(key);
  }

  open(container: Container): Promise<Opened> {
    const opened =
      this.opened.get(container.key) ??
      Promise.all([conversationOf(container), db.placements.where({ container: container.key }).toArray()]).then(
        ([conversation, placements]) => ({ container, conversation, threads: threadsOf(placements) }),
      );
    this.opened.set(container.key, opened);
    return opened;
  }

  /** An event by its key in the log, with its container. */
  async locate(key: number): Promise<{ event: LoggedEvent; opened: Opened } | undefined> {
    const container = await this.container((await db.events.get(key))?.container ?? "");
    const opened = container && (await this.open(container));
    const event = opened?.conversation.get(key);
    return opened && event && { event, opened };
  }

  async allEvents(): Promise<ListedEvent[]> {
    const [events, containers, placements] = await db.transaction("r", db.events, db.containers, db.placements, () =>
      Promise.all([db.events.toArray(), db.containers.toArray(), db.placements.toArray()]),
    );
    const [logs, threads] = [groupBy(events, (event) => event.container), threadsOf(placements)];
    const opened = new Map(
      containers.map((container) => [
        container.key,
        { container, conversation: new Conversation(logs.get(container.key) ?? [], container), threads },
      ]),
    );
    return this.list(events, opened);
  }

  async eventsOfThread(thread: string): Promise<ListedEvent[]> {
    const { events, containers } = await threadLog(thread);
    const threads = new Map(events.map((event) => [event.key, thread]));
    return this.list(events, new Map([...containers].map(([key, entry]) => [key, { ...entry, threads }])));
  }

  async eventsAbout(entity: string): Promise<ListedEvent[]> {
    const found = present(
      await Promise.all((await this.mentions(entity)).map((placement) => this.locate(placement.event))),
    );
    return this.list(
      found.map(({ event }) => event),
      new Map(found.map(({ opened }) => [opened.container.key, opened])),
    );
  }

  private list(events: LoggedEvent[], opened: Map<string, Opened>): ListedEvent[] {
    return interleave(events, (key) => opened.get(key)?.conversation, byTime).flatMap((event) => {
      const home = opened.get(event.container);
      return home ? [listedIn(home, event)] : [];
    });
  }

  objects(): Promise<BinaryObject[]> {
    return db.objects.toArray();
  }

  threads(): Promise<Thread[]> {
    return db.threads.toArray();
  }

  thread(id: string): Promise<Thread | undefined> {
    return findThread(id);
  }

  state(thread: string): Promise<ThreadState | undefined> {
    return db.states.get(thread);
  }

  async containersOfThread(thread: string): Promise<Container[]> {
    const placements = await db.placements.where({ thread }).toArray();
    return present(await db.containers.bulkGet([...new Set(placements.map((placement) => placement.container))]));
  }

  async entities(): Promise<string[]> {
    return (await db.placements.orderBy("entities").uniqueKeys()).map(String);
  }

  mentions(entity: string): Promise<Placement[]> {
    return db.placements.where({ entities: entity }).toArray();
  }

  currentThread(): Promise<Thread | undefined> {
    return currentThread();
  }

  activeThreads(): Promise<Thread[]> {
    return activeThreads();
  }

  dormantBefore(): Promise<number> {
    return dormantBefore();
  }

  threadAbout(text: string, vector?: Vector): Promise<Match | undefined> {
    return threadAskedOf(text, vector);
  }

  /** The events that best match a query, the best first. */
  search(index: Search, query: string, limit: number): Promise<Hit[]> {
    return index.search(query, limit);
  }

  async currentChat(): Promise<Container | undefined> {
    const name = await readMeta("currentChat");
    return name === undefined ? undefined : db.containers.get({ names: name });
  }
}
