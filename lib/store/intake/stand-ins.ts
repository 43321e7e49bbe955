import type { Container } from "../../events/event";
import { loggedExchanges } from "../../events/exchange";
import { match } from "../../events/match";
import type { Observation } from "../../events/observation";
import { rehouse } from "../../events/rehouse";
import { type Stray, strays } from "../../events/whereabouts";
import { correctionsOn, transferAnchors } from "../anchors";
import { db, present } from "../database";
import { enqueue, requeueThreads } from "../jobs";
import { eventsIn } from "../log";
import { followMove } from "../pastes";
import { removeEvents } from "../remove-events";
import { LANES } from "../rows";
import { addClues, candidatesFor, heldBy } from "./clues";

/** What files without ids have stored of a chat that is now seen under its id. */
export async function straysOf(observation: Observation, named: Container | undefined): Promise<Stray[]> {
  const known = named ? await eventsIn(named.key) : [];
  const matches = match(known, observation);
  if (observation.sightings.every((_, index) => matches[index])) return [];
  return strays(observation, known, matches, await candidatesFor(observation, "stand-ins"));
}

/** Moves events from a stand-in to their chat, which the caller stores. A stand-in that is left empty goes. */
export async function bringHome({ from: standIn, events }: Stray, container: Container, now: number): Promise<void> {
  const [from, into] = await Promise.all([heldBy(standIn), heldBy(container)]);
  const { changed, copies } = rehouse(events, from, into, now);
  const corrections = await correctionsOn([...copies.keys()]);
  if (copies.size) await removeEvents([...copies.keys()]);
  await db.events.bulkPut(changed);

  const moved = events.map((event) => event.key).filter((key) => !copies.has(key));
  for (const table of [db.placements, db.readings, db.meanings, db.memories])
    await db.table(table.name).where("event").anyOf(moved).modify({ container: container.key });
  const textOf = new Map([...from.events, ...into.events].map(({ key, text }) => [key, text]));
  const stayed = changed.filter(({ key }) => !moved.includes(key));
  const completed = stayed.filter(({ key, text }) => text !== textOf.get(key)).map(({ key }) => key);
  await db.meanings.bulkDelete(completed);
  await db.revisions.bulkAdd([
    ...[...moved, ...completed].map((event) => ({ event })),
    ...stayed.flatMap(({ key }) => (completed.includes(key) ? [] : [{ event: key, isTextKept: true as const }])),
  ]);
  await db.boundaries.delete(standIn.key);
  await followMove(standIn, container);
  if (events.length === from.events.length) await db.containers.delete(standIn.key);
  if (standIn.standsFor === "chat") container.names.push(...standIn.names);
  container.title ??= standIn.title;

  const all = await eventsIn(container.key);
  addClues(container, loggedExchanges(all));
  const arrived = new Set(changed.map((event) => event.key));
  await enqueue(
    all.filter((event) => arrived.has(event.key)),
    all,
    LANES.history,
  );
  if (!corrections.length) return;
  const placements = present(await db.placements.bulkGet(await transferAnchors(corrections, copies)));
  await requeueThreads([...new Set(placements.map((placement) => placement.thread))], LANES.live);
}
