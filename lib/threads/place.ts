import { Dexie } from "dexie";
import { type Container, type LoggedEvent, workedAt } from "../events/event";
import { db, present, putMeta, readMeta } from "../store/database";
import { type Job, LANES, type Lane, type Placement, type Thread } from "../store/rows";
import { fixedThreads } from "./corrections/fixed";
import { emptyProfile, mainEntities, profileOfEvent } from "./profile";
import { TermCounts } from "./term-counts";
import { keysOf } from "./thread";
import { type Arrival, WorkingSet } from "./working-set";

const BATCH = 100;
/** Threads active around the batch's time are always considered; older ones only if they share an entity with it. */
const NEARBY_THREADS = 60;
const KEYS_AN_EVENT = 8;
const THREADS_BY_KEY = 120;

/** Places the lane's next events in threads. Runs inside `write`, and returns false when there were none. */
export async function placeBatch(lane: Lane): Promise<boolean> {
  const jobs = await db.jobs
    .where("[lane+at]")
    .between([lane, Dexie.minKey], [lane, Dexie.maxKey])
    .limit(BATCH)
    .toArray();
  if (!jobs.length) return false;
  const keys = jobs.map((job) => job.event);
  const events = present(await db.events.bulkGet(keys));
  const containerKeys = [...new Set(events.map((event) => event.container))];
  const containers = new Map(present(await db.containers.bulkGet(containerKeys)).map((row) => [row.key, row]));
  const parents = events.flatMap((event) => (typeof event.parent === "number" ? [event.parent] : []));
  const placed = new Map(
    present(await db.placements.bulkGet([...keys, ...parents])).map((row) => [row.event, row.thread]),
  );
  const latest = new Map(
    present(await Promise.all(containerKeys.map((container) => db.placements.where({ container }).last()))).map(
      (row) => [row.container, row.thread],
    ),
  );

  const arrivals = arrivalsOf(
    events.filter((event) => !placed.has(event.key)),
    containers,
    new Set(latest.keys()),
    jobs,
  );
  const fixes = await fixedThreads(keys);
  const set = await loadThreads(arrivals, [
    ...placed.values(),
    ...latest.values(),
    ...[...fixes.values()].map((fix) => fix.thread),
  ]);
  const placements: Placement[] = [];
  for (const id of present(keys.map((key) => placed.get(key)))) set.changed.add(set.get(id) ?? missing(id));
  for (const arrival of arrivals) {
    const { event } = arrival;
    const ongoing =
      (typeof event.parent === "number" ? placed.get(event.parent) : undefined) ?? latest.get(event.container);
    const placement = set.place({ ...arrival, ongoing, fix: fixes.get(event.key) });
    placements.push(placement);
    placed.set(event.key, placement.thread);
    latest.set(event.container, placement.thread);
  }
  await save(set, placements, lane);
  await db.jobs.bulkDelete(keys);
  return true;
}

function missing(id: string): never {
  throw new Error(`An event is placed in thread ${id}, which does not exist.`);
}

function arrivalsOf(
  events: LoggedEvent[],
  containers: Map<string, Container>,
  begun: Set<string>,
  jobs: Job[],
): Arrival[] {
  const former = new Map(jobs.map((job) => [job.event, job.formerThread]));
  return events.flatMap((event) => {
    const container = containers.get(event.container);
    if (!container) return [];
    let profile = emptyProfile();
    try {
      profile = profileOfEvent(event, container, !begun.has(container.key));
    } catch (error) {
      // One event that can't be read must not hold up the rest; it is placed by its chat and time alone.
      console.error(`Baton could not read event ${event.key}`, error);
    }
    begun.add(container.key);
    return [{ event, container, profile, formerThread: former.get(event.key) }];
  });
}

async function loadThreads(arrivals: Arrival[], ids: string[]): Promise<WorkingSet> {
  const named = [
    ...new Set([...ids, ...present(arrivals.flatMap(({ event, formerThread }) => [event.carried, formerThread]))]),
  ];
  const aliases = present(await db.threadAliases.bulkGet(named));
  const wanted = new Set([...named, ...aliases.map((alias) => alias.thread)]);
  const at = arrivals.map(({ event }) => workedAt(event)).at(-1);
  if (at !== undefined) {
    const keys = arrivals
      .filter(({ event }) => event.actor !== "assistant")
      .flatMap(({ profile }) => mainEntities(profile, KEYS_AN_EVENT).map((entity) => entity.name));
    const found = await Promise.all([
      db.threads.where("lastAt").belowOrEqual(at).reverse().limit(NEARBY_THREADS).primaryKeys(),
      db.threads.where("lastAt").above(at).limit(NEARBY_THREADS).primaryKeys(),
      threadsWithRarest([...new Set(keys)]),
    ]);
    for (const id of found.flat()) wanted.add(id);
  }
  const threads: Thread[] = present(await db.threads.bulkGet([...wanted]));
  return new WorkingSet(
    threads,
    new TermCounts(await readMeta("termCounts")),
    aliases.map((alias) => [alias.id, alias.thread]),
  );
}

async function threadsWithRarest(keys: string[]): Promise<string[]> {
  const lists = await Promise.all(
    keys.map((key) => db.threads.where({ keys: key }).limit(THREADS_BY_KEY).primaryKeys()),
  );
  return [...new Set(lists.sort((a, b) => a.length - b.length).flat())].slice(0, THREADS_BY_KEY);
}

async function save(set: WorkingSet, placements: Placement[], lane: Lane): Promise<void> {
  await db.placements.bulkPut(placements.map((row) => ({ ...row, thread: set.get(row.thread)?.id ?? row.thread })));
  for (const id of set.aliases.keys()) {
    const thread = set.get(id)?.id;
    if (!thread) continue;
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
