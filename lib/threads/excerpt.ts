import { present } from "../store/database";
import { packProfile } from "../store/profiles";
import type { Thread, ThreadState } from "../store/rows";
import { type StateLists, stateLists } from "../store/statements";
import { repositoryOf } from "./assignment/ties";
import { summariesOf } from "./compaction/compact";
import { filedStatements } from "./corrections/apply";
import { readMarks } from "./corrections/marks";
import { describe } from "./describe";
import { emptyProfile, profileOfEvent } from "./profiles/text-profile";
import { bothProfiles } from "./profiles/thread-profile";
import { listsOf, threadStateOf } from "./state/thread-state";
import type { ThreadLog } from "./thread-log";

export interface Excerpt {
  thread: Thread;
  state: ThreadState;
}

async function listsWithin(log: ThreadLog): Promise<StateLists> {
  const known = new Set(
    [...log.containers.values()].flatMap(({ conversation }) => conversation.order.map(({ key }) => key)),
  );
  const isKnown = (events: readonly number[]): boolean => events.every((event) => known.has(event));
  const filed = await filedStatements(log, await listsOf(log, ({ cites }) => isKnown(cites)));
  const kept = filed.filter(({ events, correction }) => isKnown(events) && isKnown(correction?.events ?? []));
  return stateLists((list) => kept.filter((one) => one.list === list).map((one) => one.statement));
}

/**
 * A thread and its state as they would be if `log` were all there is. Of the stored row it takes nothing that other
 * events could have shaped, and it stores nothing. `isWhole` says that the log has every event of the thread.
 */
export async function excerptOf(stored: Thread, log: ThreadLog, isWhole: boolean): Promise<Excerpt> {
  const lists = await listsWithin(log);
  const state = threadStateOf(stored.id, log, lists, await summariesOf(log, lists));
  let profile = packProfile(emptyProfile());
  for (const event of log.events) {
    const home = log.containers.get(event.container);
    const own = home && profileOfEvent(event, home.container, event === home.conversation.order[0]);
    if (own) profile = bothProfiles(profile, packProfile(own));
  }
  const described = describe(log, state);
  const marks = isWhole ? await readMarks(stored.id) : undefined;
  const repositories = [...log.containers.values()].map(({ container }) => repositoryOf(container));
  const thread: Thread = {
    ...described,
    id: stored.id,
    title: marks?.title ?? described.title,
    isOneOff: described.isOneOff && !marks?.isWork,
    isSample: stored.isSample,
    isPrivate: stored.isPrivate,
    isFinished: stored.isFinished,
    isFixed: stored.isFixed,
    vector: isWhole ? stored.vector : undefined,
    sources: [...new Set(log.events.map(({ source }) => source))],
    repositories: [...new Set(present(repositories))],
    profile,
    projects: [],
    ties: { own: [], named: [] },
    keys: [],
    moments: [],
  };
  return { thread, state };
}
