import { db, present, putMeta, readMeta } from "../store/database";
import { LANES, type Lane, type Placement, type Why } from "../store/rows";
import { spelled } from "./profile";
import { TermCounts } from "./term-counts";
import { keysOf } from "./thread";
import { WorkingSet } from "./working-set";

/** So many threads before a time and after it are always considered; others only if they share a key. */
const NEARBY_THREADS = 60;
const THREADS_BY_KEY = 120;

async function threadsWithRarest(keys: string[]): Promise<string[]> {
  const lists = await Promise.all(
    keys.map((key) => db.threads.where({ keys: key }).limit(THREADS_BY_KEY).primaryKeys()),
  );
  return [...new Set(lists.sort((a, b) => a.length - b.length).flat())].slice(0, THREADS_BY_KEY);
}

export async function threadsAround(at: number, keys: string[]): Promise<string[]> {
  const found = await Promise.all([
    db.threads.where("lastAt").belowOrEqual(at).reverse().limit(NEARBY_THREADS).primaryKeys(),
    db.threads.where("lastAt").above(at).limit(NEARBY_THREADS).primaryKeys(),
    threadsWithRarest([...new Set(keys)]),
  ]);
  return found.flat();
}

/** These threads, or those that they have gone into. */
export async function loadSet(ids: string[]): Promise<WorkingSet> {
  const named = [...new Set(ids)];
  const rows = await db.threads.bulkGet(named);
  const aliases = present(await db.threadAliases.bulkGet(named.filter((_, at) => !rows[at])));
  const more = await db.threads.bulkGet(aliases.map(({ thread }) => thread).filter((id) => !named.includes(id)));
  return new WorkingSet(
    present([...rows, ...more]),
    new TermCounts(await readMeta("termCounts")),
    aliases.map((alias) => [alias.id, alias.thread]),
  );
}

/** Of two threads that become one, only the earlier has begun it. The other's first event now says why it is there. */
async function explainJoin(threads: string[], { reason, shared = [] }: Why): Promise<void> {
  const placements = await db.placements.where("thread").anyOf(threads).toArray();
  const firsts = placements.filter((one) => one.reason === "first" || one.reason === "drift");
  const events = present(await db.events.bulkGet(firsts.map(({ event }) => event)));
  for (const { key, text } of events.sort((a, b) => a.at - b.at).slice(1))
    await db.placements.update(key, { reason, shared: reason === "subject" ? spelled(shared, text) : shared });
}

/** Stores what has changed, and queues those threads in `lane` to have their state worked out. */
export async function saveSet(set: WorkingSet, placements: Placement[], lane: Lane): Promise<void> {
  await db.placements.bulkPut(placements);
  for (const id of set.aliases.keys()) {
    const [thread, why] = [set.get(id)?.id, set.joins.get(id)];
    if (!thread) continue;
    if (why) await explainJoin([id, thread], why);
    await db.placements.where({ thread: id }).modify({ thread });
    await db.threadAliases.where({ thread: id }).modify({ thread });
    await db.threadAliases.put({ id, thread });
    await db.threads.delete(id);
    await db.states.delete(id);
  }
  if (placements.length) await putMeta("termCounts", set.counts.slots);
  const changed = [...set.changed];
  await db.threadAliases.bulkDelete(changed.map((thread) => thread.id));
  await db.threads.bulkPut(
    changed.map((thread) => ({
      ...thread,
      keys: keysOf(thread),
      staleIn: thread.staleIn === LANES.live ? LANES.live : lane,
    })),
  );
}
