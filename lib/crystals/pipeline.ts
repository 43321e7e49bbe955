import { Dexie } from "dexie";
import { db, hasAny, readMeta, write } from "../store/database";
import { type CrystalJob, STAGES } from "../store/formation";
import { isSortingPaused } from "../store/sorting-pause";
import { isStorageFault } from "../store/storage-fault";
import { areThreadsBehind, isBehind, isImporting, settle } from "../threads/pipeline";
import { Settings } from "./memories/setting";
import { FORMATION_VERSION, followRevisions, keepUp } from "./upkeep";
import { beginWork, type Known } from "./work";

/** One context works at a time, so that what it has read stays true. */
const RUN_LOCK = "baton-crystals";
/** After its first jobs, a step takes none past this age, since a capture or a paste may be waiting for the lock. Writing their rows takes as long again. */
const STEP = { leastJobs: 8, mostJobs: 64, ms: 150 };

/** A crystal is not rewritten, so it waits for the meanings that would make it better. */
async function areMeaningsDue(): Promise<boolean> {
  const status = await readMeta("embedderStatus");
  if (status?.stage !== "on") return false;
  const [last] = await db.events.toCollection().reverse().limit(1).primaryKeys();
  const isLastDone = last === undefined || (await db.meanings.get(last)) !== undefined;
  return !isLastDone || status.backlog !== undefined || (await readMeta("newMeanings")) !== undefined;
}

interface Run {
  known: Known;
  /** The jobs of the step that is under way. */
  taken: CrystalJob[];
  /** So many jobs are taken one to a step, to find the one that throws. */
  suspects: number;
}

const keyOf = ({ stage, subject }: CrystalJob): [number, number | string] => [stage, subject];

async function step(run: Run): Promise<boolean> {
  run.taken = [];
  // Forgotten words leave the titles of crystals here, which no pause may put off.
  if (await isSortingPaused()) {
    run.known = { settings: new Settings() };
    return followRevisions();
  }
  // Memories depend on where an event is and on its thread's state, so those come first.
  if (await areThreadsBehind()) return false;
  if (await keepUp()) {
    run.known = { settings: new Settings() };
    return true;
  }
  const jobs = await db.crystalJobs.limit(run.suspects ? 1 : STEP.mostJobs).toArray();
  const [first] = jobs;
  if (!first || (first.stage === STAGES.form && (await areMeaningsDue()))) return false;
  run.taken = jobs.filter(({ stage }) => stage === first.stage);
  run.suspects = Math.max(0, run.suspects - 1);
  const end = performance.now() + STEP.ms;
  const subjects = run.taken.map(({ subject }) => subject);
  const work = await beginWork(first.stage, subjects, run.known);
  let last = first;
  for (const [done, job] of run.taken.entries()) {
    if (done >= STEP.leastJobs && performance.now() > end) break;
    await work.take(job.subject);
    // Dexie loses its transaction after a hundred native awaits in a row, and a job may need no request.
    await Dexie.Promise.resolve();
    last = job;
  }
  await work.finish?.();
  // No job queues one of its own stage, so these are all that lie between.
  await db.crystalJobs.where(":id").between(keyOf(first), keyOf(last), true, true).delete();
  return true;
}

/** A job that throws is dropped, so that it holds up no other. It is queued again when its thread or its cluster changes. */
async function tryStep(run: Run): Promise<boolean> {
  try {
    return await write(() => step(run));
  } catch (error) {
    const [job, ...others] = run.taken;
    if (!job || isStorageFault(error)) throw error;
    // What the step had read and drafted was rolled back with it.
    run.known = { settings: new Settings() };
    run.suspects = others.length && run.taken.length;
    if (others.length) return true;
    console.error("Baton skipped a step towards crystals.", job, error);
    await write(() => db.crystalJobs.delete(keyOf(job)));
    return true;
  }
}

/**
 * Distils, relates and forms crystals until nothing is left to do. Call it once threads have caught up: it gives way
 * as soon as they are behind again. Any context may call it at any time, and may die in the middle.
 */
export const catchUpCrystals = (): Promise<void> =>
  navigator.locks.request(RUN_LOCK, async () => {
    const run: Run = { known: { settings: new Settings() }, taken: [], suspects: 0 };
    while (!(await isImporting()) && (await tryStep(run)));
  });

/** Resolves once imports under way have ended, and threads and crystals cover every stored event. That ends a pause. */
export async function settleCrystals(): Promise<void> {
  do {
    await settle();
    await catchUpCrystals();
  } while ((await isBehind()) || (await isSortingPaused()));
}

export const areCrystalsBehind = async (): Promise<boolean> =>
  (await hasAny(db.crystalJobs)) || (await readMeta("formationVersion")) !== FORMATION_VERSION;
