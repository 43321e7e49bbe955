import { ARTICLE_PREFIX, type Container, type LoggedEvent } from "../../events/event";
import { leaveOut } from "../../events/leave-out";
import { db, present, putMeta, readMeta, write } from "../database";
import { requeueThreads } from "../jobs";
import { getRuns } from "../key-runs";
import { eventsIn } from "../log";
import type { Doomed } from "../meta";
import { releasePastes } from "../pastes";
import { removeEvents } from "../remove-events";
import { LANES, type Lane } from "../rows";
import { blankTerminals } from "../terminal-tabs";
import { removeAll, takesAll } from "./everything";
import { releaseQuoters } from "./knowledge";
import { countOf, coversPaste, type Target } from "./plan";
import { buryContainer, buryEvents } from "./tombstones";

/** A step takes whole containers until it has this many events. */
export const STEP_EVENTS = 500;
/** Every step stores what is left of the plan, so a huge one takes longer steps and not ever more of them. */
const MOST_STEPS = 100;

interface Found {
  container: Container;
  all: LoggedEvent[];
  gone: Set<number>;
  isClosed: boolean;
  isExpiry: boolean;
}

/** Where a plan's events are now: one may have gone to another container since, and a closed one may have grown. */
async function find(plan: Doomed[]): Promise<Found[]> {
  const keys = new Set(plan.flatMap(({ events }) => events));
  const closed = new Set(plan.flatMap(({ container, isClosed }) => (isClosed ? [container] : [])));
  const chosen = new Set(plan.flatMap(({ events, isExpiry }) => (isExpiry ? [] : events)));
  const open = async (homes: string[]): Promise<Found[]> =>
    Promise.all(
      present(await db.containers.bulkGet(homes)).map(async (container) => {
        const [all, isClosed] = [await eventsIn(container.key), closed.has(container.key)];
        const gone = new Set(all.flatMap(({ key }) => (isClosed || keys.has(key) ? [key] : [])));
        return { container, all, gone, isClosed, isExpiry: !all.some(({ key }) => chosen.has(key)) };
      }),
    );
  const found = await open([...new Set(plan.map(({ container }) => container))]);
  const met = new Set(found.flatMap(({ gone }) => [...gone]));
  const missing = [...keys].filter((key) => !met.has(key));
  const moved = present(await getRuns(db.events, missing));
  return [...found, ...(await open([...new Set(moved.map(({ container }) => container))]))];
}

/** The sample leaves no tombstones, so that it can be added again. */
async function bury({ container, all, gone, isClosed, isExpiry }: Found): Promise<void> {
  if (container.isSample) return;
  await (isClosed ? buryContainer(container, all) : buryEvents(container, all, gone, isExpiry));
}

/** Mends what is left of a container. Any thread that has a part of it may quote what went. */
async function mend({ container, all, gone }: Found, lane: Lane): Promise<void> {
  const [rest, before] = [leaveOut(container, all, gone), new Set(all)];
  await db.containers.put(rest.container);
  const adopted = rest.events.filter((event) => !before.has(event));
  await db.events.bulkPut(adopted);
  await db.revisions.bulkAdd(adopted.map(({ key }) => ({ event: key, isTextKept: true })));
  await releaseQuoters(rest.events, gone);
  await db.boundaries.where({ container: container.key }).modify((boundary) => {
    boundary.covered = boundary.covered.filter((key) => !gone.has(key));
    if (gone.has(boundary.last?.event ?? -1)) delete boundary.last;
  });
  const placements = await db.placements.where({ container: container.key }).toArray();
  await requeueThreads([...new Set(placements.map(({ thread }) => thread))], lane);
}

async function remove(found: Found[], lane: Lane): Promise<void> {
  const keys = found.flatMap(({ gone }) => [...gone]);
  await removeEvents(keys, lane);
  const emptied = found.filter(({ all, gone }) => gone.size === all.length).map(({ container }) => container);
  for (const table of [db.containers, db.boundaries]) await table.bulkDelete(emptied.map(({ key }) => key));
  for (const one of found) if (one.gone.size && one.gone.size < one.all.length) await mend(one, lane);
  await releasePastes(
    found.flatMap(({ container, gone }) => (gone.size ? [container] : [])),
    emptied,
  );

  for (const name of ["lastSent", "limit"] as const)
    if (keys.includes((await readMeta(name))?.event ?? -1)) await db.meta.delete(name);
  const current = await readMeta("currentChat");
  if (emptied.some(({ names }) => names.includes(current ?? ""))) await db.meta.delete("currentChat");
}

/** What may name or quote forgotten things without saying which. */
async function clearTraces(): Promise<void> {
  await db.meta.bulkDelete(["request", "invitation", "undoneAt", "unfinishedImports"]);
  await db.objects.where("id").startsWith(ARTICLE_PREFIX).delete();
  await blankTerminals();
}

function takeStep(plan: Doomed[], total: number): Doomed[] {
  const size = Math.max(STEP_EVENTS, total / MOST_STEPS);
  let [end, events] = [0, 0];
  while (end < plan.length && events < size) events += plan[end++]?.events.length || 1;
  return plan.splice(0, end);
}

/** Whether a plan's tombstones take more than one step, between which it can be stopped. */
export const isStoppable = (plan: readonly Doomed[]): boolean =>
  takeStep([...plan], countOf(plan)).length < plan.length;

/** Notes a plan, which from then on is carried out whichever context dies. Pastes within its `target` go at once. */
export function beginForgetting(plan: Doomed[], target?: Target): Promise<unknown> {
  return write(async () => {
    const covers = target && coversPaste(target);
    if (covers)
      await db.pastes.bulkDelete(present((await db.pastes.toArray()).filter(covers).map(({ serial }) => serial)));
    if (!plan.length) return;
    const { toBury = [], toRemove = [], total = 0 } = (await readMeta("forgetting")) ?? {};
    // A short plan goes first, so that stopping a long one doesn't take it back too.
    const queued = isStoppable(plan) ? [...toBury, ...plan] : [...plan, ...toBury];
    await putMeta("forgetting", { toBury: queued, toRemove, total: total + countOf(plan) });
  });
}

/** One step of what was begun: all tombstones are laid before anything goes. Runs inside `write`; true while more is left. */
export async function forgetBatch(): Promise<boolean> {
  const work = await readMeta("forgetting");
  if (!work) return false;
  const { toBury, toRemove, total } = work;
  if (toBury.length) {
    const step = takeStep(toBury, total);
    await Promise.all((await find(step)).map(bury));
    toRemove.push(...step);
  } else if (await takesAll(toRemove)) {
    await removeAll();
    toRemove.length = 0;
  } else {
    // A paste waits for the live lane, so a large rebuild stays out of it.
    await remove(await find(takeStep(toRemove, total)), total > STEP_EVENTS ? LANES.history : LANES.live);
  }
  if (toRemove.length) await putMeta("forgetting", work);
  else await Promise.all([db.meta.delete("forgetting"), clearTraces()]);
  return toRemove.length > 0;
}

const closing = (container: string): Doomed => ({ container, events: [], isClosed: true });

export function removeSample(): Promise<void> {
  return write(async () => {
    const keys = await db.containers.filter((container) => container.isSample === true).primaryKeys();
    await remove(await find(keys.map(closing)), LANES.live);
  });
}
