import { isDated, isOwnAct, workedAt } from "../events/event";
import { isAgentReport } from "../events/report";
import { sourceName } from "../sites/registry";
import { db } from "../store/database";
import { STAGES } from "../store/formation";
import { LANES, type Lane, type Thread, type ThreadState } from "../store/rows";
import { clip, oneLine } from "../text/fold";
import { plain } from "../text/sentences";
import { compact } from "./compaction/compact";
import { correctedLists, marksOf } from "./corrections/apply";
import { withoutPrivateTitles } from "./corrections/privacy";
import { vectorOfThread } from "./meaning";
import { listsOf, summarise } from "./summarise";
import { type ThreadLog, threadLog } from "./thread-log";

const BATCH = 20;
const LONGEST_TITLE = 70;
/** With fewer acts of the user's than this, in one place and with nothing settled, a thread is a one-off. */
const ACTS_OF_WORK = 3;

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
    const state = summarise(thread.id, log, lists, await compact(thread.id, log, lists));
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

type Description = Pick<Thread, "title" | "firstAt" | "lastAt" | "actedAt" | "isDated" | "events" | "isOneOff">;

export function describe({ events, moved, containers }: ThreadLog, { lists }: ThreadState): Description {
  const dated = events.filter(isDated);
  const worked = (dated.length ? dated : events).toSorted((a, b) => workedAt(a) - workedAt(b));
  const acts = events.filter(isOwnAct);
  // Not what was read along the way or moved here, if the user has done anything else.
  const first = worked.find((event) => isOwnAct(event) && !moved.has(event.key)) ?? worked.find(isOwnAct) ?? worked[0];
  const home = containers.get(first?.container ?? "");
  // A chat's title is about how it began, so it doesn't suit a thread that the chat drifted into.
  const opensHome = events.some((event) => event === home?.conversation.order[0]);
  // A packet gives the title as the user's own words.
  const reporter = first && isAgentReport(first) ? `${sourceName(first.source)}: ` : "";
  const opening = reporter + plain(first?.text.slice(0, 500) ?? "");
  const title = (opensHome && home?.container.title) || lists.goal[0]?.text || opening;
  const hasState = lists.decided.length + lists.tried.length + lists.blocked.length > 0;
  const times = worked.map(workedAt);
  return {
    title: clip(oneLine(title), LONGEST_TITLE) || "…",
    firstAt: times[0] ?? 0,
    lastAt: times.at(-1) ?? 0,
    actedAt: worked.findLast(isOwnAct)?.at,
    isDated: dated.length > 0,
    events: events.length,
    isOneOff: !acts.length || (containers.size < 2 && !hasState && acts.length < ACTS_OF_WORK),
  };
}
