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
/** After its first jobs, a step ends at this age, since a capture or a paste may be waiting for the lock. */
const STEP = { leastJobs: 8, ms: 200 };

/** These are no fault of the job that meets them, which is tried again. */
const STORAGE_FAULTS = new Set([
  "QuotaExceededError",
  "AbortError",
  "DatabaseClosedError",
  "UnknownError",
  "TimeoutError",
  "InvalidStateError",
]);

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
  /** The job that is being done. */
  job?: CrystalJob;
}

async function work({ stage, subject }: CrystalJob, run: Run): Promise<void> {
  if (stage === STAGES.survey) {
    run.settings.clear();
    run.shelf = undefined;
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
  const end = performance.now() + STEP.ms;
  for (const [done, job] of jobs.filter((one) => one.stage === stage).entries()) {
    await db.crystalJobs.delete([stage, job.subject]);
    run.job = job;
    await work(job, run);
    run.job = undefined;
    if (done + 1 >= STEP.leastJobs && performance.now() > end) break;
  }
  return true;
}

/** A job that throws is dropped, so that it holds up no other. It is queued again when its thread or its cluster changes. */
async function tryStep(run: Run): Promise<boolean> {
  try {
    return await write(() => step(run));
  } catch (error) {
    const { job } = run;
    if (!job || STORAGE_FAULTS.has((error as Error | undefined)?.name ?? "")) throw error;
    console.error("Baton skipped a step towards crystals.", job, error);
    await write(() => db.crystalJobs.delete([job.stage, job.subject]));
    // What the step had read was rolled back with it.
    Object.assign(run, { shelf: undefined, settings: new Map(), job: undefined });
    return true;
  }
}

/**
 * Distils, relates and forms crystals until nothing is left to do. Call it once threads have caught up: it gives way
 * as soon as they are behind again. Any context may call it at any time, and may die in the middle.
 */
export const catchUpCrystals = (): Promise<void> =>
  navigator.locks.request(RUN_LOCK, async () => {
    const run: Run = { settings: new Map() };
    while (!(await isImporting()) && (await tryStep(run)));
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
