import { clean } from "../../events/clean";
import type { Container, LoggedEvent } from "../../events/event";
import { loggedExchanges } from "../../events/exchange";
import { isUnplaced, isWitnessed, type Observation, type Sighting } from "../../events/observation";
import { replay } from "../../events/provisional";
import { correctionsOn, transferAnchors, twinKeys } from "../anchors";
import { db, hasAny, present, putMeta, readMeta, write } from "../database";
import { buryMessages, withoutBuried } from "../forgetting/tombstones";
import { requeueThreads } from "../jobs";
import { eventsIn, findContainer } from "../log";
import { followMove } from "../pastes";
import { removeEvents } from "../remove-events";
import { LANES } from "../rows";
import { addClues, heldBy, indexSource, isIndexed } from "./clues";
import { destinationOf, destinationsByContent } from "./destination";
import { type Entry, entryFor, storeEntries } from "./entries";
import { logNewcomers, newcomersAmong } from "./newcomers";

export interface Receipt {
  added: number;
  known: number;
  /** Left out because the user forgot them, or sent them while capture was paused. */
  withheld: number;
}

/** The one way into the log: redacts, matches with what is there, stores, and queues the derived work. */
export function intake(observations: readonly Observation[], now: number = Date.now()): Promise<Receipt> {
  const cleaned = observations.map(clean);
  return write(async () => {
    const [hasTombstones, newcomers] = await Promise.all([hasAny(db.tombstones), newcomersAmong(cleaned)]);
    const indexed = new Map<string, boolean>();
    const waiting: Observation[] = [];
    let [added, taken] = [0, 0];
    for (const whole of cleaned) {
      if (waiting.length && !newcomers.has(whole)) added += await logNewcomers(waiting.splice(0), now);
      const observation = hasTombstones ? await withoutBuried(whole) : whole;
      taken += observation.sightings.length;
      if (!observation.sightings.length) continue;
      const { source } = observation;
      const wasIndexed = indexed.get(source) ?? (await isIndexed(source));
      if (!wasIndexed && isUnplaced(observation)) await indexSource(source);
      indexed.set(source, wasIndexed || isUnplaced(observation));
      if (newcomers.has(whole) && !wasIndexed) waiting.push(observation);
      else added += await take(observation, wasIndexed || isUnplaced(observation), now);
    }
    added += await logNewcomers(waiting, now);
    const seen = cleaned.reduce((sum, { sightings }) => sum + sightings.length, 0);
    return { added, known: taken - added, withheld: seen - taken };
  });
}

/** For a page seen while capture is paused. What was said then stays on the page, and must not be taken in later. */
export function withhold(observation: Observation): Promise<unknown> {
  const cleaned = clean(observation);
  return write(async () => {
    const container = await findContainer(observation.source, observation.container);
    const logged = new Set((container ? await eventsIn(container.key) : []).map((event) => event.at));
    const saidNow = cleaned.sightings.filter(
      (sighting) => isWitnessed(sighting) && !logged.has(sighting.time?.at ?? 0),
    );
    await buryMessages(cleaned, saidNow);
    // The last message sent is now one that must not be carried anywhere.
    if (saidNow.some((sighting) => sighting.kind === "message")) await db.meta.delete("lastSent");
  });
}

/** Logs a clean observation that has nothing buried. Runs inside `write`, and gives how many events were added. */
export async function take(
  whole: Observation,
  isIndexed: boolean,
  now: number,
  onLogged?: (sightings: Sighting[], entry: Entry) => void,
): Promise<number> {
  const destinations = isUnplaced(whole)
    ? await destinationsByContent(whole, now)
    : [await destinationOf(whole, isIndexed, now)];
  let added = 0;
  for (const { observation, container, twins = [] } of destinations) {
    for (const twin of twins) await absorb(twin, container, now);
    const entry = await log(observation, container, now, isIndexed);
    onLogged?.(observation.sightings, entry);
    added += entry.added.length;
  }
  return added;
}

/** One chat was stored twice: under a provisional id by the tab that began it, and under its lasting id by another. */
async function absorb(twin: Container, container: Container, now: number): Promise<void> {
  const events = await eventsIn(twin.key);
  const keys = events.map((event) => event.key);
  const corrections = await correctionsOn(keys);
  await removeEvents(keys);
  await db.containers.delete(twin.key);
  await db.boundaries.delete(twin.key);
  await followMove(twin, container);
  container.names.push(...twin.names.filter((name) => !container.names.includes(name)));
  await log(replay(events, container), container, now, false);
  const corrected = await transferAnchors(
    corrections,
    twinKeys(corrections.length ? events : [], await eventsIn(container.key)),
  );
  const threads = present(await db.placements.bulkGet(corrected)).map((placement) => placement.thread);
  await requeueThreads([...new Set(threads)], LANES.live);
}

async function log(observation: Observation, container: Container, now: number, isIndexed: boolean): Promise<Entry> {
  const [held, firstKey = 1] = await Promise.all([heldBy(container), readMeta("nextEventKey")]);
  const entry = entryFor(observation, held, { now, firstKey });
  if (isIndexed && (entry.added.length || entry.changed.length || !container.clues?.length))
    addClues(container, loggedExchanges(entry.all));
  await storeEntries([entry]);
  await noteLastSent(observation, entry.sighted, now);
  return entry;
}

/** Stored with the message itself, so that the handoff survives the worker dying right after. */
async function noteLastSent({ sightings, source }: Observation, sighted: LoggedEvent[], now: number): Promise<void> {
  // A packet sent with no words of the user's leaves only its reply.
  const sent = sighted.findLast((event, index) => {
    const sighting = sightings[index];
    return (
      sighting &&
      isWitnessed(sighting) &&
      event.kind === "message" &&
      event.timing === "witnessed" &&
      (event.actor === "user" || event.carried)
    );
  });
  if (!sent) return;
  const last = await readMeta("lastSent");
  // A time that is yet to come means that the clock was set back, and only the order of the log tells which is later.
  if (!last || (Math.max(sent.at, last.at) > now ? sent.key >= last.event : sent.at >= last.at))
    await putMeta("lastSent", { at: sent.at, source, event: sent.key });
}
