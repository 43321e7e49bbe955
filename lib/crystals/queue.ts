import { db, present } from "../store/database";
import { type Formed, STAGES, type Stage } from "../store/formation";

/** Runs inside `write`. A job that is already waiting is not doubled. */
export const queue = (stage: Stage, subjects: readonly (number | string)[]): Promise<unknown> =>
  db.crystalJobs.bulkPut(subjects.map((subject) => ({ stage, subject })));

/** The crystals that have, or are proposed to have, any of these events as a source. */
export async function crystalsOf(events: readonly number[]): Promise<Formed[]> {
  const ids = await Promise.all([...new Set(events)].map((event) => db.crystals.where({ events: event }).primaryKeys()));
  return present(await db.crystals.bulkGet([...new Set(ids.flat())]));
}

/** Confirmed crystals go first, and dismissed ones are left alone. */
export async function queueRechecks(crystals: readonly Formed[]): Promise<void> {
  for (const { id, status } of crystals)
    if (status !== "dismissed") await queue(status === "confirmed" ? STAGES.recheckConfirmed : STAGES.recheck, [id]);
}
