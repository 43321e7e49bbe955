import { type Container, type LoggedEvent, workedAt } from "../events/event";
import { db, present } from "../store/database";
import type { Job, Lane, Placement, Stretch } from "../store/rows";
import { deleteRuns, getRuns } from "../store/runs";
import { jobsIn } from "./backlog";
import { fixedThreads } from "./corrections/fixed";
import type { KeyIndex } from "./key-index";
import { emptyProfile, mainEntities, profileOfEvent } from "./profile";
import { loadSet, saveSet } from "./stored-set";
import { tiesOf } from "./ties";
import type { Arrival, WorkingSet } from "./working-set";

/** The threads around a batch are read once for it, and a capture may have to wait for its end. */
const BATCH = 300;
const KEYS_AN_EVENT = 8;
const MANY_EVENTS = 5;

interface Options {
  stretch?: Stretch;
  index?: KeyIndex;
  most?: number;
}

/** Places the lane's next events in threads. Runs inside `write`, and returns false when there were none. */
export async function placeBatch(lane: Lane, { stretch, index, most = BATCH }: Options = {}): Promise<boolean> {
  const jobs = await jobsIn(lane, stretch).limit(Math.min(most, BATCH)).toArray();
  if (!jobs.length) return false;
  const keys = jobs.map((job) => job.event);
  const events = present(await getRuns(db.events, keys));
  const containerKeys = [...new Set(events.map((event) => event.container))];
  const containers = new Map(present(await db.containers.bulkGet(containerKeys)).map((row) => [row.key, row]));
  const parents = events.flatMap((event) => (typeof event.parent === "number" ? [event.parent] : []));
  const placed = new Map(
    present(await getRuns(db.placements, [...keys, ...parents])).map((row) => [row.event, row.thread]),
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
  const fixes = await fixedThreads(jobs);
  const set = await loadThreads(
    arrivals,
    [...placed.values(), ...latest.values(), ...[...fixes.values()].map((fix) => fix.thread)],
    index,
  );
  if (arrivals.length >= MANY_EVENTS) set.indexTerms();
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
  await saveSet(set, placements, lane, index);
  await deleteRuns(db.jobs, keys);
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
    const isFirst = !begun.has(container.key);
    let read: Pick<Arrival, "profile" | "ties"> = { profile: emptyProfile(), ties: { own: [], named: [] } };
    try {
      read = { profile: profileOfEvent(event, container, isFirst), ties: tiesOf(event, container, isFirst) };
    } catch (error) {
      // One event that can't be read must not hold up the rest; it is placed by its chat and time alone.
      console.error(`Baton could not read event ${event.key}`, error);
    }
    begun.add(container.key);
    return [{ event, container, ...read, formerThread: former.get(event.key) }];
  });
}

async function loadThreads(arrivals: Arrival[], ids: string[], index?: KeyIndex): Promise<WorkingSet> {
  const keys = arrivals
    .filter(({ event }) => event.actor !== "assistant")
    .flatMap(({ profile, ties }) => [
      ...ties.own,
      ...ties.named,
      ...mainEntities(profile, KEYS_AN_EVENT).map((entity) => entity.name),
    ]);
  const last = arrivals.at(-1);
  const named = present(arrivals.flatMap(({ event, formerThread }) => [event.carried, formerThread]));
  return loadSet([...ids, ...named], last && { at: workedAt(last.event), keys }, index);
}
