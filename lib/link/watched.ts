import { clean } from "../events/clean";
import type { Observation } from "../events/observation";
import { readMeta, write } from "../store/database";
import { intake, type Receipt } from "../store/intake";
import { isDuring } from "../store/pauses";
import { buryMessages } from "../store/tombstones";
import type { Watched } from "./requests";

/** The reply to a buried prompt stays out with it. Tombstones keep a later import from bringing either. */
async function buryPaused(observations: readonly Observation[]): Promise<void> {
  const pauses = await readMeta("pauses");
  if (!pauses) return;
  for (const observation of observations.map(clean)) {
    const paused = observation.sightings.filter(
      ({ actor, time }) => actor === "user" && time && isDuring(pauses, time.at),
    );
    if (paused.length) await write(() => buryMessages(observation, paused));
  }
}

/** Takes in what `baton watch` has found, without what was done while Baton was paused. */
export async function takeWatched(found: readonly Watched[]): Promise<Receipt> {
  const observations = found.map((one): Observation => ({ ...one, origin: "file" }));
  await buryPaused(observations);
  return intake(observations);
}
