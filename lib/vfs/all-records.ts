import { Conversation } from "../events/conversation";
import type { BinaryObject, Container } from "../events/event";
import { groupBy } from "../events/group-by";
import type { ListedEvent } from "../events/listing";
import type { Hit } from "../search/event-index";
import type { Search } from "../search/index-channel";
import type { Found, Request } from "../search/request";
import type { Crystal, ReviewStatus } from "../store/crystals";
import { db, present } from "../store/database";
import { eventsIn } from "../store/log";
import type { Placement, Thread, ThreadState } from "../store/rows";
import { type Match, threadAskedOf } from "../threads/about";
import type { Vector } from "../threads/embedder/vectors";
import { activeThreads, currentChat, currentThread, findThread } from "../threads/lookup";
import { dormantBefore } from "../threads/standing";
import { threadLog } from "../threads/thread-log";
import { sieveFor } from "./chat-sieve";
import type { Words } from "./node";
import { type Located, listing, type Opened, type Records, threadsOf } from "./records";

/** A sieve takes a while to make, and a reader that wants a few lines with a common word is done after so many containers. */
const UNSIFTED = 32;

/** The whole store, private threads too: what the user sees. */
export class AllRecords implements Records {
  private readonly opened = new Map<string, Promise<Opened>>();

  containers(): Promise<Container[]> {
    return db.containers.toArray();
  }

  async container(key: string): Promise<Container | undefined> {
    return (await this.opened.get(key))?.container ?? db.containers.get(key);
  }

  async *siftChats(words: Words | undefined): AsyncGenerator<string[]> {
    const chatsOf = (containers: Container[]): string[] => containers.flatMap(({ key, isChat }) => (isChat ? key : []));
    const first = await db.containers.limit(UNSIFTED).toArray();
    yield chatsOf(first);
    const last = first[UNSIFTED - 1]?.key;
    if (last === undefined) return;
    const [rest, mayHold] = await Promise.all([
      db.containers.where("key").above(last).toArray(),
      words && sieveFor(words),
    ]);
    yield chatsOf(mayHold ? rest.filter(mayHold) : rest);
  }

  open(container: Container): Promise<Opened> {
    const { key } = container;
    const opened =
      this.opened.get(key) ??
      Promise.all([eventsIn(key), db.placements.where({ container: key }).toArray()]).then(([events, placements]) => ({
        container,
        conversation: new Conversation(events, container),
        threads: threadsOf(placements),
      }));
    this.opened.set(key, opened);
    return opened;
  }

  async locate(key: number): Promise<Located | undefined> {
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
    const homes = containers.map((container) => ({
      container,
      conversation: new Conversation(logs.get(container.key) ?? [], container),
      threads,
    }));
    return listing(events, homes);
  }

  async eventsOfThread(thread: string): Promise<ListedEvent[]> {
    const { events, containers } = await threadLog(thread);
    const threads = new Map(events.map((event) => [event.key, thread]));
    return listing(
      events,
      [...containers.values()].map((home) => ({ ...home, threads })),
    );
  }

  objects(): Promise<BinaryObject[]> {
    return db.objects.toArray();
  }

  threads(since?: number): Promise<Thread[]> {
    return (since === undefined ? db.threads : db.threads.where("lastAt").aboveOrEqual(since)).toArray();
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

  crystals(status?: ReviewStatus): Promise<Crystal[]> {
    return (status ? db.crystals.where({ status }) : db.crystals).toArray();
  }

  crystal(id: string): Promise<Crystal | undefined> {
    return db.crystals.get(id);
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

  search(index: Search, query: string, limit: number): Promise<Hit[]> {
    return index.search(query, limit);
  }

  async crystalsAmong(ids: string[]): Promise<Crystal[]> {
    return present(await db.crystals.bulkGet(ids));
  }

  find(index: Search, request: Request): Promise<Found> {
    return index.find(request);
  }

  currentChat(): Promise<Container | undefined> {
    return currentChat();
  }
}
