import { containerName } from "../../events/event";
import type { Observation } from "../../events/observation";
import { openingClues } from "../../events/provisional";
import { db, hasAny } from "../database";
import { containerOf, readDating } from "./destination";
import { type Entry, entryFor, storeEntries } from "./entries";

// Most of an import is chats that the store has never met. Those need no reads of their own, and are stored together.

const nameOf = ({ source, container }: Observation): string => containerName(source, container);

/** Those of a file's observations that name a container of which neither the store nor an earlier one knows. */
export async function newcomersAmong(observations: readonly Observation[]): Promise<Set<Observation>> {
  if (observations.some(({ origin, isProvisional }) => origin !== "file" || isProvisional)) return new Set();
  const firsts = [...new Map(observations.toReversed().map((one) => [nameOf(one), one])).values()];
  const mayHaveTwins = await hasAny(db.containers.orderBy("clues"));
  const isKnown = async (observation: Observation): Promise<boolean> => {
    const clues = mayHaveTwins ? openingClues(observation) : [];
    const found = [{ names: nameOf(observation) }, ...clues.map((clue) => ({ clues: clue }))];
    return (await Promise.all(found.map((query) => hasAny(db.containers.where(query))))).includes(true);
  };
  const known = await Promise.all(firsts.map(isKnown));
  return new Set(firsts.filter((_, at) => !known[at]));
}

/** Runs inside `write`, and gives how many events were added. */
export async function logNewcomers(observations: readonly Observation[], now: number): Promise<number> {
  if (!observations.length) return 0;
  const dating = await readDating(now);
  const entries: Entry[] = [];
  let added = 0;
  for (const observation of observations) {
    const firstKey = (dating.nextKey ?? 1) + added;
    const made = containerOf(observation, added ? { ...dating, nextKey: firstKey } : dating);
    const container = { ...made, names: [nameOf(observation)] };
    const entry = entryFor(observation, { container, events: [] }, { now, firstKey });
    entries.push(entry);
    added += entry.added.length;
  }
  await storeEntries(entries);
  return added;
}
