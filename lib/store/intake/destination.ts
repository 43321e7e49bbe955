import { awaitsId, type Container, containerName } from "../../events/event";
import { sightedExchanges } from "../../events/exchange";
import type { Observation } from "../../events/observation";
import { openingClues } from "../../events/provisional";
import { chatOf, deal, secondId } from "../../events/whereabouts";
import { hash } from "../../text/hash";
import { db, readMeta } from "../database";
import { findContainer } from "../log";
import { readSettings } from "../settings";
import { addClues, candidatesFor, heldBy } from "./clues";
import { bringHome, straysOf } from "./stand-ins";

/** Undated chats are timed this far apart, so that their messages don't interleave in a listing. */
const UNDATED_SPACING_MS = 10_000;

/** Where an observation, or a part of it, is to be logged. */
export interface Destination {
  observation: Observation;
  container: Container;
  /** Containers that pages stored under provisional ids, and that turn out to be this one. */
  twins?: Container[];
}

/** For an observation from a page, or from a file that names its chat. */
export async function destinationOf(observation: Observation, isIndexed: boolean, now: number): Promise<Destination> {
  const { source, container: id, isProvisional } = observation;
  const name = containerName(source, id);
  const clues = openingClues(observation);
  const named = await findContainer(source, id);
  const twins = clues.length ? await db.containers.where("clues").anyOf(clues).distinct().toArray() : [];
  const strays = isIndexed && !isProvisional && !named?.standsFor ? await straysOf(observation, named) : [];
  const transcript = strays.find(({ from }) => from.standsFor === "chat")?.from;
  const container = named ?? twins[0] ?? transcript ?? (await newContainer(observation, now));
  if (!container.names.includes(name)) container.names.push(name);
  if (!isProvisional && !named?.standsFor && (awaitsId(container) || !named)) {
    container.id = id;
    delete container.clues;
    delete container.standsFor;
  } else if (awaitsId(container)) {
    container.clues = [...new Set([...(container.clues ?? []), ...clues])];
  }
  for (const stray of strays) if (stray.from.key !== container.key) await bringHome(stray, container, now);
  return { observation, container, twins: twins.filter((twin) => twin.key !== container.key) };
}

/** For an observation from a file that does not say which chat it holds. Its source must be indexed. */
export async function destinationsByContent(observation: Observation, now: number): Promise<Destination[]> {
  const named = await findContainer(observation.source, observation.container);
  const candidates = await candidatesFor(observation, "all");
  if (named && !candidates.some(({ container }) => container.key === named.key))
    candidates.unshift(await heldBy(named));

  if (!observation.isLoose) {
    const chat = chatOf(observation, candidates, named)?.container;
    return [
      { observation, container: chat ?? (await standIn(observation, named ? secondId(observation) : undefined, now)) },
    ];
  }
  const { known, rest } = deal(observation, candidates);
  for (const { held, strays } of known) for (const stray of strays) await bringHome(stray, held.container, now);
  const destinations = known.map(({ held, rows }) => ({ observation: rows, container: held.container }));
  if (!rest.rows.sightings.length) return destinations;
  const container = rest.held?.container ?? (await standIn(observation, undefined, now));
  // It is found again by the rows that went elsewhere too, when their chat shows a short one that stayed.
  addClues(container, sightedExchanges(observation));
  return [...destinations, { observation: rest.rows, container }];
}

async function standIn(observation: Observation, otherId: string | undefined, now: number): Promise<Container> {
  const { source, isLoose } = observation;
  const id = otherId ?? observation.container;
  return (
    (await findContainer(source, id)) ?? {
      ...(await newContainer({ ...observation, container: id }, now)),
      names: [containerName(source, id)],
      standsFor: isLoose ? "rows" : "chat",
    }
  );
}

/** What the time of a new container's undated messages is worked out from. */
interface Dating {
  before: number;
  nextKey?: number;
}

export async function readDating(now: number): Promise<Dating> {
  const [{ startedAt = now }, nextKey] = await Promise.all([readSettings(), readMeta("nextEventKey")]);
  return { before: Math.min(startedAt, now), nextKey };
}

const newContainer = async (observation: Observation, now: number): Promise<Container> =>
  containerOf(observation, await readDating(now));

export function containerOf(
  { source, container: id, isProvisional, isSample, sightings }: Observation,
  { before, nextKey = 0 }: Dating,
): Container {
  const prefix =
    source
      .replace(/[^a-z0-9-]/gi, "")
      .replace(/^-+/, "")
      .slice(0, 24) || "source";
  // A listing's undated messages keep the place that they had, rather than moving up to the day of the import.
  const listed = sightings.findLast((sighting) => sighting.time?.timing === "unknown")?.time;
  return {
    key: `${prefix.toLowerCase()}-${hash([source, id], 12)}`,
    source,
    id,
    names: [],
    isChat: false,
    undatedAt: listed ? listed.at + 1 : before - nextKey * UNDATED_SPACING_MS,
    ...(isProvisional && { clues: [] }),
    ...(isSample && { isSample }),
  };
}
