import { db, hasAny, present } from "../store/database";
import { type Formed, STAGES, type Stage } from "../store/formation";
import { runsOf } from "../store/key-runs";

/** Runs inside `write`. A job that is already waiting is not doubled. */
export const queue = (stage: Stage, subjects: readonly (number | string)[]): Promise<unknown> =>
  db.crystalJobs.bulkPut(subjects.map((subject) => ({ stage, subject })));

/** The crystals that have, or are proposed to have, any of these events as a source. */
export async function crystalsOf(events: readonly number[]): Promise<Formed[]> {
  // A first import is distilled whole before there is any.
  if (!(await hasAny(db.crystals))) return [];
  const ids = await Promise.all(
    runsOf(events).map(([first, last]) => db.crystals.where("events").between(first, last, true, true).primaryKeys()),
  );
  return present(await db.crystals.bulkGet([...new Set(ids.flat())]));
}

/** Confirmed crystals go first, and dismissed ones are left alone. */
export async function queueRechecks(crystals: readonly Formed[]): Promise<void> {
  const idsOf = (wanted: Formed["status"]) => crystals.filter(({ status }) => status === wanted).map(({ id }) => id);
  await Promise.all([queue(STAGES.recheckConfirmed, idsOf("confirmed")), queue(STAGES.recheck, idsOf("unreviewed"))]);
}
