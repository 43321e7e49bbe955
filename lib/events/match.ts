import type { LoggedEvent } from "./event";
import { groupBy } from "./group-by";
import type { Observation, Sighting } from "./observation";
import { resembles } from "./resemblance";

/** Agreement over this many messages in a row settles a match; looking further only costs time. */
const CONVINCING_RUN = 6;

/**
 * Finds the logged event, if any, that each sighting is. Ids decide where they can be trusted.
 * Otherwise a message is known by its text together with its neighbours, since "ok" is said many times.
 */
export function match(known: readonly LoggedEvent[], { sightings, origin }: Observation): (LoggedEvent | undefined)[] {
  const byId = new Map<string, LoggedEvent[]>();
  for (const event of known)
    for (const id of [event.id, ...event.aliases]) byId.set(id, [...(byId.get(id) ?? []), event]);

  const matches = sightings.map((sighting) => {
    const named = sighting.idIsSure ? byId.get(sighting.ids[0] ?? "")?.[0] : undefined;
    return (
      named ?? sighting.ids.flatMap((id) => byId.get(id) ?? []).find((event) => resembles(sighting, origin, event))
    );
  });

  const claimed = new Set(matches);
  const unclaimed = known.filter((event) => !claimed.has(event));
  const unsure = unclaimed.filter((event) => !event.idIsSure);
  if (!unclaimed.length || (!unsure.length && sightings.every((sighting) => sighting.idIsSure))) return matches;

  const knownAfter = groupBy(known, (event) => event.parent);
  const sightedAfter = groupBy(sightings.entries(), ([, sighting]) => sighting.parent);

  const fits = (sighting: Sighting, event: LoggedEvent): boolean =>
    !claimed.has(event) &&
    !(sighting.idIsSure && event.idIsSure) &&
    (sighting.position === undefined || event.position === undefined || sighting.position === event.position) &&
    resembles(sighting, origin, event);

  const run = (index: number, event: LoggedEvent, length = 1): number => {
    if (length === CONVINCING_RUN) return length;
    for (const [next, sighting] of sightedAfter.get(index) ?? [])
      for (const child of knownAfter.get(event.key) ?? [])
        if (matches[next] ? matches[next] === child : fits(sighting, child)) return run(next, child, length + 1);
    return length;
  };

  /** The events that are where the sighting is, and those that could be. */
  const places = ({ parent, idIsSure }: Sighting): { certain: LoggedEvent[]; possible: LoggedEvent[] } => {
    const [roots, afterGaps] = [knownAfter.get("root") ?? [], knownAfter.get("gap") ?? []];
    if (parent === "root") return { certain: roots, possible: afterGaps };
    if (typeof parent !== "number") return { certain: [], possible: idIsSure ? unsure : unclaimed };
    return { certain: knownAfter.get(matches[parent]?.key ?? -1) ?? [], possible: afterGaps };
  };

  // A message that stands alone is matched last, so that it can't take the place of one with agreeing neighbours.
  for (const shortestRun of [2, 1]) {
    for (const [index, sighting] of sightings.entries()) {
      if (matches[index]) continue;
      const best = (events: LoggedEvent[], shortest: number): LoggedEvent | undefined =>
        events
          .filter((event) => fits(sighting, event))
          .map((event) => ({ event, run: run(index, event), isExact: Number(event.text === sighting.text) }))
          .filter((candidate) => candidate.run >= shortest)
          .sort((a, b) => b.run - a.run || b.isExact - a.isExact || b.event.at - a.event.at)[0]?.event;
      const { certain, possible } = places(sighting);
      matches[index] = best(certain, 1) ?? best(possible, shortestRun);
      claimed.add(matches[index]);
    }
  }
  return matches;
}
