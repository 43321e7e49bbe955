import type { BinaryObject, Container, LoggedEvent } from "../../events/event";
import type { Observation } from "../../events/observation";
import { type Reconciled, reconcile } from "../../events/reconcile";
import { db, putMeta } from "../database";
import { jobsFor, mergeJobs } from "../jobs";
import { type Job, LANES } from "../rows";

/** All that one observation changes in the log. */
export interface Entry extends Reconciled {
  container: Container;
  /** Every event of the container, as it now is. */
  all: LoggedEvent[];
  /** The keys of events whose text stays, but whose time, parent, file or title the search index has to read again. */
  restated: number[];
  objects: BinaryObject[];
  jobs: Job[];
}

const isRestated = (old: LoggedEvent, event: LoggedEvent, isRetitled: boolean): boolean =>
  old.text === event.text &&
  ((isRetitled && event.kind !== "message") ||
    (["at", "timing", "parent", "object"] as const).some((field) => old[field] !== event[field]));

/** Works out an entry, and brings `container` up to date in place. New events are numbered from `firstKey`. */
export function entryFor(
  observation: Observation,
  { container, events: known }: { container: Container; events: LoggedEvent[] },
  { now, firstKey }: { now: number; firstKey: number },
): Entry {
  let nextKey = firstKey;
  const reconciled = reconcile(known, observation, { container, now, nextKey: () => nextKey++ });
  const { added, changed, leaf } = reconciled;

  const before = { leaf: container.leaf, title: container.title };
  const isFresher = observation.origin !== "file";
  container.leaf = leaf;
  container.title =
    (isFresher ? observation.title || container.title : container.title || observation.title) || undefined;
  container.url = isFresher ? (observation.url ?? container.url) : (container.url ?? observation.url);
  container.isChat ||= observation.sightings.some((sighting) => sighting.kind === "message");
  if (isFresher) container.length = observation.length;

  const byKey = new Map([...known, ...changed, ...added].map((event) => [event.key, event]));
  const touched = new Set([...added, ...changed]);
  const objects = (observation.objects ?? []).filter(({ id }) => [...touched].some((event) => event.object === id));
  // Another branch or title changes the thread's state though no event is new.
  const last = byKey.get(leaf ?? -1);
  if (last && (before.leaf !== leaf || before.title !== container.title)) touched.add(last);
  const all = [...byKey.values()];
  const jobs = touched.size ? jobsFor([...touched], all, isFresher ? LANES.live : LANES.history) : [];
  const isRetitled = before.title !== container.title;
  const restated = known.flatMap((old) => (isRestated(old, byKey.get(old.key) ?? old, isRetitled) ? [old.key] : []));
  return { ...reconciled, container, all, restated, objects, jobs };
}

/** Runs inside `write`. The entries are of different containers, in the order of their keys. */
export async function storeEntries(entries: readonly Entry[]): Promise<void> {
  const each = <Row>(rows: (entry: Entry) => Row[]): Row[] => entries.flatMap(rows);
  const [added, completed, jobs] = [each((one) => one.added), each((one) => one.completed), each((one) => one.jobs)];
  const [first, last] = [added[0]?.key ?? Number.POSITIVE_INFINITY, added.at(-1)?.key];
  await Promise.all([
    db.containers.bulkPut(entries.map(({ container }) => container)),
    db.events.bulkAdd(added),
    db.events.bulkPut(each((one) => one.changed)),
    db.objects.bulkPut(each((one) => one.objects)),
    db.meanings.bulkDelete(completed.map((event) => event.key)),
    db.revisions.bulkAdd(completed.map((event) => ({ event: event.key }))),
    db.revisions.bulkAdd(each((one) => one.restated).map((event) => ({ event, isTextKept: true }))),
    db.jobs.bulkPut(jobs.filter(({ event }) => event >= first)),
    mergeJobs(jobs.filter(({ event }) => event < first)),
    last === undefined ? undefined : putMeta("nextEventKey", last + 1),
  ]);
}
