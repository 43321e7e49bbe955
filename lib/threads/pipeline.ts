import { MODEL } from "../models/embedding/catalogue";
import { db, hasAny, putMeta, readMeta, write } from "../store/database";
import { requeueThreads } from "../store/jobs";
import { LANES, type Lane } from "../store/rows";
import { isSortingPaused, resumeSorting } from "../store/sorting-pause";
import { isStorageFault } from "../store/storage-fault";
import type { KeyIndex } from "./assignment/key-index";
import { placeBatch } from "./assignment/place";
import { jobsIn, nextStretch, openBacklog } from "./backlog";
import { dropOutdatedMeanings } from "./embedder/stored-meanings";
import { refreshBatch } from "./refresh";
import { reviewBatch, revisitRecent } from "./review/review";
import { isolateFault } from "./set-aside/isolate";

/** Raise this when entities, assignment or state change, and every store rebuilds them from its log. */
export const DERIVED_VERSION = 3;

/** Held while a file is read, since its events must all be in the log before they can be taken in time order. */
const IMPORT_LOCK = "baton-import";

/** One context works through history at a time, so that what it holds in memory stays true. */
const HISTORY_LOCK = "baton-history";

const hasLiveWork = async (): Promise<boolean> =>
  (await Promise.all([hasAny(jobsIn(LANES.live)), hasAny(db.threads.where({ staleIn: LANES.live }))])).includes(true);

/** Takes captures through to their state in one transaction, since a paste waits for each commit. */
async function liveWork(): Promise<boolean> {
  const hasPlaced = await placeBatch(LANES.live);
  if (hasPlaced && (await hasAny(jobsIn(LANES.live)))) return true;
  return (await refreshBatch(LANES.live)) || hasPlaced;
}

/** One step through imported history. Runs inside `write`, and returns false when there is none left. */
export const historyStep = async (index: KeyIndex): Promise<boolean> =>
  (await placeBatch(LANES.history, { stretch: await readMeta("stretch"), index })) ||
  (await reviewBatch(index)) ||
  (await refreshBatch(LANES.history)) ||
  nextStretch();

/** History gives way to an import, which may bring a backlog of another size. */
const mustWait = async (): Promise<boolean> => (await isImporting()) || isSortingPaused();

const catchUpHistory = (): Promise<void> =>
  navigator.locks.request(HISTORY_LOCK, async () => {
    if (await mustWait()) return;
    let index = await openBacklog();
    const step = async (): Promise<boolean> => (await liveWork()) || historyStep(index);
    // What it holds in memory may tell of a step that was rolled back.
    const reopen = async (): Promise<void> => {
      index = await openBacklog();
    };
    while (!(await mustWait()) && (await tryStep(step, [LANES.live, LANES.history], reopen)));
  });

/** Takes a step through `lanes`. If an event or a thread makes it throw, that one is set aside, and holds up no other. */
async function tryStep(step: () => Promise<boolean>, lanes: Lane[], onFault?: () => Promise<void>): Promise<boolean> {
  try {
    return await write(step);
  } catch (error) {
    if (isStorageFault(error)) throw error;
    let hasMoved = false;
    for (const lane of lanes) hasMoved ||= await isolateFault(lane);
    await onFault?.();
    // Another context may have set it aside first.
    return hasMoved || write(step);
  }
}

/** For work that the queue can do without. It is tried again whenever the queue is next worked. */
export async function besideQueue(what: string, work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (isStorageFault(error)) throw error;
    console.error(`Baton could not ${what}, and will try again.`, error);
  }
}

export const isImporting = async (): Promise<boolean> =>
  (await navigator.locks.query()).held?.some((lock) => lock.name === IMPORT_LOCK) ?? false;

export const whileImporting = <Result>(work: () => Promise<Result>): Promise<Result> =>
  navigator.locks.request(IMPORT_LOCK, work);

/** Works through what was captured on pages. A paste waits for this, and for nothing else. */
export async function catchUpLive(): Promise<void> {
  while ((await hasLiveWork()) && (await tryStep(liveWork, [LANES.live])));
}

/**
 * Works through everything that is ready. Each step is one transaction that removes its own jobs,
 * so any context may call this at any time, and may die in the middle.
 */
export async function catchUp(): Promise<void> {
  await besideQueue("drop outdated meanings", () => dropOutdatedMeanings(MODEL));
  if ((await readMeta("derivedVersion")) !== DERIVED_VERSION)
    await besideQueue("rebuild its threads", () => write(rebuild));
  await besideQueue("look at recent threads again", revisitRecent);
  await catchUpLive();
  await catchUpHistory();
}

/** Resolves once imports under way have ended, and threads and state cover every stored event. That ends a pause. */
export async function settle(): Promise<void> {
  do {
    await whileImporting(async () => undefined);
    await resumeSorting();
    await catchUp();
  } while (await mustWait());
}

/** Whether some event has no thread yet, or some thread's state is out of date. */
export const areThreadsBehind = async (): Promise<boolean> =>
  (await hasAny(db.jobs)) || hasAny(db.threads.orderBy("staleIn"));

export const isBehind = async (): Promise<boolean> =>
  (await isImporting()) || (await areThreadsBehind()) || hasAny(db.threads.orderBy("unreviewedAt"));

async function rebuild(): Promise<void> {
  const version = await readMeta("derivedVersion");
  if (version === DERIVED_VERSION) return;
  if (version !== undefined) await requeueThreads(await db.threads.toCollection().primaryKeys(), LANES.history);
  await db.meta.bulkDelete(["termCounts", "stretch", "setAside"]);
  await putMeta("derivedVersion", DERIVED_VERSION);
}
