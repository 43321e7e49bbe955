import { db, hasAny, putMeta, write } from "../../store/database";

/** No release has it, so whatever carries it is made anew. */
const OUTDATED = 0;

/**
 * The `stored` events of an import that was cut off may have been sorted without the rest, which can come before them
 * in time. If they are at least half of the log, all is sorted again. With fewer, years of other history would be
 * taken apart for their sake, and the two parts count as two imports.
 */
export function sortAgain(stored: number): Promise<void> {
  return write(async () => {
    const isMostOfLog = (await db.events.limit(2 * stored + 1).primaryKeys()).length <= 2 * stored;
    if (!isMostOfLog || !(await hasAny(db.placements))) return;
    await Promise.all([putMeta("derivedVersion", OUTDATED), putMeta("formationVersion", OUTDATED)]);
  });
}
