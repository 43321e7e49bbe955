import { releaseAnchors } from "./anchors";
import { db, present } from "./database";
import { releaseKnowledge } from "./forgetting/knowledge";
import { requeueThreads } from "./jobs";
import { deleteRuns, getRuns } from "./key-runs";
import { LANES, type Lane } from "./rows";

/** Removes events and all that was derived from them. */
export async function removeEvents(keys: number[], lane: Lane = LANES.live): Promise<void> {
  const threads = new Set(present(await getRuns(db.placements, keys)).map((placement) => placement.thread));
  await db.objects.bulkDelete(present((await getRuns(db.events, keys)).map((event) => event?.object)));
  await releaseAnchors(keys);
  await releaseKnowledge(keys);
  await deleteRuns(db.events, keys);
  await deleteRuns(db.jobs, keys);
  await deleteRuns(db.meanings, keys);
  await deleteRuns(db.readings, keys);
  await db.readings.where("cites").anyOf(keys).delete();
  await db.revisions.bulkAdd(keys.map((event) => ({ event })));
  await requeueThreads([...threads], lane);
}
