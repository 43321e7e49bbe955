import { Conversation } from "../events/conversation";
import { type BinaryObject, type Container, containerName } from "../events/event";
import type { ListedEvent } from "../events/listing";
import { db, present } from "../store/database";
import type { Placement, Thread, ThreadState } from "../store/rows";
import { currentThread } from "../threads/lookup";
import { once } from "./node";
import { type Opened, Records } from "./records";

const isShared = (thread: Thread): boolean => !thread.isPrivate;

/**
 * The records with every event of a private thread left out, for any reader that the user has not pointed at that
 * thread. An event that is not placed yet may turn out to be private, and is left out too.
 */
export class RecordsWithoutPrivate extends Records {
  private readonly shown = once(async () => {
    const threads = new Set((await this.threads()).map((thread) => thread.id));
    const all = await db.placements.toArray();
    const placements = all.filter((placement) => threads.has(placement.thread));
    const partly = new Set(all.filter(({ thread }) => !threads.has(thread)).map(({ container }) => container));
    const rows = present(await db.containers.bulkGet([...new Set(placements.map(({ container }) => container))]));
    // The title of a chat that is partly private may tell of that part.
    const containers = rows.map((row) => (partly.has(row.key) ? { ...row, title: undefined } : row));
    return { threads, placements, containers: new Map(containers.map((row) => [row.key, row])) };
  });

  private async shownOf(events: ListedEvent[]): Promise<ListedEvent[]> {
    const { threads, containers } = await this.shown();
    const titles = new Map([...containers.values()].map((row) => [containerName(row.source, row.id), row.title]));
    return events
      .filter(({ thread }) => threads.has(thread ?? ""))
      .map((event) => ({ ...event, title: titles.get(containerName(event.source, event.container)) }));
  }

  override async containers(): Promise<Container[]> {
    return [...(await this.shown()).containers.values()];
  }

  override async container(key: string): Promise<Container | undefined> {
    return (await this.shown()).containers.get(key);
  }

  override async open(container: Container): Promise<Opened> {
    const [whole, shown] = [await super.open(container), await this.shown()];
    const threads = new Map([...whole.threads].filter(([, thread]) => shown.threads.has(thread)));
    if (threads.size === whole.conversation.order.length) return whole;
    const events = whole.conversation.order.filter((event) => threads.has(event.key));
    return { ...whole, conversation: new Conversation(events, container), threads };
  }

  override async allEvents(): Promise<ListedEvent[]> {
    return this.shownOf(await super.allEvents());
  }

  override async eventsOfThread(thread: string): Promise<ListedEvent[]> {
    return this.shownOf(await super.eventsOfThread(thread));
  }

  override async objects(): Promise<BinaryObject[]> {
    const events = await db.events.bulkGet((await this.shown()).placements.map(({ event }) => event));
    return present(await db.objects.bulkGet([...new Set(present(events.map((event) => event?.object)))]));
  }

  override async threads(): Promise<Thread[]> {
    return (await super.threads()).filter(isShared);
  }

  override async thread(id: string): Promise<Thread | undefined> {
    const thread = await super.thread(id);
    return thread && isShared(thread) ? thread : undefined;
  }

  override async state(thread: string): Promise<ThreadState | undefined> {
    return (await this.thread(thread)) && super.state(thread);
  }

  override async containersOfThread(thread: string): Promise<Container[]> {
    const [all, { containers }] = [await super.containersOfThread(thread), await this.shown()];
    return present(all.map(({ key }) => containers.get(key)));
  }

  override async entities(): Promise<string[]> {
    return [...new Set((await this.shown()).placements.flatMap((placement) => placement.entities))].sort();
  }

  override async mentions(entity: string): Promise<Placement[]> {
    const { threads } = await this.shown();
    return (await super.mentions(entity)).filter((placement) => threads.has(placement.thread));
  }

  override currentThread(): Promise<Thread | undefined> {
    return currentThread(isShared);
  }

  override async currentChat(): Promise<Container | undefined> {
    return this.container((await super.currentChat())?.key ?? "");
  }
}
