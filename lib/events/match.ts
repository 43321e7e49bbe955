import type { LoggedEvent } from "./event";
import { matchByExchange } from "./match-exchanges";
import { matchByText } from "./match-text";
import { isWitnessed, type Observation, type Sighting } from "./observation";
import { resembles } from "./resemblance";

type Matches = (LoggedEvent | undefined)[];

/**
 * Finds the logged event, if any, that each sighting is. Ids decide where they can be trusted.
 * Otherwise a message is known by its text together with its neighbours, since "ok" is said many times.
 */
export function match(known: readonly LoggedEvent[], observation: Observation): Matches {
  const byKey = new Map<LoggedEvent["parent"], LoggedEvent>(known.map((event) => [event.key, event]));
  const parentOf = (event: LoggedEvent): LoggedEvent | undefined => byKey.get(event.parent);
  const matches = matchByName(known, observation, parentOf);
  matchByExchange(known, observation, matches);
  matchByText(known, observation, parentOf, matches);
  return matches;
}

/** The moment at which Baton saw a message sent names it as well as an unsure id does. */
function matchByName(
  known: readonly LoggedEvent[],
  { sightings, origin }: Observation,
  parentOf: (event: LoggedEvent) => LoggedEvent | undefined,
): Matches {
  const byName = new Map<string | number, LoggedEvent[]>();
  for (const event of known)
    for (const name of [event.id, ...event.aliases, ...(event.timing === "witnessed" ? [event.at] : [])])
      byName.set(name, [...(byName.get(name) ?? []), event]);
  const named = (name: string | number): LoggedEvent[] => byName.get(name) ?? [];

  const matches: Matches = [];
  // A site that numbers its turns uses the same ids again for an edit and for all that follows it.
  const edited = new Set<Sighting["parent"]>();
  for (const [index, sighting] of sightings.entries()) {
    const { ids, idIsSure, parent, time } = sighting;
    const namesakes = ids.flatMap(named);
    const coevals = time && isWitnessed(sighting) && !idIsSure ? named(time.at) : [];
    const alike = (): LoggedEvent | undefined => {
      const found = [...namesakes, ...coevals].filter((event) => resembles(sighting, origin, event));
      const before = typeof parent === "number" ? matches[parent] : undefined;
      const inPlace = before && found.find((event) => parentOf(event) === before);
      return inPlace ?? (edited.has(parent) ? undefined : found[0]);
    };
    matches[index] = (idIsSure ? named(ids[0] ?? "")[0] : undefined) ?? alike();
    const isEdit = sighting.actor !== "assistant" && namesakes.length > 0;
    if (!matches[index] && (isEdit || edited.has(parent))) edited.add(index);
  }
  return matches;
}
