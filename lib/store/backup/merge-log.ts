import { Conversation } from "../../events/conversation";
import {
  awaitsId,
  type BinaryObject,
  type Container,
  isGuessed,
  isNameless,
  type LoggedEvent,
} from "../../events/event";
import { loggedExchanges } from "../../events/exchange";
import { groupBy } from "../../events/group-by";
import { leaveOut } from "../../events/leave-out";
import type { Observation, Sighting } from "../../events/observation";
import { openingClues, replay } from "../../events/provisional";
import { db, hasAny, present, putMeta, readMeta } from "../database";
import { inheritTombstones, withoutBuried } from "../forgetting/tombstones";
import { addClues, candidatesFor, indexSource, isIndexed } from "../intake/clues";
import { take } from "../intake/intake";
import { jobsFor } from "../jobs";
import { eventsIn } from "../log";
import { LANES } from "../rows";
import type { BackedUpEvent, SavedLog } from "./archive";

/** An event of the backup, and the key that it has here. */
export interface Landed {
  saved: BackedUpEvent;
  key: number;
  isNew: boolean;
}

/** Intake copies sightings, and this field with them. */
type Traced = Sighting & { saved?: BackedUpEvent };

const isOnPage = (container: Container): boolean => awaitsId(container) && !container.standsFor;

/** A saved container as a look at it would show it. */
function observationOf({ container, events }: SavedLog): Observation {
  const { order } = new Conversation(events);
  const byKey = new Map(events.map((event) => [event.key, event]));
  const sightings = replay(events, container).sightings.map((sighting, index): Traced => {
    const saved = byKey.get(order[index]?.key ?? -1);
    if (!saved) return sighting;
    const { at, timing, link, object, awaits } = saved;
    const time = isGuessed(timing) ? undefined : { at, timing };
    const parent = awaits === undefined ? sighting.parent : { id: awaits };
    return { ...sighting, ids: isNameless(saved) ? [] : sighting.ids, time, parent, link, object, saved };
  });
  const { source, id, title, url, standsFor, isSample } = container;
  const leaf = order.findIndex(({ key }) => key === container.leaf);
  return {
    ...{ source, container: id, title, url, isSample, sightings, leaf: leaf < 0 ? undefined : leaf },
    origin: isOnPage(container) ? "page" : "file",
    isProvisional: awaitsId(container) || standsFor !== undefined,
    isLoose: standsFor === "rows",
  };
}

/** Those events that are here just as the backup has them, or fuller. */
function alreadyHeld(events: BackedUpEvent[], held: LoggedEvent[]): Landed[] {
  const named = held.flatMap((event) => [event.id, ...event.aliases].map((id) => ({ id, event })));
  const byId = groupBy(named, ({ id }) => id);
  return events.flatMap((saved) => {
    const twin = byId
      .get(saved.id)
      ?.find(
        ({ event }) =>
          event.actor === saved.actor &&
          event.text.startsWith(saved.text) &&
          event.timing === saved.timing &&
          event.at === saved.at,
      );
    return twin && (twin.event.object || !saved.object) ? [{ saved, key: twin.event.key, isNew: false }] : [];
  });
}

async function withoutForgotten(log: SavedLog, held: Landed[]): Promise<SavedLog> {
  const observation = observationOf(log);
  await inheritTombstones(
    observation,
    log.container.names.map((name) => String(JSON.parse(name)[1])),
  );
  const allowed: Traced[] = (await withoutBuried(observation)).sightings;
  const kept = new Set([...allowed, ...held].map(({ saved }) => saved));
  return leaveOut(log.container, log.events, new Set(log.events.flatMap((one) => (kept.has(one) ? [] : [one.key]))));
}

/** Stores a container that is not here in any form, with all that was known of it. */
async function insert({ container, events }: SavedLog, objects: BinaryObject[]): Promise<Landed[]> {
  const first = (await readMeta("nextEventKey")) ?? 1;
  const keys = new Map(events.map(({ key }, index) => [key, first + index]));
  const rows = events.map(({ thread: _, why: _why, ...event }, index): LoggedEvent => {
    const parent = typeof event.parent === "number" ? (keys.get(event.parent) ?? "previous") : event.parent;
    return { ...event, key: first + index, parent };
  });
  await Promise.all([
    db.containers.add({ ...container, leaf: keys.get(container.leaf ?? -1) }),
    db.events.bulkAdd(rows),
    db.objects.bulkPut(objects),
    db.jobs.bulkPut(jobsFor(rows, rows, LANES.history)),
    putMeta("nextEventKey", first + rows.length),
  ]);
  return events.map((saved, index) => ({ saved, key: first + index, isNew: true }));
}

