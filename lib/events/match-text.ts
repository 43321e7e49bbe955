import { areApart } from "./align";
import { isNameless, type LoggedEvent } from "./event";
import { groupBy } from "./group-by";
import { isWitnessed, type Observation, type Sighting } from "./observation";
import { resembles } from "./resemblance";

/** Agreement over this many messages in a row settles a match; looking further only costs time. */
const CONVINCING_RUN = 12;
/** A message that agrees only in its place counts in a run of this many. After an edit or a retry, a chat soon differs. */
const RUN_AFTER_MISFIT = 3;

/** What speaks for and against a match by text. */
const EVIDENCE = {
  /** Each message in a row that agrees. */
  message: 2,
  /** Less than two messages, since one that was left out of the log shifts the count. */
  samePosition: 3,
  /** The run ends in two different messages. That may be an edit, but more often it is another "ok". */
  parting: -3,
};

/** How many messages come before each one that is linked all the way to the start of its chat. */
function depths<Item>(after: (item: Item | "root") => Item[]): Map<Item, number> {
  const found = new Map(after("root").map((item) => [item, 0]));
  for (const [item, depth] of found) for (const next of after(item)) found.set(next, depth + 1);
  return found;
}

/** Fills in `matches` for the sightings that no id has named, by their text and that of their neighbours. */
export function matchByText(
  known: readonly LoggedEvent[],
  { sightings, origin, isLoose }: Observation,
  parentOf: (event: LoggedEvent) => LoggedEvent | undefined,
  matches: (LoggedEvent | undefined)[],
): void {
  const claimed = new Set(matches);
  const unclaimed = known.filter((event) => !claimed.has(event));
  const unsure = unclaimed.filter((event) => !event.idIsSure);
  if (!unclaimed.length || (!unsure.length && sightings.every((sighting) => sighting.idIsSure))) return;

  const knownAfter = groupBy(known, (event) => event.parent);
  const sightedAfter = groupBy(sightings.entries(), ([, sighting]) => sighting.parent);
  const knownDepths = depths<number>((key) => (knownAfter.get(key) ?? []).map((event) => event.key));
  const sightedDepths = depths<number>((index) => (sightedAfter.get(index) ?? []).map(([next]) => next));

  // A log's rows have no sure place in the chat, so their times keep one "ok" from another.
  const isRow = (event: LoggedEvent): boolean => isLoose === true || (isNameless(event) && event.timing === "source");
  const fits = (sighting: Sighting, event: LoggedEvent): boolean =>
    !claimed.has(event) &&
    !(sighting.idIsSure && event.idIsSure) &&
    (sighting.position === undefined || event.position === undefined || sighting.position === event.position) &&
    !(sighting.actor === "user" && isRow(event) && areApart(sighting.time, event, true)) &&
    resembles(sighting, origin, event);

  const follows = (event: LoggedEvent | undefined, earlier: LoggedEvent): boolean => {
    let step = event;
    while (step && step !== earlier) step = parentOf(step);
    return step !== undefined;
  };

  /** The events that the nearest matched sightings after this one are. */
  const matchesAfter = (index: number): LoggedEvent[] => {
    const unmatched = [index];
    const found: LoggedEvent[] = [];
    for (const step of unmatched)
      for (const [next] of sightedAfter.get(step) ?? []) {
        const event = matches[next];
        if (event) found.push(event);
        else unmatched.push(next);
      }
    return found;
  };

  const run = (index: number, event: LoggedEvent, length = 1): number => {
    const evidence = length * EVIDENCE.message;
    if (length === CONVINCING_RUN) return evidence;
    const [sighted, children] = [sightedAfter.get(index) ?? [], knownAfter.get(event.key) ?? []];
    for (const [next, sighting] of sighted)
      for (const child of children)
        if (matches[next] ? matches[next] === child : fits(sighting, child)) return run(next, child, length + 1);
    // What comes next is known to be elsewhere in the chat, so this is not the place.
    const isElsewhere = children.length > 0 && sighted.some(([next]) => matches[next]);
    if (isElsewhere || matchesAfter(index).some((later) => follows(event, later))) return Number.NEGATIVE_INFINITY;
    return evidence + (sighted.length && children.length ? EVIDENCE.parting : 0);
  };

  const best = (index: number, sighting: Sighting, events: LoggedEvent[]) => {
    const position = sighting.position ?? sightedDepths.get(index);
    const isThere = (event: LoggedEvent): boolean =>
      position !== undefined && position === (event.position ?? knownDepths.get(event.key));
    return events
      .filter((event) => fits(sighting, event))
      .map((event) => ({
        event,
        evidence: run(index, event) + (isThere(event) ? EVIDENCE.samePosition : 0),
        isExact: Number(event.text === sighting.text),
      }))
      .sort((a, b) => b.evidence - a.evidence || b.isExact - a.isExact || b.event.at - a.event.at)[0];
  };

  /** The events that are where the sighting is, and those that could be. */
  const places = ({ parent, ids, idIsSure }: Sighting): { certain: LoggedEvent[]; possible: LoggedEvent[] } => {
    // In a file even an unsure id tells one event from another.
    if (origin === "file" && !idIsSure && ids.length) return { certain: [], possible: [] };
    const [roots, afterGaps] = [knownAfter.get("root") ?? [], knownAfter.get("gap") ?? []];
    if (parent === "root") return { certain: roots, possible: afterGaps };
    if (typeof parent !== "number") return { certain: [], possible: idIsSure ? unsure : unclaimed };
    return { certain: knownAfter.get(matches[parent]?.key ?? -1) ?? [], possible: afterGaps };
  };

  /** A page and an export can spell a message quite differently. It is known by its place, if what follows agrees. */
  const inItsPlace = (index: number, sighting: Sighting): LoggedEvent | undefined =>
    places(sighting).certain.find(
      (event) =>
        !claimed.has(event) &&
        !(sighting.idIsSure && event.idIsSure) &&
        !isWitnessed(sighting) &&
        event.actor === sighting.actor &&
        (event.origin === "page") !== (origin === "page") &&
        run(index, event) >= RUN_AFTER_MISFIT * EVIDENCE.message,
    );

  // The best-supported matches are made first, so that a lone "ok" can't take the place of one with agreeing neighbours.
  for (let needed = Number.POSITIVE_INFINITY; needed > Number.NEGATIVE_INFINITY; ) {
    let bestLeft = Number.NEGATIVE_INFINITY;
    for (const [index, sighting] of sightings.entries()) {
      if (matches[index]) continue;
      const { certain, possible } = places(sighting);
      const sure = best(index, sighting, certain);
      const found = sure ?? best(index, sighting, possible);
      if (!found) continue;
      if (sure || found.evidence >= needed) {
        matches[index] = found.event;
        claimed.add(found.event);
      } else bestLeft = Math.max(bestLeft, found.evidence);
    }
    needed = bestLeft;
  }
  for (const [index, sighting] of sightings.entries()) {
    if (matches[index]) continue;
    matches[index] = best(index, sighting, places(sighting).certain)?.event ?? inItsPlace(index, sighting);
    claimed.add(matches[index]);
  }
}
