import { db, readMeta, write } from "../store/database";
import { type CrystalJob, STAGES } from "../store/formation";
import { isBehind, isImporting, settle } from "../threads/pipeline";
import { formAround } from "./form";
import { remember } from "./memories/remember";
import { type Settings, survey } from "./memories/setting";
import { Shelf } from "./shelf";
import { recheck } from "./staleness/recheck";
import { FORMATION_VERSION, keepUp } from "./upkeep";

/** One context works at a time, so that what it has read stays true. */
const RUN_LOCK = "baton-crystals";
const MOST_JOBS = 64;
/** A step takes no further job after this long, since a capture or a paste may be waiting for the lock. */
const STEP_MS = 100;

/** Memories depend on where an event is and on its thread's state, so those come first. */
const areThreadsBehind = async (): Promise<boolean> =>
  (await db.jobs.limit(1).primaryKeys()).length > 0 ||
  (await db.threads.orderBy("staleIn").limit(1).primaryKeys()).length > 0;

/** A crystal is not rewritten, so it waits for the meanings that would make it better. */
async function areMeaningsDue(): Promise<boolean> {
  const status = await readMeta("embedderStatus");
  if (status?.stage !== "on") return false;
  const [last] = await db.events.toCollection().reverse().limit(1).primaryKeys();
  const isLastDone = last === undefined || (await db.meanings.get(last)) !== undefined;
  return !isLastDone || status.backlog !== undefined || (await readMeta("newMeanings")) !== undefined;
}

/** What a run has read, kept from step to step until something that it doesn't do itself has changed. */
interface Run {
  shelf?: Shelf;
  settings: Settings;
}

async function work({ stage, subject }: CrystalJob, run: Run): Promise<void> {
  if (stage === STAGES.survey) {
    run.settings.clear();
    return survey(String(subject));
  }
  run.shelf ??= await Shelf.open();
  if (stage === STAGES.distil) return remember(Number(subject), run.shelf, run.settings);
  return stage === STAGES.form ? formAround(Number(subject), run.shelf) : recheck(String(subject), run.shelf);
}

async function step(run: Run): Promise<boolean> {
  if (await areThreadsBehind()) return false;
  if (await keepUp()) {
    run.shelf = undefined;
    return true;
  }
  const jobs = await db.crystalJobs.limit(MOST_JOBS).toArray();
  const stage = jobs[0]?.stage;
  if (stage === undefined || (stage === STAGES.form && (await areMeaningsDue()))) return false;
  const end = performance.now() + STEP_MS;
  for (const job of jobs.filter((one) => one.stage === stage)) {
    await db.crystalJobs.delete([stage, job.subject]);
    await work(job, run);
    if (performance.now() > end) break;
  }
  return true;
}

/**
 * Distils, relates and forms crystals until nothing is left to do. Call it once threads have caught up: it gives way
 * as soon as they are behind again. Any context may call it at any time, and may die in the middle.
 */
export const catchUpCrystals = (): Promise<void> =>
  navigator.locks.request(RUN_LOCK, async () => {
    const run: Run = { settings: new Map() };
    while (!(await isImporting()) && (await write(() => step(run))));
  });

/** Resolves once imports under way have ended, and threads and crystals cover every stored event. */
export async function settleCrystals(): Promise<void> {
  do {
    await settle();
    await catchUpCrystals();
  } while (await isBehind());
}

export const areCrystalsBehind = async (): Promise<boolean> =>
  (await db.crystalJobs.limit(1).count()) > 0 || (await readMeta("formationVersion")) !== FORMATION_VERSION;
