import { type Container, type LoggedEvent, workedAt } from "../../events/event";
import { db, present } from "../../store/database";
import { deleteRuns, getRuns } from "../../store/key-runs";
import type { Stretch } from "../../store/meta";
import { packProfile, type TextProfile } from "../../store/profiles";
import type { Job, Lane, Placement, Ties } from "../../store/rows";
import { jobsIn } from "../backlog";
import { fixedThreads } from "../corrections/fixed";
import { emptyProfile, profileOfEvent } from "../profiles/text-profile";
import { mainEntities } from "../profiles/thread-profile";
import { WEIGHTS } from "../weights";
import { isPrompt } from "./assign";
import type { KeyIndex } from "./key-index";
import { loadSet } from "./load-set";
import { saveSet } from "./save-set";
import { tiesOf } from "./ties";
import type { Arrival, WorkingSet } from "./working-set";

/** The threads around a batch are read once for it, and a capture may have to wait for its end. */
const BATCH = 300;
const KEYS_AN_EVENT = 8;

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
  const ongoingOf = ({ parent, container }: LoggedEvent): string | undefined =>
    (typeof parent === "number" ? placed.get(parent) : undefined) ?? latest.get(container);
  const ids = [...placed.values(), ...latest.values(), ...[...fixes.values()].map((fix) => fix.thread)];
  const set = await loadThreads(arrivals, ids, ongoingOf, index);
  const placements: Placement[] = [];
  for (const id of present(keys.map((key) => placed.get(key)))) set.changed.add(set.get(id) ?? missing(id));
  for (const arrival of arrivals) {
    const { event } = arrival;
    const placement = set.place({ ...arrival, ongoing: ongoingOf(event), fix: fixes.get(event.key) });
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
    let read: { profile: TextProfile; ties: Ties } = { profile: emptyProfile(), ties: { own: [], named: [] } };
    try {
      read = { profile: profileOfEvent(event, container, isFirst), ties: tiesOf(event, container, isFirst) };
    } catch (error) {
      // One event that can't be read must not hold up the rest; it is placed by its chat and time alone.
      console.error(`Baton could not read event ${event.key}`, error);
    }
    begun.add(container.key);
    const [profile, entities] = [packProfile(read.profile), [...read.profile.entities.keys()]];
    return [{ event, container, profile, entities, ties: read.ties, formerThread: former.get(event.key) }];
  });
}

async function loadThreads(
  arrivals: Arrival[],
  ids: string[],
  ongoingOf: (event: LoggedEvent) => string | undefined,
  index?: KeyIndex,
): Promise<WorkingSet> {
  const named = [...ids, ...present(arrivals.flatMap(({ event, formerThread }) => [event.carried, formerThread]))];
  // A reply in a thread that is no longer young stays there, whatever is around it.
  if (arrivals.every(({ event }) => !isPrompt(event) && ongoingOf(event))) {
    const own = await loadSet(named);
    if (arrivals.every(({ event }) => (own.get(ongoingOf(event))?.events ?? 0) >= WEIGHTS.youngEvents)) return own;
  }
  const keys = arrivals
    .filter(({ event }) => event.actor !== "assistant")
    .flatMap(({ profile, ties }) => [
      ...ties.own,
      ...ties.named,
      ...mainEntities(profile, KEYS_AN_EVENT).map((entity) => entity.name),
    ]);
  const last = arrivals.at(-1);
  return loadSet(named, last && { at: workedAt(last.event), keys }, index);
}
