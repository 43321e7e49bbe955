import { Conversation } from "../events/conversation";
import { type LoggedEvent, workedAt } from "../events/event";
import { db } from "./database";
import { deleteRuns } from "./key-runs";
import { type Job, LANES, type Lane, type Placement } from "./rows";
import { endPause } from "./sorting-pause";

/** Jobs for `wanted`, ordered so that a message is placed after the one that it answers. `all` is their container's log. */
export function jobsFor(wanted: readonly LoggedEvent[], all: readonly LoggedEvent[], lane: Lane): Job[] {
  const conversation = new Conversation(all);
  const times = new Map<number | undefined, number>();
  for (const event of conversation.order) {
    const parent = conversation.parent(event);
    const floor = times.get(parent?.key) ?? Number.NEGATIVE_INFINITY;
    // Jobs of equal time run by key, which is the wrong way round for a parent that was revealed later.
    times.set(event.key, Math.max(workedAt(event), parent && parent.key > event.key ? floor + 1 : floor));
  }
  return wanted.map((event) => ({ event: event.key, lane, at: times.get(event.key) ?? event.at }));
}

/** A job that is already waiting keeps what it remembers. */
export async function mergeJobs(jobs: readonly Job[]): Promise<void> {
  const waiting = await db.jobs.bulkGet(jobs.map(({ event }) => event));
  await db.jobs.bulkPut(jobs.map((job, index) => ({ ...waiting[index], ...job })));
}

export const enqueue = (wanted: readonly LoggedEvent[], all: readonly LoggedEvent[], lane: Lane): Promise<void> =>
  mergeJobs(jobsFor(wanted, all, lane));

/** What a job remembers of where its event was. */
export const formerly = (placement: Placement | undefined): Pick<Job, "formerThread" | "formerWhy"> => ({
  formerThread: placement?.thread,
  formerWhy: placement && { reason: placement.reason, shared: placement.shared },
});

/** Drops what was derived for these threads and queues their events again, to be placed afresh under the same ids. */
export async function requeueThreads(threads: string[], lane: Lane): Promise<void> {
  // `anyOf` would step a cursor through every row.
  const placements = (await Promise.all(threads.map((thread) => db.placements.where({ thread }).toArray()))).flat();
  const former = new Map(placements.map((placement) => [placement.event, placement]));
  for (const container of new Set(placements.map((placement) => placement.container))) {
    const all = await db.events.where({ container }).toArray();
    const jobs = jobsFor(
      all.filter((event) => former.has(event.key)),
      all,
      lane,
    );
    await db.jobs.bulkPut(jobs.map((job) => ({ ...job, ...formerly(former.get(job.event)) })));
    // A pause would keep from the user a thread that they had.
    if (jobs.length && lane === LANES.history) await endPause();
  }
  await deleteRuns(db.placements, [...former.keys()]);
  await db.threads.bulkDelete(threads);
  await db.states.bulkDelete(threads);
}
