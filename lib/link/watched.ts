import { clean } from "../events/clean";
import type { Observation, Sighting } from "../events/observation";
import { readMeta, write } from "../store/database";
import { buryMessages } from "../store/forgetting/tombstones";
import { intake, type Receipt } from "../store/intake/intake";
import { isDuring } from "../store/pauses";
import type { Watched } from "./requests";

/** The reply to a buried prompt stays out with it. Tombstones keep a later import from bringing either. */
async function buryPaused(observations: Observation[]): Promise<Observation[]> {
  const pauses = await readMeta("pauses");
  if (!pauses) return observations;
  const isPaused = ({ actor, time }: Sighting): boolean =>
    actor === "user" && time !== undefined && isDuring(pauses, time.at);
  const touched = new Set(observations.filter(({ sightings }) => sightings.some(isPaused)));
  for (const observation of [...touched].map(clean))
    await write(() => buryMessages(observation, observation.sightings.filter(isPaused)));
  // An agent makes a session's title from its prompts.
  return observations.map((one) => (touched.has(one) ? { ...one, title: undefined } : one));
}

/** Takes in what `baton watch` has found, without what was done while Baton was paused. */
export async function takeWatched(found: readonly Watched[]): Promise<Receipt> {
  return intake(await buryPaused(found.map((one): Observation => ({ ...one, origin: "file" }))));
}
