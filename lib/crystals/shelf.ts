import { present, readMeta } from "../store/database";
import type { Distillation } from "../store/formation";
import type { Memory } from "../store/memories";
import { fingerprint } from "../text/hash";
import { remembered } from "../text/remembered";
import { TermCounts } from "../threads/profiles/term-counts";
import { subjectOf } from "../threads/state/subject";
import { WEIGHTS } from "../threads/weights";
import { Catalogue } from "./catalogue";
import { Draft } from "./draft";
import { LIMITS } from "./limits";
import { Outlines } from "./outlines";
import type { Source } from "./source";
import { memoriesAt, sourceTitle } from "./stored";
import { type Rarity, topicOf } from "./topic";

const MOST_HELD = { sources: 4000, termCharacters: 400_000 };
const LEAST_RARITY = 0.1;

/**
 * The sources that a run has read or made. It holds from step to step, since only the run distils, and is thrown away
 * once a thread has changed, or anything was forgotten, completed or reviewed.
 */
export class Shelf {
  /** In the order in which they were last used. */
  private readonly held = new Map<number, Source | undefined>();

  readonly outlines = new Outlines();

  draft = new Draft();

  private constructor(
    private readonly counts: TermCounts,
    readonly catalogue: Catalogue,
  ) {}

  static async open(): Promise<Shelf> {
    return new Shelf(new TermCounts(await readMeta("termCounts")), await Catalogue.open());
  }

  readonly rarity: Rarity = remembered(
    (term) => Math.max(LEAST_RARITY, -Math.log(this.counts.rate(fingerprint(term)))),
    MOST_HELD.termCharacters,
  );

  /** Whether more than one event has a term, so that looking it up can find something. */
  readonly isRepeated = (term: string): boolean =>
    Math.round(this.counts.rate(fingerprint(term)) * ((this.counts.slots.at(-1) ?? 0) + WEIGHTS.unseenEvents)) > 1;

  /** Those of the events that have memories. */
  async sources(events: Iterable<number>): Promise<Source[]> {
    const keys = [...new Set(events)];
    const unread = keys.filter((key) => !this.held.has(key));
    if (unread.length) await this.load(unread);
    return present(keys.map((key) => this.keep(key, this.held.get(key))));
  }

  /** These events, their kin, and then the kin of those. */
  async around(events: readonly number[]): Promise<Source[]> {
    const kinOf = async (keys: readonly number[]): Promise<number[]> =>
      present(await this.draft.distillations(keys)).flatMap(({ kin }) => kin.toReversed());
    const most = events.length + LIMITS.neighbourhood;
    const near = [...new Set([...events, ...(await kinOf(events))])].slice(0, most);
    if (near.length === most) return this.sources(near);
    return this.sources([...new Set([...near, ...(await kinOf(near))])].slice(0, most));
  }

  /** Takes an event as it is stored, or is about to be. */
  hold(row: Distillation, memories: Memory[], { title, vector }: Pick<Source, "title" | "vector">): Source | undefined {
    this.outlines.drop(row.event);
    const [first] = memories;
    if (!first || !row.knownIn) return this.keep(row.event, undefined);
    const texts = memories.map(({ text }) => text);
    return this.keep(row.event, {
      event: row.event,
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
      vector,
    });
  }

  /** Ends a transaction's work. Nothing is let go before, since it may not be in the store yet. */
  async putAway(): Promise<void> {
    await this.draft.save();
    this.draft = new Draft();
    this.catalogue.trim();
    for (const [event, source] of this.held) {
      if (this.held.size <= MOST_HELD.sources) break;
      this.held.delete(event);
      if (source) this.outlines.add(source);
    }
  }

  private keep(event: number, source: Source | undefined): Source | undefined {
    this.held.delete(event);
    this.held.set(event, source);
    return source;
  }

  private async load(events: readonly number[]): Promise<void> {
    const [rows, memories, vectors] = await Promise.all([
      this.draft.distillations(events),
      memoriesAt(events),
      this.draft.vectors(events),
    ]);
    await Promise.all(
      rows.map(async (row, at) => {
        if (!row) return;
        const own = memories.get(row.event) ?? [];
        this.hold(row, own, { title: own[0] && (await sourceTitle(row.kind, own[0].container)), vector: vectors[at] });
      }),
    );
  }
}
