import { isDated, type LoggedEvent } from "../../events/event";
import { db, present } from "../../store/database";

/** A long read would keep a captured message from being stored. */
const PAGE = 500;

/** What was just on a page goes first, however old it is. Imported history goes by its own times. */
function urgencyOf(event: LoggedEvent): number {
  if (event.origin === "page") return event.seenAt;
  return isDated(event) ? Math.min(event.at, event.seenAt) : 0;
}

/** The events that have no meaning. It is only an ordering of what the store says, so it can be lost at any time. */
export class Backlog {
  /** The most urgent is last. */
  private waiting: { key: number; urgency: number }[] = [];
  private lastEvent = 0;
  private lastRevision?: number;

  get size(): number {
    return this.waiting.length;
  }

  /**
   * Takes the most urgent events. Those that are still to be placed in threads are left: that work comes first, and
   * the embedder is woken after it.
   */
  async take(most: number, { evenUnplaced = false } = {}): Promise<LoggedEvent[]> {
    await this.read();
    while (this.waiting.length) {
      const next = this.waiting.slice(-most).reverse();
      const jobs = evenUnplaced ? [] : await db.jobs.bulkGet(next.map(({ key }) => key));
      const keys = next.filter((_, index) => !jobs[index]).map(({ key }) => key);
      if (!keys.length) break;
      this.waiting.splice(-most, most, ...next.filter((_, index) => jobs[index]).reverse());
      const events = present(await db.events.bulkGet(keys));
      if (events.length) return events;
    }
    return [];
  }

  private async read(): Promise<void> {
    // An event revised before the first reading has lost its meaning, and is found with the rest.
    this.lastRevision ??= (await db.revisions.toCollection().last())?.serial ?? 0;
    const revisions = await db.revisions.where("serial").above(this.lastRevision).toArray();
    this.lastRevision = revisions.at(-1)?.serial ?? this.lastRevision;
    const revised = new Set(
      revisions.flatMap(({ event, isTextKept }) => (isTextKept || event > this.lastEvent ? [] : event)),
    );
    if (revised.size) this.waiting = this.waiting.filter(({ key }) => !revised.has(key));
    const before = this.waiting.length;
    await this.add([...revised]);

    for (;;) {
      const keys = await db.events.where("key").above(this.lastEvent).limit(PAGE).primaryKeys();
      const last = keys.at(-1);
      if (last === undefined) break;
      const done = new Set(await db.meanings.where("event").between(this.lastEvent, last, false, true).primaryKeys());
      await this.add(keys.filter((key) => !done.has(key)));
      this.lastEvent = last;
    }
    if (this.waiting.length > before) this.waiting.sort((a, b) => a.urgency - b.urgency || a.key - b.key);
  }

  private async add(keys: number[]): Promise<void> {
    for (const event of present(await db.events.bulkGet(keys)))
      this.waiting.push({ key: event.key, urgency: urgencyOf(event) });
  }
}
