import { db, present, putMeta, readMeta } from "../../store/database";
import { formerly, requeueThreads } from "../../store/jobs";
import { LANES, type Placement } from "../../store/rows";
import { placeBatch } from "../assignment/place";
import { refreshBatch } from "../refresh";

// All of this runs inside one `write`, so that no view or paste meets a thread that is half rebuilt.

export const placementsOf = (threads: string[]): Promise<Placement[]> =>
  Promise.all(threads.map((thread) => db.placements.where({ thread }).toArray())).then((lists) => lists.flat());

export async function finishLiveWork(): Promise<void> {
  while ((await placeBatch(LANES.live)) || (await refreshBatch(LANES.live)));
}

/** Rebuilds `threads` with their events as `wanted` has them. Baton places any of their events that it leaves out. */
export async function regroup(threads: string[], wanted: Placement[]): Promise<void> {
  const [queued, counts] = [await placementsOf(threads), await readMeta("termCounts")];
  const homes = new Map(wanted.map((placement) => [placement.event, placement]));
  await requeueThreads(threads, LANES.live);
  const jobs = present(await db.jobs.bulkGet(queued.map((placement) => placement.event)));
  await db.jobs.bulkPut(
    jobs.map((job) => ({ ...job, ...formerly(homes.get(job.event)), ...(homes.has(job.event) && { isHeld: true }) })),
  );
  while (await placeBatch(LANES.live));
  // Their words were counted when they were first placed.
  if (counts) await putMeta("termCounts", counts);
}

/** Works out these threads' states again, and those of the threads that share a chat with them and may quote them. */
export async function refreshAround(threads: string[]): Promise<void> {
  const containers = new Set((await placementsOf(threads)).map((placement) => placement.container));
  const near = await Promise.all([...containers].map((container) => db.placements.where({ container }).toArray()));
  const ids = new Set(near.flat().map((placement) => placement.thread));
  await db.threads
    .where("id")
    .anyOf([...ids])
    .modify({ staleIn: LANES.live });
  await finishLiveWork();
}
