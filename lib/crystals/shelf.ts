import { db, present, readMeta } from "../store/database";
import type { Distillation } from "../store/formation";
import { type Edge, memoryPrefix } from "../store/memories";
import { remembered } from "../threads/remembered";
import { subjectOf } from "../threads/state/subject";
import { TermCounts } from "../threads/term-counts";
import { WEIGHTS } from "../threads/weights";
import { LIMITS } from "./limits";
import type { Source } from "./source";
import { type Rarity, topicOf } from "./topic";

/** What is read as a whole, and so is known by its title. */
const TITLED = new Set(["article", "video"]);

const MOST_HELD = 3000;
const LEAST_RARITY = 0.1;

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

  private readonly kin = new Map<number, number[]>();

  private constructor(private readonly counts: TermCounts) {}

  static async open(): Promise<Shelf> {
    return new Shelf(new TermCounts(await readMeta("termCounts")));
  }

  readonly rarity: Rarity = remembered((term) => Math.max(LEAST_RARITY, -Math.log(this.counts.rate(term))));

  /** Whether more than one event has a term, so that looking it up can find something. */
  readonly isRepeated = (term: string): boolean =>
    Math.round(this.counts.rate(term) * ((this.counts.slots.at(-1) ?? 0) + WEIGHTS.unseenEvents)) > 1;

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
    const kinOf = async (keys: readonly number[]): Promise<number[]> => {
      const rows = await db.distillations.bulkGet(keys.filter((key) => !this.kin.has(key)));
      for (const { event, kin } of present(rows)) this.kin.set(event, kin.toReversed());
      return keys.flatMap((key) => this.kin.get(key) ?? []);
    };
    const most = events.length + LIMITS.neighbourhood;
    const near = [...new Set([...events, ...(await kinOf(events))])].slice(0, most);
    return this.sources([...new Set([...near, ...(await kinOf(near))])].slice(0, most));
  }

  /** For an event whose rows have changed. */
  drop(event: number): void {
    this.read.delete(event);
    this.kin.clear();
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
