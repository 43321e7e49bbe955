import { db, present, readMeta } from "../store/database";
import type { Distillation } from "../store/formation";
import { type Edge, memoryPrefix } from "../store/memories";
import { subjectOf } from "../threads/state/subject";
import { TermCounts } from "../threads/term-counts";
import { LIMITS } from "./limits";
import type { Source } from "./source";
import { type Rarity, topicOf } from "./topic";

/** What is read as a whole, and so is known by its title. */
const TITLED = new Set(["article", "video"]);

const MOST_HELD = 3000;

export const titleOf = async (kind: string, container: string): Promise<string | undefined> =>
  TITLED.has(kind) ? (await db.containers.get(container))?.title : undefined;

export const edgesAt = (end: "from" | "to", event: number): Promise<Edge[]> =>
  db.edges
    .where(end)
    .between(memoryPrefix(event), memoryPrefix(event + 1))
    .toArray();

/** Reads sources from the store, each once. Whoever changes one drops it. */
export class Shelf {
  private readonly read = new Map<number, Source | undefined>();

  private constructor(readonly rarity: Rarity) {}

  static async open(): Promise<Shelf> {
    const counts = new TermCounts(await readMeta("termCounts"));
    return new Shelf((term) => Math.max(0.1, -Math.log(counts.rate(term))));
  }

  /** Those of the events that have memories. */
  async sources(events: Iterable<number>): Promise<Source[]> {
    const keys = [...new Set(events)];
    if (this.read.size > MOST_HELD) this.read.clear();
    const unread = keys.filter((key) => !this.read.has(key));
    const rows = await db.distillations.bulkGet(unread);
    const loaded = await Promise.all(rows.map((row) => this.load(row)));
    for (const [at, key] of unread.entries()) this.read.set(key, loaded[at]);
    return present(keys.map((key) => this.read.get(key)));
  }

  /** These events, their kin, and then the kin of those. */
  async around(events: readonly number[]): Promise<Source[]> {
    const kinOf = async (keys: readonly number[]): Promise<number[]> =>
      present(await db.distillations.bulkGet([...keys])).flatMap(({ kin }) => kin.toReversed());
    const most = events.length + LIMITS.neighbourhood;
    const near = [...new Set([...events, ...(await kinOf(events))])].slice(0, most);
    return this.sources([...new Set([...near, ...(await kinOf(near))])].slice(0, most));
  }

  /** For an event whose rows have changed. */
  drop(event: number): void {
    this.read.delete(event);
  }

  private async load(row: Distillation | undefined): Promise<Source | undefined> {
    if (!row?.knownIn) return undefined;
    const { event } = row;
    const [memories, meaning] = await Promise.all([db.memories.where({ event }).toArray(), db.meanings.get(event)]);
    const [first] = memories;
    if (!first) return undefined;
    const title = await titleOf(row.kind, first.container);
    const texts = memories.map(({ text }) => text);
    return {
      event,
      container: first.container,
      platform: first.source,
      kind: row.kind,
      by: first.by,
      at: first.at,
      thread: row.knownIn,
      circle: row.circle,
      title,
      followsPacket: row.followsPacket === true,
      memories,
      topic: topicOf(texts, this.rarity, [...subjectOf(title ?? "")]),
      vector: meaning?.vector,
    };
  }
}
