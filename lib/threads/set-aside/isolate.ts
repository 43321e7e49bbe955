import { db, readMeta, write } from "../../store/database";
import { LANES, type Lane } from "../../store/rows";
import { isStorageFault } from "../../store/storage-fault";
import { placeBatch } from "../assignment/place";
import { jobsIn } from "../backlog";
import { refreshBatch } from "../refresh";
import { reviewBatch } from "../review/review";
import { refreshPartly } from "./partial-state";
import { placePlainly } from "./plain-place";
import { noteSetAside } from "./record";

/** More than any step takes, so what made a step throw is among so many events or threads. */
const REACH = 1024;
/** A paste may be waiting for the lock. */
const MOST_STATES = 16;

/** What is next in a lane. */
interface Next {
  /** Does it, and what follows it up to this many in all. Runs inside `write`. */
  take(most: number): Promise<unknown>;
  /** Gets it out of the way, with as much done as can be. */
  setAside(error: unknown): Promise<void>;
}

async function nextToPlace(lane: Lane): Promise<Next | undefined> {
  const stretch = lane === LANES.history ? await readMeta("stretch") : undefined;
  const job = await jobsIn(lane, stretch).first();
  if (!job) return undefined;
  return {
    take: (most) => placeBatch(lane, { stretch, most }),
    setAside: (error) => write(() => placePlainly(job.event, error)),
  };
}

async function nextToReview(lane: Lane): Promise<Next | undefined> {
  const thread = lane === LANES.history ? await db.threads.orderBy("unreviewedAt").first() : undefined;
  if (!thread) return undefined;
  return {
    take: (most) => reviewBatch(undefined, most),
    setAside: (error) =>
      write(async () => {
        await db.threads.update(thread.id, { unreviewedAt: undefined });
        await noteSetAside("compare a thread with others", { threads: [thread.id] }, error);
      }),
  };
}

async function nextToRefresh(lane: Lane): Promise<Next | undefined> {
  const stale = (most: number) => db.threads.where({ staleIn: lane }).limit(Math.min(most, MOST_STATES)).toArray();
  const [thread] = await stale(1);
  if (!thread) return undefined;
  return {
    take: async (most) => refreshBatch(lane, { only: await stale(most) }),
    setAside: (error) => refreshPartly(thread.id, lane, error),
  };
}

/**
 * After a step has thrown, goes through its lane in steps that double, and start again from one when they throw.
 * What throws by itself is set aside. Returns false if there was nothing to do, and so the fault lay elsewhere.
 */
export async function isolateFault(lane: Lane): Promise<boolean> {
  let [done, most] = [0, 1];
  while (done < REACH) {
    const step: { next?: Next } = {};
    try {
      await write(async () => {
        step.next = (await nextToPlace(lane)) ?? (await nextToReview(lane)) ?? (await nextToRefresh(lane));
        await step.next?.take(most);
      });
      if (!step.next) break;
      [done, most] = [done + most, 2 * most];
    } catch (error) {
      if (!step.next || isStorageFault(error)) throw error;
      if (most === 1) return step.next.setAside(error).then(() => true);
      most = 1;
    }
  }
  return done > 0;
}
