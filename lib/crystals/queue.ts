import { db } from "../store/database";
import { type Formed, STAGES, type Stage } from "../store/formation";

/** Runs inside `write`. A job that is already waiting is not doubled. */
export const queue = (stage: Stage, subjects: readonly (number | string)[]): Promise<unknown> =>
  db.crystalJobs.bulkPut(subjects.map((subject) => ({ stage, subject })));

export const crystalsOf = (events: readonly number[]): Promise<Formed[]> =>
  Promise.all([...new Set(events)].map((event) => db.crystals.where({ events: event }).toArray())).then((found) => [
    ...new Map(found.flat().map((crystal) => [crystal.id, crystal])).values(),
  ]);

/** Confirmed crystals go first, and dismissed ones are left alone. */
export async function queueRechecks(crystals: readonly Formed[]): Promise<void> {
  for (const { id, status } of crystals)
    if (status !== "dismissed") await queue(status === "confirmed" ? STAGES.recheckConfirmed : STAGES.recheck, [id]);
}
