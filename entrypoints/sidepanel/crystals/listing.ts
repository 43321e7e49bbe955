import { isDated } from "@/lib/events/event";
import { type Crystal, isStale, REVIEW_STATUSES } from "@/lib/store/crystals";
import { db, present } from "@/lib/store/database";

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

/** The indexes narrow the choice by key alone, so that rows which won't be shown are seldom read. */
async function candidates({ span = ALL_TIME, review, held }: CrystalQuery, events?: number[]): Promise<string[]> {
  const sets: string[][] = [];
  if (events) sets.push(await db.crystals.where("events").anyOf(events).primaryKeys());
  if (review && review !== "stale")
    sets.push([...(held ?? []), ...(await db.crystals.where({ status: review }).primaryKeys())]);
  const required = sets.map((ids) => new Set(ids));
  const ids = await db.crystals.where("at").between(span.from, span.before).primaryKeys();
  return ids.filter((id) => required.every((set) => set.has(id))).reverse();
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
  const events = thread === undefined ? undefined : await db.placements.where({ thread }).primaryKeys();
  const inThread = events && new Set(events);
  const fits = (crystal: Crystal): boolean =>
    (review !== "stale" || needsAnswer(crystal) || held?.has(crystal.id) === true) &&
    (!source || crystal.sources.some((one) => one.source === source)) &&
    (!inThread || crystal.sources.some(({ event }) => inThread.has(event)));
  const [ids, found] = [await candidates(query, events), [] as ListedCrystal[]];
  while (ids.length && found.length < most) {
    const crystals = present(await db.crystals.bulkGet(ids.splice(0, most))).filter(fits);
    found.push(...(await Promise.all(crystals.map(listed))).filter((one) => one.isDated || !span));
  }
  return found.slice(0, most);
}

/** Staleness has no index, so every row is read. */
export async function countCrystals(): Promise<Record<ReviewFilter | "all", number>> {
  const crystals = await db.crystals.toArray();
  const counts = { all: crystals.length, unreviewed: 0, confirmed: 0, dismissed: 0 };
  for (const { status } of crystals) counts[status]++;
  return { ...counts, stale: crystals.filter(needsAnswer).length };
}
