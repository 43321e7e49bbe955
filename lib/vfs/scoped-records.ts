import { interleave } from "../events/conversation";
import { type BinaryObject, byRecency, type Container, type LoggedEvent } from "../events/event";
import { groupBy } from "../events/group-by";
import type { ListedEvent } from "../events/listing";
import type { Hit } from "../search/event-index";
import type { Search } from "../search/index-channel";
import { eventHits, type Found, type Request } from "../search/request";
import type { Crystal, ReviewStatus } from "../store/crystals";
import { db, present } from "../store/database";
import { eventsIn } from "../store/log";
import type { Placement, Thread, ThreadState } from "../store/rows";
import { type Match, threadAskedOf } from "../threads/about";
import type { Vector } from "../threads/embedder/vectors";
import { type Excerpt, excerptOf } from "../threads/excerpt";
import { activeAmong, currentChat, currentThread, findThread } from "../threads/lookup";
import { profileOfText } from "../threads/profiles/text-profile";
import { dormantAmong } from "../threads/standing";
import { once, onceFor } from "./node";
import { type Located, listing, listingOf, type Opened, type Records, threadsOf } from "./records";
import type { Scope } from "./scope";
import { findInSight } from "./scoped-search";
import { conversationInSight, type Sight, sightOf } from "./sight";

const openedIn = (sight: Sight, container: Container, events: readonly LoggedEvent[]): Opened => ({
  container,
  conversation: conversationInSight(sight, container, events),
  threads: threadsOf(sight.byContainer.get(container.key) ?? []),
});

/**
 * The records as if the events in scope were all there is. It inherits nothing from `AllRecords`, so a new way to
 * read the store does not compile until it has a scoped form here.
 */
export class ScopedRecords implements Records {
  private readonly sight = once(() => sightOf(this.scope));

  private readonly opened = onceFor(async (key: string): Promise<Opened | undefined> => {
    const sight = await this.sight();
    const container = sight.containers.get(key);
    return container && openedIn(sight, container, await eventsIn(key));
  });

  /** Nothing where the stored thread and state rest on events in scope alone. */
  private readonly excerpt = onceFor(async (id: string): Promise<Excerpt | undefined> => {
    const { threads, byThread, partial } = await this.sight();
    const [stored, placements = []] = [threads.get(id), byThread.get(id)];
    if (!stored) return undefined;
    const isWhole = this.scope.level !== "chat" || placements.length === stored.events;
    if (isWhole && stored.staleIn === undefined && !placements.some(({ container }) => partial.has(container)))
      return undefined;
    const found = present(await Promise.all(placements.map(({ event }) => this.locate(event))));
    const containers = new Map(found.map(({ opened }) => [opened.container.key, opened]));
    const events = interleave(
      found.map(({ event }) => event),
      (key) => containers.get(key)?.conversation,
      byRecency,
    );
    const moved = new Set(placements.flatMap(({ event, reason }) => (reason === "moved" ? [event] : [])));
    return excerptOf(stored, { events, moved, containers }, isWhole);
  });

  /** A container's first event has the entities of its title too. */
  private readonly placements = once(async (): Promise<Placement[]> => {
    const { placements, partial } = await this.sight();
    const own = async (placement: Placement): Promise<Placement> => {
      const named = profileOfText((await this.locate(placement.event))?.event.text ?? "").entities;
      return { ...placement, shared: undefined, entities: placement.entities.filter((name) => named.has(name)) };
    };
    return Promise.all(
      [...placements.values()].map((one) => (partial.has(one.container) ? own(one) : { ...one, shared: undefined })),
    );
  });

  constructor(private readonly scope: Scope) {}

  async containers(): Promise<Container[]> {
    return [...(await this.sight()).containers.values()];
  }

  async container(key: string): Promise<Container | undefined> {
    return (await this.sight()).containers.get(key);
  }

  /** None is left out: the stored rows tell of events that are out of sight. */
  async *siftChats(): AsyncGenerator<string[]> {
    yield (await this.containers()).filter(({ isChat }) => isChat).map(({ key }) => key);
  }

  async open({ key }: Container): Promise<Opened> {
    const opened = await this.opened(key);
    if (!opened) throw new Error(`The container ${key} is out of scope.`);
    return opened;
  }

  async locate(key: number): Promise<Located | undefined> {
    const placement = (await this.sight()).placements.get(key);
    const opened = placement && (await this.opened(placement.container));
    const event = opened?.conversation.get(key);
    return opened && event && { event, opened };
  }

  async allEvents(): Promise<ListedEvent[]> {
    const sight = await this.sight();
    const stored = db.events.where("container").anyOf([...sight.containers.keys()]);
    const logs = groupBy(await stored.toArray(), (event) => event.container);
    const homes = [...sight.containers].map(([key, container]) => openedIn(sight, container, logs.get(key) ?? []));
    return listing(
      homes.flatMap(({ conversation }) => conversation.order),
      homes,
    );
  }

