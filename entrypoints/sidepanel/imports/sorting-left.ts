import type { Collection } from "dexie";
import { db } from "@/lib/store/database";
import { STAGES } from "@/lib/store/formation";

/** So few jobs are done before a notice could be read. A captured message may queue one for each event of its thread. */
const FEW = { events: 50, crystalJobs: 500 };

/** The stages towards crystals, as the steps that the user is told of. */
const STEPS = [
  [STAGES.survey, STAGES.survey],
  [STAGES.distil, STAGES.distil],
  [STAGES.recheckConfirmed, STAGES.form],
] as const;

const jobsOf = ([first, last]: (typeof STEPS)[number]) => db.crystalJobs.where(":id").between([first], [last + 1]);

const hasOver = async (count: number, rows: Pick<Collection, "limit">): Promise<boolean> =>
  (await rows.limit(count + 1).primaryKeys()).length > count;

export const hasManyToSort = (): Promise<boolean> => hasOver(FEW.events, db.jobs);

export const hasLongWork = async (): Promise<boolean> =>
  (await hasManyToSort()) || hasOver(FEW.crystalJobs, db.crystalJobs);

/** Step 0 sorts events into threads, and those after it lead to crystals. */
export async function sortingLeft(): Promise<{ step: number; left: number } | undefined> {
  if (await hasManyToSort()) return { step: 0, left: await db.jobs.count() };
  for (const [at, stages] of STEPS.entries()) {
    const left = await jobsOf(stages).count();
    // The few jobs of a captured message don't set the notice back a step.
    if (left > FEW.events) return { step: at + 1, left };
  }
  return undefined;
}