/** In a file even an unsure id tells two messages apart, but one that another machine made up must not. */
function withoutStrangeIds(observation: Observation, held: LoggedEvent[]): Observation {
  const known = new Set(held.flatMap(({ id, aliases }) => [id, ...aliases]));
  const sightings = observation.sightings.map((sighting) => {
    const { ids, idIsSure, kind } = sighting;
    return idIsSure || kind !== "message" || ids.some((id) => known.has(id)) ? sighting : { ...sighting, ids: [] };
  });
  return { ...observation, sightings };
}

/** Matches events with those that are here, as for any import. */
async function reconciled(observation: Observation, indexed: boolean): Promise<Landed[]> {
  const [landed, rows]: [Landed[], LoggedEvent[]] = [[], []];
  await take(observation, indexed, Date.now(), (sightings: Traced[], { sighted, added }) => {
    const fresh = new Set(added);
    for (const [index, event] of sighted.entries()) {
      const saved = sightings[index]?.saved;
      if (!saved) continue;
      const isNew = fresh.delete(event);
      landed.push({ saved, key: event.key, isNew });
      if (isNew) rows.push({ ...event, origin: saved.origin, seenAt: saved.seenAt });
    }
  });
  await db.events.bulkPut(rows);
  return landed;
}

/** Takes a backup's containers into the log, one by one. */
export class LogMerger {
  /** The backup's own containers are known to be apart, however alike. */
  readonly #inserted = new Set<string>();
  readonly #indexed = new Map<string, boolean>();
  #wasEmpty?: boolean;

  /** Runs inside `write`. Events that are not among the results were forgotten here. */
  async merge(whole: SavedLog, objects: Map<string, BinaryObject>): Promise<Landed[]> {
    this.#wasEmpty ??= !(await hasAny(db.containers));
    const { names } = whole.container;
    const own = present(await Promise.all(names.toReversed().map((name) => db.containers.get({ names: name }))))[0];
    const ownEvents = own ? await eventsIn(own.key) : [];
    const held = alreadyHeld(whole.events, ownEvents);
    if (held.length === whole.events.length) return held;
    const log = (await hasAny(db.tombstones)) ? await withoutForgotten(whole, held) : whole;
    if (held.length === log.events.length) return held;

    const { container, events } = log;
    const indexed = await this.index(container);
    const wanted = present(events.map(({ object }) => objects.get(object ?? "")));
    if (own || (await db.containers.get(container.key)) || (!this.#wasEmpty && (await this.hasTwin(log, indexed))))
      return reconciled({ ...withoutStrangeIds(await this.aimed(log, own), ownEvents), objects: wanted }, indexed);
    if (indexed) addClues(container, loggedExchanges(events));
    this.#inserted.add(container.key);
    return insert(log, wanted);
  }

  /** A source is indexed whole or not at all, and is so if it was on either side. */
  private async index({ source, clues, standsFor, hasLastingId }: Container): Promise<boolean> {
    const was = this.#indexed.get(source) ?? (await isIndexed(source));
    const is = was || Boolean(standsFor || hasLastingId || (clues && !this.#wasEmpty));
    if (is && !was) await indexSource(source);
    this.#indexed.set(source, is);
    return is;
  }

  private async hasTwin(log: SavedLog, indexed: boolean): Promise<boolean> {
    const observation = observationOf(log);
    const opened = await Promise.all(
      openingClues(observation).map((clues) => db.containers.where({ clues }).primaryKeys()),
    );
    const alike = indexed ? await candidatesFor(observation, observation.isProvisional ? "all" : "stand-ins") : [];
    return [...opened.flat(), ...alike.map(({ container }) => container.key)].some((key) => !this.#inserted.has(key));
  }

  /** The observation by which intake finds `own`, though the two sides know it by different ids. */
  private async aimed(log: SavedLog, own: Container | undefined): Promise<Observation> {
    const [observation, { container }] = [observationOf(log), log];
    if (!own || container.standsFor) return { ...observation, origin: "file" };
    const forgottenTo = Math.max(own.forgottenTo ?? 0, container.forgottenTo ?? 0) || undefined;
    await db.containers.put({ ...own, forgottenTo, names: [...new Set([...own.names, ...container.names])] });
    if (!isOnPage(container)) return observation;
    // What a page shows outranks what is stored, which an old backup must not.
    return { ...observation, title: own.title ?? container.title, url: own.url, length: own.length, leaf: undefined };
  }
}
