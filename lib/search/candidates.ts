import { cosine, type Vector } from "../threads/vectors";
import type { Entry } from "./corpus";
import type { CrystalShelf } from "./crystal-shelf";
import { keywordScores } from "./keyword-scores";
import type { Match, Occurrence } from "./matches";
import type { Query } from "./query";
import type { SearchedCrystal } from "./request";
import type { View } from "./view";
import { BOUNDS, WEIGHTS } from "./weights";

/** What happened is often told of in the days after. */
const TOLD_WITHIN_MS = 7 * 24 * 3_600_000;

/** How much of a query a text holds: some of it, every word, or the words as they were typed. */
export const FIT = { loose: 0, everyWord: 1, verbatim: 2 } as const;

export interface Candidate<Item> {
  item: Item;
  /** About 1 for the best. */
  score: number;
  fit: (typeof FIT)[keyof typeof FIT];
}

export interface Candidates {
  events: Candidate<Entry>[];
  crystals: Candidate<SearchedCrystal>[];
}

/** What finds results besides the query's own words. */
interface Leads {
  related?: readonly Match[];
  vector?: Vector;
}

function fitOf(matches: readonly Match[], occurrenceIn: (match: Match) => Occurrence | undefined): 0 | 1 {
  return matches.every((match) => occurrenceIn(match)?.isLiteral) ? FIT.everyWord : FIT.loose;
}

function circumstances({ actor, at, isDated }: Entry, { time, asksForReply, isSentence }: Query): number {
  const isThen = time && isDated && at >= time.from && at < time.to + TOLD_WITHIN_MS;
  const reply = isSentence ? WEIGHTS.replyToQuestion : WEIGHTS.reply;
  return (actor === "assistant" && !asksForReply ? reply : 1) * (isThen ? 1 + WEIGHTS.namedTime : 1);
}

/** A page's vector is of its title too. */
function cosinesOf(entries: Iterable<Entry>, view: View, vector: Vector): Map<Entry, number> {
  const cosines = new Map<Entry, number>();
  for (const entry of entries)
    if (entry.vector && (entry.kind === "message" || view.showsTitleOf(entry)))
      cosines.set(
        entry,
        Math.max(0, cosine(vector, entry.vector)) * Math.min(1, entry.length / WEIGHTS.wordsOfMeaning),
      );
  return cosines;
}

/** Everything that matches by its words or its meaning, scored from the index alone. */
export function candidatesOf(
  query: Query,
  matches: readonly Match[],
  view: View,
  { related = [], vector }: Leads = {},
): Candidates {
  const scores = keywordScores([...matches, ...related], view);
  let best = 0;
  for (const score of (scores.events.size ? scores.events : scores.crystals).values()) best = Math.max(best, score);
  const considered = new Set([...scores.events.keys(), ...(vector ? view.entries.slice(-BOUNDS.vectors) : [])]);
  const cosines = vector ? cosinesOf(considered, view, vector) : new Map<Entry, number>();
  // Where there is no vector, as for a crystal or an event that is waiting for one, the keywords speak for it.
  let closest = 0;
  for (const likeness of cosines.values()) closest = Math.max(closest, likeness);
  const fused = (keywords: number, likeness = closest * (keywords / (best || 1))): number =>
    keywords / (best || 1) + WEIGHTS.meaning * likeness;

  const events: Candidate<Entry>[] = [];
  for (const entry of considered) {
    const [keywords = 0, likeness] = [scores.events.get(entry), cosines.get(entry)];
    // Whoever types a few words expects to see one of them. An answer to a question needn't have any.
    const isWorded = query.isSentence ? keywords > 0 : matches.some((match) => match.events.has(entry));
    if (!isWorded && (likeness ?? 0) < WEIGHTS.leastCosine) continue;
    const fit = fitOf(matches, (match) => match.events.get(entry));
    events.push({ item: entry, score: fused(keywords, likeness) * circumstances(entry, query), fit });
  }
  const worded = [...scores.crystals].filter(([shelved]) => matches.some((match) => match.crystals.has(shelved)));
  const crystals = worded.map(([shelved, keywords]) => ({
    item: shelved.crystal,
    score: fused(keywords),
    fit: fitOf(matches, (match) => match.crystals.get(shelved)),
  }));
  return { events, crystals };
}

/** For a query without a word to look up: everything, the latest first. */
export function everything(view: View, shelf: CrystalShelf): Candidates {
  const times = [...view.entries, ...shelf.all.map(({ crystal }) => crystal)].map(({ at }) => at);
  const latest = times.reduce((a, b) => Math.max(a, b), 0);
  const candidate = <Item extends { at: number }>(item: Item): Candidate<Item> => ({
    item,
    score: 1 / (1 + (latest - item.at) / TOLD_WITHIN_MS),
    fit: FIT.loose,
  });
  return { events: view.entries.map(candidate), crystals: shelf.all.map(({ crystal }) => candidate(crystal)) };
}
