import { db, putMeta, readMeta } from "../store/database";
import { type Formed, STAGES } from "../store/formation";
import { reweigh } from "./memories/weigh";
import { queue, queueRechecks } from "./queue";
import { retitleBereft } from "./staleness/bereft";
import { doubtCompleted } from "./staleness/changed-source";

/** Raise this when memories, edges or clusters change, and every store makes them anew. */
export const FORMATION_VERSION = 1;

const WEEK_MS = 7 * 24 * 60 * 60_000;
/** A weekly review looks at so many events, going back from where the last one stopped. */
const REVIEWED_A_WEEK = 2000;
const REVISIONS_AT_ONCE = 50;

const isKept = ({ status, reviewedAt, model, proposal }: Formed): boolean =>
  status !== "unreviewed" || reviewedAt !== undefined || Boolean(model ?? proposal?.model);

/** Also the first run, which takes in all that was stored before there were crystals. */
async function rebuild(): Promise<boolean> {
  const version = await readMeta("formationVersion");
  if (version === FORMATION_VERSION) return false;
  if (version !== undefined) {
    // What is cleared here tells which titles to take forgotten words out of.
    if (await followRevisions()) return true;
    await Promise.all([db.memories.clear(), db.edges.clear(), db.distillations.clear()]);
    await db.crystals.filter((crystal) => !isKept(crystal)).delete();
  }
  await queue(STAGES.survey, await db.threads.toCollection().primaryKeys());
  await putMeta("followedRevision", (await db.revisions.toCollection().last())?.serial ?? 0);
  await putMeta("weeklyReview", { at: Date.now() });
  await putMeta("formationVersion", FORMATION_VERSION);
  return true;
}

/** A completed event is distilled again. So are the kin of a forgotten one, which may form a crystal without it. */
export async function followRevisions(): Promise<boolean> {
  const followed = (await readMeta("followedRevision")) ?? 0;
  const revisions = await db.revisions.where("serial").above(followed).limit(REVISIONS_AT_ONCE).toArray();
  for (const { event } of revisions.filter(({ isTextKept }) => !isTextKept)) {
    const row = await db.distillations.get(event);
    if (await db.events.get(event)) {
      await queue(STAGES.distil, [event]);
      await doubtCompleted(event);
    } else if (row) {
      await db.distillations.delete(event);
      await queue(STAGES.distil, row.kin);
      await retitleBereft(row.kin);
    }
  }
  if (revisions.length) await putMeta("followedRevision", revisions.at(-1)?.serial ?? followed);
  return revisions.length > 0;
}

/** Dismissing a crystal, taking that back and accepting a proposal all change which memories are its sources. */
async function followReviews(): Promise<boolean> {
  const since = Math.min((await readMeta("followedReview")) ?? 0, Date.now());
  const reviewed = await db.crystals.where("reviewedAt").aboveOrEqual(since).toArray();
  const changed = reviewed.filter(({ revision, weighed }) => weighed?.revision !== revision);
  for (const crystal of changed) {
    const events = crystal.sources.map(({ event }) => event);
    await db.crystals.put({ ...crystal, weighed: { revision: crystal.revision, events } });
    await reweigh([...events, ...(crystal.weighed?.events ?? [])]);
    await putMeta("followedReview", crystal.reviewedAt ?? since);
  }
  await queueRechecks(changed);
  return changed.length > 0;
}

/** Relates events again, now that later ones are there and words have other weights. It runs whenever it is overdue. */
async function reviewWeekly(): Promise<boolean> {
  const { at = 0, below = Number.POSITIVE_INFINITY } = (await readMeta("weeklyReview")) ?? {};
  if (Math.abs(Date.now() - at) < WEEK_MS) return false;
  const rows = await db.distillations.where("event").below(below).reverse().limit(REVIEWED_A_WEEK).toArray();
  await queue(
    STAGES.distil,
    rows.flatMap(({ event, knownIn }) => (knownIn ? [event] : [])),
  );
  await putMeta("weeklyReview", { at: Date.now(), below: rows[REVIEWED_A_WEEK - 1]?.event });
  return true;
}

/** Turns what has changed elsewhere in the store into jobs. Runs inside `write`, and returns false when nothing has. */
export const keepUp = async (): Promise<boolean> =>
  (await rebuild()) || (await followRevisions()) || (await followReviews()) || reviewWeekly();
