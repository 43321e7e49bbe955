import { isDated } from "@/lib/events/event";
import { type Crystal, isStale, REVIEW_STATUSES } from "@/lib/store/crystals";
import { db, present } from "@/lib/store/database";
import { runsOf } from "@/lib/store/key-runs";

/** How many cards a list starts with, and grows by. */
export const PAGE = 30;

export const REVIEW_FILTERS = [...REVIEW_STATUSES, "stale"] as const;
export type ReviewFilter = (typeof REVIEW_FILTERS)[number];

export interface Span {
  from: number;
  before: number;
}

export const ALL_TIME: Span = { from: -Infinity, before: Infinity };

export interface CrystalQuery {
  source?: string;
  thread?: string;
  span?: Span;
  review?: ReviewFilter;
  /** Crystals that are listed whatever their review, so that a card doesn't vanish as its button is pressed. */
  held?: ReadonlySet<string>;
}

export interface ListedCrystal {
  crystal: Crystal;
  /** False if all its sources are of unknown time. */
  isDated: boolean;
}

/** A dismissed crystal is left alone, so it asks for nothing. */
export const needsAnswer = (crystal: Crystal): boolean =>
  crystal.status !== "dismissed" && (isStale(crystal) || crystal.proposal !== undefined);

/** Staleness and proposals are indexed through a list's length and a title, since a key can't be a boolean. */
async function idsNeedingAnswer(): Promise<string[]> {
  const [doubted, proposed] = await Promise.all([
    db.crystals.where("doubts.length").above(0).primaryKeys(),
    db.crystals.orderBy("proposal.title").primaryKeys(),
  ]);
  return [...new Set([...doubted, ...proposed])];
}

/** The indexes narrow the choice by key alone, so that rows which won't be shown are seldom read. */
async function idsUnder({ review, held = new Set() }: CrystalQuery): Promise<Set<string> | undefined> {
  if (!review) return undefined;
  const ids = review === "stale" ? idsNeedingAnswer() : db.crystals.where({ status: review }).primaryKeys();
  return new Set([...held, ...(await ids)]);
}

/** Those with a source in a thread, the latest first. */
async function crystalsOf(thread: string): Promise<Crystal[]> {
  const events = new Set(await db.placements.where({ thread }).primaryKeys());
  const runs = runsOf([...events]).map(([first, last]) =>
    db.crystals.where("events").between(first, last, true, true).primaryKeys(),
  );
  const ids = [...new Set((await Promise.all(runs)).flat())].sort().reverse();
  // The index also has the sources of a proposal.
  return present(await db.crystals.bulkGet(ids))
    .filter(({ sources }) => sources.some(({ event }) => events.has(event)))
    .sort((a, b) => b.at - a.at);
}

async function listed(crystal: Crystal): Promise<ListedCrystal> {
  for (const source of crystal.sources) {
    const event = await db.events.get(source.event);
    if (event && isDated(event)) return { crystal, isDated: true };
  }
  return { crystal, isDated: false };
}

/** The latest crystals that fit, the latest first. */
export async function listCrystals(query: CrystalQuery, most: number): Promise<ListedCrystal[]> {
  const { source, thread, span, review, held } = query;
  const { from, before } = span ?? ALL_TIME;
  const fits = (crystal: Crystal): boolean =>
    (!review || held?.has(crystal.id) || (review === "stale" ? needsAnswer(crystal) : crystal.status === review)) &&
    (!source || crystal.sources.some((one) => one.source === source)) &&
    crystal.at >= from &&
    crystal.at < before;
  const found: ListedCrystal[] = [];
  async function take(crystals: Crystal[]): Promise<void> {
    found.push(...(await Promise.all(crystals.filter(fits).map(listed))).filter((one) => one.isDated || !span));
  }
  if (thread !== undefined) {
    const crystals = await crystalsOf(thread);
    while (crystals.length && found.length < most) await take(crystals.splice(0, most));
    return found.slice(0, most);
  }
  const [wanted, seen] = [await idsUnder(query), new Set<string>()];
  // Each round reads twice as many keys as the last, so a short list reads few.
  for (let limit = most, isAll = false; !isAll && found.length < most; limit *= 2) {
    const latest = await db.crystals.where("at").between(from, before).reverse().limit(limit).primaryKeys();
    const ids = latest.filter((id) => !seen.has(id) && wanted?.has(id) !== false);
    for (const id of ids) seen.add(id);
    while (ids.length && found.length < most) await take(present(await db.crystals.bulkGet(ids.splice(0, most))));
    isAll = latest.length < limit || seen.size === wanted?.size;
  }
  return found.slice(0, most);
}

/** From the indexes alone. */
export async function countCrystals(): Promise<Record<ReviewFilter | "all", number>> {
  const [unreviewed = 0, confirmed = 0, dismissed = 0] = await Promise.all(
    REVIEW_STATUSES.map((status) => db.crystals.where({ status }).count()),
  );
  const asking = await idsNeedingAnswer();
  const ignored = new Set(asking.length ? await db.crystals.where({ status: "dismissed" }).primaryKeys() : []);
  const stale = asking.filter((id) => !ignored.has(id)).length;
  return { all: unreviewed + confirmed + dismissed, unreviewed, confirmed, dismissed, stale };
}
