import { groupBy } from "../../events/group-by";
import { db, putMeta } from "../../store/database";
import { getRuns } from "../../store/key-runs";
import { LANES, type Lane, type Placement } from "../../store/rows";
import { spelled } from "../profiles/spelling";
import { STORED_KEYS } from "./key-index";
import { keysOf } from "./thread";
import type { WorkingSet } from "./working-set";

const isFirst = ({ reason }: Placement): boolean => reason === "first" || reason === "drift";

/** Of threads that become one, only the earliest has begun it. Each other's first event now says why it is there. */
async function explainJoins(set: WorkingSet, placements: Placement[]): Promise<Placement[]> {
  const firsts = placements.filter(isFirst);
  const events = await getRuns(
    db.events,
    firsts.map(({ event }) => event),
  );
  const eventOf = new Map(firsts.map((placement, at) => [placement, events[at]]));
  const byThread = groupBy(firsts, ({ thread }) => set.get(thread)?.id);
  const explained: Placement[] = [];
  for (const [id, { reason, shared = [], common }] of set.joins) {
    const thread = set.get(id)?.id;
    const both = (byThread.get(thread) ?? []).filter(
      (one) => isFirst(one) && (one.thread === id || one.thread === thread),
    );
    for (const later of both.sort((a, b) => (eventOf.get(a)?.at ?? 0) - (eventOf.get(b)?.at ?? 0)).slice(1)) {
      later.reason = reason;
      later.shared = common ? spelled(common, eventOf.get(later)?.text ?? "") : shared;
      explained.push(later);
    }
    for (const one of both) one.thread = thread ?? one.thread;
  }
  return explained;
}

/** Stores `fresh` placements, and moves all those of threads that have gone into others. */
async function savePlacements(set: WorkingSet, fresh: Placement[], gone: string[]): Promise<void> {
  const homeOf = (id: string): string => set.get(id)?.id ?? id;
  const joined = new Set([...set.joins.keys()].map(homeOf));
  const read = [...gone, ...joined].filter((id) => !set.minted.has(id));
  const stored = (await Promise.all(read.map((thread) => db.placements.where({ thread }).toArray()))).flat();
  const moved = stored.filter(({ thread }) => thread !== homeOf(thread));
  const explained = await explainJoins(
    set,
    [...stored, ...fresh].filter(({ thread }) => joined.has(homeOf(thread))),
  );
  await db.placements.bulkPut(
    [...new Set([...fresh, ...moved, ...explained])].map((one) => ({ ...one, thread: homeOf(one.thread) })),
  );
}

/** Leaves an alias for each thread that has gone into another. */
async function retire(set: WorkingSet, gone: string[]): Promise<void> {
  const stored = gone.filter((id) => !set.minted.has(id));
  const former = await Promise.all(stored.map((thread) => db.threadAliases.where({ thread }).toArray()));
  const aliases = [...former.flat(), ...gone.map((id) => ({ id, thread: id }))];
  await db.threadAliases.bulkPut(aliases.map(({ id, thread }) => ({ id, thread: set.get(thread)?.id ?? thread })));
  await Promise.all([db.threads.bulkDelete(stored), db.states.bulkDelete(stored)]);
}

/** Stores what has changed, and queues those threads in `lane` to have their state worked out. */
export async function saveSet(
  set: WorkingSet,
  placements: Placement[],
  lane: Lane,
  index = STORED_KEYS,
): Promise<void> {
  const gone = [...set.aliases.keys()].filter((id) => set.get(id) && !set.threads.has(id));
  await savePlacements(set, placements, gone);
  await retire(set, gone);
  if (placements.length) await putMeta("termCounts", set.counts.slots);
  const changed = [...set.changed].map((thread) => ({
    ...thread,
    keys: keysOf(thread),
    staleIn: thread.staleIn === LANES.live ? LANES.live : lane,
    // History gets its second look before its state is worked out, since a join would undo that work.
    ...(lane === LANES.history && { unreviewedAt: thread.lastAt }),
  }));
  await db.threadAliases.bulkDelete(changed.map(({ id }) => id).filter((id) => !set.minted.has(id)));
  await db.threads.bulkPut(changed);
  for (const id of gone) index.follow({ id, keys: [] });
  for (const thread of changed) index.follow(thread);
}
