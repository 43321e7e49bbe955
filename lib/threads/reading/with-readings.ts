import type { LoggedEvent } from "../../events/event";
import type { Closing, Reading, ReadStatement } from "../../store/readings";
import {
  type Evidence,
  evidenceName,
  STATE_LISTS,
  type StateList,
  type StateLists,
  type Statement,
  stateLists,
} from "../../store/statements";
import { affirmedIn, deniedIn, overlap, sharesSubject, subjectOf } from "./wording";

/** Two statements from one event are twins from the first overlap on, and two from different events from the second. */
const TWINS = { inOneEvent: 0.6, apart: 0.8 };
/** What a model adds comes after what the rules found, and is bounded, so it never pushes that out of a packet. */
const MOST_ADDED: Record<StateList, number> = {
  goal: 1,
  decided: 8,
  rejected: 6,
  suggested: 2,
  tried: 5,
  blocked: 3,
  next: 2,
  superseded: 5,
  resolved: 5,
};
/** These go stale without anybody saying so. They last for this many of the user's later events. */
const LASTS: Partial<Record<StateList, number>> = { next: 4, suggested: 4, blocked: 12 };
const CLOSED: Partial<Record<StateList, StateList>> = { decided: "superseded", blocked: "resolved" };

interface Entry {
  list: StateList;
  statement: Statement;
  /** Where its evidence stands among the thread's events. */
  places: number[];
  /** Set on what a model added. */
  quote?: string;
}

const isLater = (a: Entry, b: Entry): boolean => Math.max(...a.places) > Math.max(...b.places);

function isTwin(added: Entry, other: Entry): boolean {
  const [text, otherText] = [added.statement.text, other.statement.text];
  const isOfRules = other.quote === undefined;
  if (!other.places.includes(added.places[0] ?? -1)) {
    const isSameList = other.list === added.list || (isOfRules && other.list === CLOSED[added.list]);
    return isSameList && overlap(text, otherText) >= TWINS.apart;
  }
  // "Postgres, not Mongo" both decides and rejects.
  if (added.list === "rejected" && other.list === "decided") return false;
  return (
    overlap(text, otherText) >= TWINS.inOneEvent || (isOfRules && overlap(added.quote ?? "", otherText) >= TWINS.apart)
  );
}

/** Whether a later statement goes against this one. The model may have missed that, or not have read so far yet. */
function isOvertaken({ list, statement: { text } }: Entry, later: Entry): boolean {
  const laterText = later.statement.text;
  if (later.list !== "decided" && later.list !== "rejected") return false;
  if (list === "suggested") return sharesSubject(text, laterText);
  if (list === "rejected") return later.list === "decided" && affirmedIn(laterText).has(subjectOf(text)[0] ?? "");
  if (list !== "decided") return false;
  const denied = deniedIn(laterText);
  const givenUp = later.list === "rejected" && !denied.size ? new Set(subjectOf(laterText).slice(0, 1)) : denied;
  const chosen = affirmedIn(text);
  return subjectOf(text).some((term) => chosen.has(term) && givenUp.has(term));
}

/**
 * The built-in rules' lists, with what a model read in the thread's `events`, which are in order. Where the two
 * differ the rules stand: a model adds statements, and closes a decision or a blocker, but removes and rewords none.
 */
export function withReadings(
  lists: StateLists,
  readings: readonly Reading[],
  events: readonly LoggedEvent[],
  cite: (event: LoggedEvent) => Evidence,
): StateLists {
  if (!readings.length) return lists;
  const placeOfKey = new Map(events.map(({ key }, place) => [key, place]));
  const placeOfName = new Map(events.map((event, place) => [evidenceName(cite(event)), place]));
  const entries = STATE_LISTS.flatMap((list) =>
    lists[list].map((statement): Entry => {
      return { list, statement, places: statement.evidence.flatMap((one) => placeOfName.get(evidenceName(one)) ?? []) };
    }),
  );

  function add({ list, text, quote, adoptedFrom }: ReadStatement, event: LoggedEvent): void {
    const keys = adoptedFrom === undefined ? [event.key] : [event.key, adoptedFrom];
    const places = keys.flatMap((key) => placeOfKey.get(key) ?? []);
    // The reply may since have been moved to another thread, which its words must not leave.
    if (places.length < keys.length) return;
    const evidence = places.flatMap((place) => events[place] ?? []).map(cite);
    const entry = { list, statement: { text, by: event.actor, evidence }, places, quote };
    if (!entries.some((other) => isTwin(entry, other))) entries.push(entry);
  }

  function close({ event, text }: Closing, place: number): void {
    for (const entry of entries) {
      const isMeant = entry.places.includes(placeOfKey.get(event) ?? -1) && Math.max(...entry.places) < place;
      if (isMeant && overlap(entry.statement.text, text) >= TWINS.apart) entry.list = CLOSED[entry.list] ?? entry.list;
    }
  }

  const byEvent = new Map(readings.map((reading) => [reading.event, reading]));
  events.forEach((event, place) => {
    for (const closing of byEvent.get(event.key)?.closings ?? []) close(closing, place);
    for (const statement of byEvent.get(event.key)?.statements ?? []) add(statement, event);
  });

  const ownPlaces = events.flatMap(({ actor }, place) => (actor === "user" ? [place] : []));
  const isCurrent = (entry: Entry): boolean =>
    ownPlaces.filter((place) => place > Math.max(...entry.places)).length <= (LASTS[entry.list] ?? events.length) &&
    !entries.some((other) => isLater(other, entry) && isOvertaken(entry, other));

  function merged(list: StateList): Statement[] {
    const inList = entries.filter((entry) => entry.list === list);
    const added = inList.filter((entry) => entry.quote !== undefined && isCurrent(entry));
    return [
      ...inList.filter(({ quote }) => quote === undefined),
      ...(list === "goal" ? added : added.toReversed()).slice(0, MOST_ADDED[list]),
    ].map(({ statement }) => statement);
  }
  return stateLists(merged);
}
