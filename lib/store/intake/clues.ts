import { awaitsId, type Container, namePrefix } from "../../events/event";
import { type Exchange, loggedExchanges, marksOf, sightedExchanges } from "../../events/exchange";
import type { Observation } from "../../events/observation";
import type { Held } from "../../events/whereabouts";
import { hash } from "../../text/hash";
import { db, present } from "../database";
import { eventsIn } from "../log";

/** Of the chats that share a clue, only so many are read, so that a prompt sent daily costs no more. */
const MOST_HOLDERS = 8;

// A chat is indexed by its exchanges only once a file without ids has come for its source. Until then it costs nothing.
const ofSource = (source: string): string => `indexed ${source}`;
const prefix = (isStandIn: boolean): string => (isStandIn ? "?" : "=");
const digest = (source: string, mark: string): string => hash([source, mark], 12);

export const isIndexed = async (source: string): Promise<boolean> =>
  (await db.containers.where("clues").equals(ofSource(source)).limit(1).primaryKeys()).length > 0;

/** Adds to a container's clues those of these exchanges. The caller stores it. */
export function addClues(container: Container, exchanges: Exchange[]): void {
  const { source, standsFor, clues = [] } = container;
  const own = marksOf(exchanges).flatMap((marks) =>
    marks.map((mark) => prefix(Boolean(standsFor)) + digest(source, mark)),
  );
  if (!awaitsId(container)) container.hasLastingId = true;
  container.clues = [...new Set([...clues, ofSource(source), ...own])];
}

export async function indexSource(source: string): Promise<void> {
  const start = namePrefix(source);
  for (const container of await db.containers.where("names").startsWith(start).distinct().toArray()) {
    addClues(container, loggedExchanges(await eventsIn(container.key)));
    await db.containers.put(container);
  }
}

export const heldBy = async (container: Container): Promise<Held> => ({
  container,
  events: await eventsIn(container.key),
});

/** The containers that may hold some of an observation's exchanges. */
export async function candidatesFor(observation: Observation, among: "stand-ins" | "all"): Promise<Held[]> {
  const prefixes = (among === "all" ? [true, false] : [true]).map(prefix);
  const marks = new Set(marksOf(sightedExchanges(observation)).flat());
  const clues = [...marks]
    .map((mark) => digest(observation.source, mark))
    .flatMap((clue) => prefixes.map((start) => start + clue));
  const keys = await Promise.all(
    clues.map((clue) => db.containers.where("clues").equals(clue).limit(MOST_HOLDERS).primaryKeys()),
  );
  return Promise.all(
    present(await db.containers.bulkGet([...new Set(keys.flat())])).map((container) => heldBy(container)),
  );
}
