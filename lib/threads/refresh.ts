import { db } from "../store/database";
import { STAGES } from "../store/formation";
import { LANES, type Lane, type Thread } from "../store/rows";
import { compact } from "./compaction/compact";
import { correctedLists, marksOf } from "./corrections/apply";
import { withoutPrivateTitles } from "./corrections/privacy";
import { describe } from "./describe";
import { vectorOfThread } from "./embedder/meaning";
import { listsOf, threadStateOf } from "./state/thread-state";
import { type ThreadLog, threadLog } from "./thread-log";

const BATCH = 20;

interface Options {
  /** These, and not the lane's next. */
  only?: Thread[];
  /** Changes what is read of a thread's events. */
  adjust?: (log: ThreadLog) => ThreadLog;
}

/** Brings the state of the lane's next threads up to date. Runs inside `write`, and returns false when none was behind. */
export async function refreshBatch(lane: Lane, { only, adjust = (log) => log }: Options = {}): Promise<boolean> {
  const threads = only ?? (await db.threads.where({ staleIn: lane }).limit(BATCH).toArray());
  const logs = await Promise.all(threads.map(async ({ id }) => withoutPrivateTitles(adjust(await threadLog(id)))));
  for (const [at, { staleIn: _, isRead: _wasRead, ...thread }] of threads.entries()) {
    const log = logs[at] as ThreadLog;
    const lists = await correctedLists(log, await listsOf(log));
    const state = threadStateOf(thread.id, log, lists, await compact(thread.id, log, lists));
    const described = { ...thread, ...describe(log, state), vector: await vectorOfThread(log.events) };
    const isAsReviewed =
      lane === LANES.history && !described.vector && !thread.vector && described.lastAt === thread.lastAt;
    const unreviewedAt = isAsReviewed ? thread.unreviewedAt : described.lastAt;
    const row = { ...described, ...(await marksOf(described, log)), unreviewedAt };
    await Promise.all([
      db.threads.put(row),
      db.states.put(state),
      db.crystalJobs.put({ stage: STAGES.survey, subject: thread.id }),
    ]);
  }
  return threads.length > 0;
}
