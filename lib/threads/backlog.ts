import { type Collection, Dexie } from "dexie";
import { db, putMeta, readMeta, write } from "../store/database";
import type { Stretch } from "../store/meta";
import { type Job, LANES, type Lane } from "../store/rows";
import { HeldKeys, type KeyIndex, STORED_KEYS } from "./assignment/key-index";

// A large backlog is finished a stretch at a time, so that threads appear as it goes: the newest week, and then the rest from its start.

const STRETCH_EVENTS = 2500;
const WEEK_MS = 7 * 86_400_000;

/** A lane's jobs, in the order in which they are done. */
export const jobsIn = (lane: Lane, { from = Dexie.minKey, until = Infinity }: Stretch = {}): Collection<Job, number> =>
  db.jobs.where("[lane+at]").between([lane, from], [lane, until], true, true);

/** The job that has so many before it, itself included. */
async function historyJob(place: number): Promise<Job | undefined> {
  const key = (await jobsIn(LANES.history).limit(place).primaryKeys())[place - 1];
  return key === undefined ? undefined : db.jobs.get(key);
}

/** Prepares for the history that is waiting. Gives the way to find threads that suits its size. */
export async function openBacklog(): Promise<KeyIndex> {
  if (!(await historyJob(STRETCH_EVENTS))) return STORED_KEYS;
  await write(async () => {
    const newest = await jobsIn(LANES.history).last();
    if (newest && !(await readMeta("stretch")))
      await putMeta("stretch", { from: Math.min(newest.at, Date.now()) - WEEK_MS });
  });
  return (await historyJob(1 + (await db.threads.count()))) ? HeldKeys.read() : STORED_KEYS;
}

/** Runs inside `write`, when a stretch is done. Returns false if there was none. */
export async function nextStretch(): Promise<boolean> {
  if (!(await readMeta("stretch"))) return false;
  const last = await historyJob(STRETCH_EVENTS);
  await (last ? putMeta("stretch", { until: last.at }) : db.meta.delete("stretch"));
  return true;
}
