import { db, hasAny, readMeta } from "../database";
import { type Coverage, readManifest } from "./database";
import { SHARD_SIZE, shardOf } from "./postings";

/** Fewer changes than this are not worth storing: a first search reads them from the log in some 40 ms. */
export const WORTH_STORING = 128;

/** Where the log ends. */
export interface Ends {
  event: number;
  revision: number;
}

export const lastRevision = async (): Promise<number> => Number((await db.revisions.toCollection().lastKey()) ?? 0);

export async function endsOfLog(): Promise<Ends> {
  const [event, revision] = await Promise.all([db.events.toCollection().lastKey(), lastRevision()]);
  return { event: Number(event ?? 0), revision };
}

/** The keys of a shard that are still to be read are above the first of these, and up to the second. */
export const unreadIn = (shard: number, through: readonly number[], lastEvent: number): [number, number] => [
  Math.max(through[shard] ?? 0, shard * SHARD_SIZE - 1),
  Math.min(lastEvent, (shard + 1) * SHARD_SIZE - 1),
];

/** How many events and revisions an index lacks. */
export function arrearsOf(coverage: Coverage | undefined, ends: Ends): number {
  let arrears = coverage ? ends.revision - coverage.followed : 0;
  for (let shard = 0; shard <= shardOf(ends.event); shard++) {
    const [above, upTo] = unreadIn(shard, coverage?.through ?? [], ends.event);
    arrears += Math.max(0, upTo - above);
  }
  return arrears;
}

/**
 * The crystals' mark, unless work on them is under way. Until that is done, the title of one may still have words of
 * a forgotten source, which must not be stored again.
 */
export async function settledCrystalsMark(): Promise<string | undefined> {
  return db.transaction("r", db.meta, db.revisions, db.crystalJobs, async () => {
    const isFollowed = ((await readMeta("followedRevision")) ?? 0) >= (await lastRevision());
    return isFollowed && !(await hasAny(db.crystalJobs)) ? ((await readMeta("crystalsMark")) ?? "") : undefined;
  });
}

/** Whether the index's worker has enough to store to be started for it. */
export async function isIndexBehind(): Promise<boolean> {
  const [manifest, ends] = await Promise.all([readManifest(), endsOfLog()]);
  if (arrearsOf(manifest, ends) >= WORTH_STORING) return true;
  const mark = manifest && (await settledCrystalsMark());
  return mark !== undefined && mark !== manifest?.crystals;
}
