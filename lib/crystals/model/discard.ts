import { db, write } from "../../store/database";
import { discardReadings } from "../../threads/reading/reader";
import { propose } from "../keep";
import { queueRechecks } from "../queue";
import { restoreTypes } from "./offer";
import { takeWritings } from "./writings";

/** Takes out all that any model read, and all that it proposed. A text that the user accepted is theirs, and stays. */
export async function discardModelWork(): Promise<void> {
  await write(async () => {
    for (const { retyped } of await takeWritings()) await restoreTypes(retyped);
    const proposed = await db.crystals.filter(({ proposal }) => proposal?.model !== undefined).toArray();
    for (const crystal of proposed) await propose(crystal, crystal.doubts, undefined);
    // A stale one gets its extract proposed again.
    await queueRechecks(proposed);
  });
  await discardReadings();
}
