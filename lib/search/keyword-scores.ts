import type { Entry } from "./corpus";
import type { Shelved } from "./crystal-shelf";
import { type Match, rarity, saturated } from "./matches";
import type { View } from "./view";
import { BOUNDS, WEIGHTS } from "./weights";

export interface Scores {
  events: Map<Entry, number>;
  crystals: Map<Shelved, number>;
}

const add = <Key>(sums: Map<Key, number>, key: Key, value: number): unknown =>
  sums.set(key, (sums.get(key) ?? 0) + value);

/** An answer seldom repeats the words of its question, so a word also counts for the messages around it. */
function spread({ events }: Match, view: View): Map<Entry, number> {
  const strengths = new Map<Entry, number>();
  const raise = (entry: Entry, strength: number): void => {
    if (strength > (strengths.get(entry) ?? 0)) strengths.set(entry, strength);
  };
  const walk = (from: Entry, way: "before" | "after", shares: number[], strength: number): void => {
    let entry: Entry | undefined = from;
    for (const share of shares) {
      entry = entry && view.around(entry)[way];
      if (entry) raise(entry, share * strength);
    }
  };
  for (const [entry, { strength }] of events) {
    walk(entry, "after", WEIGHTS.before, strength);
    walk(entry, "before", WEIGHTS.after, strength);
  }
  for (const [entry, { strength }] of events) {
    const around = strengths.get(entry) ?? 0;
    strengths.set(entry, Math.max(strength, around) + WEIGHTS.both * Math.min(strength, around));
  }
  return strengths;
}

/** BM25, with a share for the words of an event's neighbours and of its container. A crystal is its own container. */
export function keywordScores(matches: readonly Match[], view: View): Scores {
  const scores: Scores = { events: new Map(), crystals: new Map() };
  const containers = new Map<string, number>();
  let postings = 0;
  for (const match of matches) {
    if (postings && postings + match.events.size > BOUNDS.postings) break;
    postings += match.events.size;
    const worth = match.weight * rarity(match.events.size, view.entries.length);
    for (const [entry, strength] of spread(match, view)) add(scores.events, entry, worth * strength);

    const holders = new Map<string, number>();
    for (const { container } of match.events.keys()) add(holders, container, 1);
    const worthAround = WEIGHTS.container * match.weight * rarity(holders.size, view.containers);
    for (const [container, count] of holders) add(containers, container, worthAround * saturated(count));
    for (const [crystal, { strength }] of match.crystals)
      add(scores.crystals, crystal, (worth + worthAround) * strength);
  }
  for (const entry of scores.events.keys()) add(scores.events, entry, containers.get(entry.container) ?? 0);
  return scores;
}