  async eventsOfThread(thread: string): Promise<ListedEvent[]> {
    return listingOf(this, (await this.sight()).byThread.get(thread) ?? []);
  }

  async objects(): Promise<BinaryObject[]> {
    const events = await db.events.bulkGet([...(await this.sight()).placements.keys()]);
    const lent = this.scope.level === "none" ? [] : (this.scope.objects ?? []);
    return present(await db.objects.bulkGet([...new Set([...present(events.map((event) => event?.object)), ...lent])]));
  }

  private async shown(id: string | undefined): Promise<Thread | undefined> {
    return id === undefined ? undefined : ((await this.excerpt(id))?.thread ?? (await this.sight()).threads.get(id));
  }

  async threads(since = Number.NEGATIVE_INFINITY): Promise<Thread[]> {
    const ids = [...(await this.sight()).threads.keys()].sort();
    return present(await Promise.all(ids.map((id) => this.shown(id)))).filter(({ lastAt }) => lastAt >= since);
  }

  async thread(id: string): Promise<Thread | undefined> {
    return this.shown((await this.sight()).threads.has(id) ? id : (await findThread(id))?.id);
  }

  async state(thread: string): Promise<ThreadState | undefined> {
    const stored = (await this.sight()).threads.get(thread);
    if (!stored) return undefined;
    const excerpt = await this.excerpt(thread);
    if (excerpt) return excerpt.state;
    const [state, now] = await db.transaction("r", db.states, db.threads, () =>
      Promise.all([db.states.get(thread), db.threads.get(thread)]),
    );
    // It may have taken in other events since the sight was made.
    return now?.events === stored.events ? state : new ScopedRecords(this.scope).state(thread);
  }

  async containersOfThread(thread: string): Promise<Container[]> {
    const { byThread, containers } = await this.sight();
    const keys = new Set(byThread.get(thread)?.map(({ container }) => container));
    return present([...keys].map((key) => containers.get(key)));
  }

  async activeThreads(): Promise<Thread[]> {
    return activeAmong(await this.threads(), (await this.sight()).home);
  }

  async dormantBefore(): Promise<number> {
    return dormantAmong(await this.threads());
  }

  async currentThread(): Promise<Thread | undefined> {
    const { home, threads } = await this.sight();
    const followed = this.scope.level === "everything" ? await currentThread(({ id }) => threads.has(id)) : undefined;
    return (await this.shown(home)) ?? this.shown(followed?.id ?? [...threads.keys()].at(-1));
  }

  /** A model stays in its own chat. For the user, it follows them while they stay in scope. */
  async currentChat(): Promise<Container | undefined> {
    const { containers } = await this.sight();
    const [own, visited] = [containers.get(this.scope.chat ?? ""), containers.get((await currentChat())?.key ?? "")];
    return this.scope.reader === "model" ? own : (visited ?? own);
  }

  /** Only those whose every source is in scope, and without what other events have cast on them. */
  private async inSight(crystals: readonly Crystal[]): Promise<Crystal[]> {
    const { placements } = await this.sight();
    return crystals
      .filter(({ sources }) => sources.every(({ event }) => placements.has(event)))
      .map((crystal) => ({
        ...crystal,
        doubts: crystal.doubts.filter(({ event }) => event === undefined || placements.has(event)),
        proposal: undefined,
      }));
  }

  async crystals(status?: ReviewStatus): Promise<Crystal[]> {
    return this.inSight(await (status ? db.crystals.where({ status }) : db.crystals).toArray());
  }

  async crystal(id: string): Promise<Crystal | undefined> {
    return (await this.inSight(present([await db.crystals.get(id)])))[0];
  }

  async entities(): Promise<string[]> {
    return [...new Set((await this.placements()).flatMap((placement) => placement.entities))].sort();
  }

  async mentions(entity: string): Promise<Placement[]> {
    return (await this.placements()).filter((placement) => placement.entities.includes(entity));
  }

  async threadAbout(text: string, vector?: Vector): Promise<Match | undefined> {
    const threads = await this.threads();
    // A thread's meanings are those of all its events, in this chat or not.
    const usable = this.scope.level === "chat" ? undefined : vector;
    return threadAskedOf(text, usable, { threads, stateOf: (id) => this.state(id) });
  }

  async search(index: Search, query: string, limit: number): Promise<Hit[]> {
    return eventHits(await this.find(index, { text: query, limit }));
  }

  async crystalsAmong(ids: string[]): Promise<Crystal[]> {
    return (await this.crystals()).filter(({ id }) => ids.includes(id));
  }

  async find(index: Search, request: Request): Promise<Found> {
    return findInSight(await this.sight(), index, request);
  }
}
