import { groupBy } from "../../events/group-by";
import { db, present, putMeta, readMeta } from "../../store/database";
import { getRuns } from "../../store/key-runs";
import { LANES, type Lane, type Placement } from "../../store/rows";
import { spelled } from "../profiles/overlap";
import { TermCounts } from "../profiles/term-counts";
import { type KeyIndex, STORED_KEYS, THREADS_BY_KEY } from "./key-index";
import { keysOf } from "./thread";
import { WorkingSet } from "./working-set";

/** So many threads before a time and after it are always considered; others only if they share a key. */
const NEARBY_THREADS = 60;

async function threadsWithRarest(keys: string[], index: KeyIndex): Promise<string[]> {
  const lists = await Promise.all(keys.map((key) => index.threadsWith(key)));
  return [...new Set(lists.sort((a, b) => a.length - b.length).flat())].slice(0, THREADS_BY_KEY);
}

/** The threads around a time, those that share the rarest of `keys`, and those of `ids` or that they have gone into. */
export async function loadSet(
  ids: string[],
  around?: { at: number; keys: string[] },
  index = STORED_KEYS,
): Promise<WorkingSet> {
  const [before, after, byKey] = around
    ? await Promise.all([
        db.threads.where("lastAt").belowOrEqual(around.at).reverse().limit(NEARBY_THREADS).toArray(),
        db.threads.where("lastAt").above(around.at).limit(NEARBY_THREADS).toArray(),
        threadsWithRarest([...new Set(around.keys)], index),
      ])
    : [[], [], []];
  const read = new Map([...before, ...after].map((thread) => [thread.id, thread]));
  const readAll = async (wanted: string[]): Promise<void> => {
    for (const thread of present(await db.threads.bulkGet(wanted.filter((id) => !read.has(id)))))
      read.set(thread.id, thread);
  };
  const named = [...new Set([...ids, ...read.keys(), ...byKey])];
  await readAll(named);
  const aliases = present(await db.threadAliases.bulkGet(named.filter((id) => !read.has(id))));
  const heirs = aliases.map(({ thread }) => thread);
  await readAll(heirs);
  return new WorkingSet(
    present([...named, ...heirs].map((id) => read.get(id))),
    new TermCounts(await readMeta("termCounts")),
    aliases.map((alias) => [alias.id, alias.thread]),
  );
}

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
