import { MODEL } from "../models/embedding/catalogue";
import { db, putMeta, readMeta, write } from "../store/database";
import { requeueThreads } from "../store/jobs";
import { LANES, type Lane } from "../store/rows";
import { dropOutdatedMeanings } from "./embedder/stored-meanings";
import { placeBatch } from "./place";
import { refreshBatch } from "./refresh";
import { reviewBatch, revisitRecent } from "./review/review";

/** Raise this when entities, assignment or state change, and every store rebuilds them from its log. */
export const DERIVED_VERSION = 2;

/** Held while a file is read, since its events must all be in the log before they can be taken in time order. */
const IMPORT_LOCK = "baton-import";

const work = async (lane: Lane): Promise<boolean> => (await placeBatch(lane)) || refreshBatch(lane);
const liveStep = (): Promise<boolean> => write(() => work(LANES.live));
const laterStep = (): Promise<boolean> =>
  write(async () => (await work(LANES.live)) || (await work(LANES.history)) || reviewBatch());

export const isImporting = async (): Promise<boolean> =>
  (await navigator.locks.query()).held?.some((lock) => lock.name === IMPORT_LOCK) ?? false;

export const whileImporting = <Result>(work: () => Promise<Result>): Promise<Result> =>
  navigator.locks.request(IMPORT_LOCK, work);

/** Works through what was captured on pages. A paste waits for this, and for nothing else. */
export async function catchUpLive(): Promise<void> {
  while (await liveStep());
}

/**
 * Works through everything that is ready. Each step is one transaction that removes its own jobs,
 * so any context may call this at any time, and may die in the middle.
 */
export async function catchUp(): Promise<void> {
  await dropOutdatedMeanings(MODEL);
  if ((await readMeta("derivedVersion")) !== DERIVED_VERSION) await write(rebuild);
  await revisitRecent();
  do await catchUpLive();
  while (!(await isImporting()) && (await laterStep()));
}

/** Resolves once imports under way have ended, and threads and state cover every stored event. */
export async function settle(): Promise<void> {
  do {
    await whileImporting(async () => undefined);
    await catchUp();
  } while (await isImporting());
}

export const isBehind = async (): Promise<boolean> =>
  (await isImporting()) ||
  (await db.jobs.count()) > 0 ||
  (await db.threads.orderBy("staleIn").count()) + (await db.threads.orderBy("unreviewedAt").count()) > 0;

async function rebuild(): Promise<void> {
  const version = await readMeta("derivedVersion");
  if (version === DERIVED_VERSION) return;
  if (version !== undefined) await requeueThreads(await db.threads.toCollection().primaryKeys(), LANES.history);
  await db.meta.delete("termCounts");
  await putMeta("derivedVersion", DERIVED_VERSION);
}
