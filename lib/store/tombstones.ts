import type { Container } from "../events/event";
import { containerName } from "../events/event";
import { type Observation, type Sighting, without } from "../events/observation";
import { letters } from "../text/fold";
import { hash } from "../text/hash";
import { db } from "./database";

const LENGTH = 20;

const ofContainer = (name: string): string => hash(["container", name], LENGTH);

const ofMessage = ({ source, container }: Observation, { actor, ids, idIsSure, text }: Sighting): string =>
  hash(["message", source, container, actor, idIsSure && ids[0] ? ids[0] : letters(text)], LENGTH);

export const buryContainer = (container: Container): Promise<unknown> =>
  db.tombstones.bulkPut(container.names.map((name) => ({ hash: ofContainer(name) })));

export const buryMessages = (observation: Observation, sightings: Sighting[]): Promise<unknown> =>
  db.tombstones.bulkPut(sightings.map((sighting) => ({ hash: ofMessage(observation, sighting) })));

export const isBuried = async (source: string, container: string): Promise<boolean> =>
  (await db.tombstones.get(ofContainer(containerName(source, container)))) !== undefined;

/** An observation without what the user has kept out of the store. */
export async function withoutBuried(observation: Observation): Promise<Observation> {
  if (await isBuried(observation.source, observation.container)) return { ...observation, sightings: [] };
  const found = await db.tombstones.bulkGet(observation.sightings.map((sighting) => ofMessage(observation, sighting)));
  const buried = new Set(observation.sightings.filter((_, index) => found[index]));
  return buried.size ? without(observation, (sighting) => buried.has(sighting)) : observation;
}
