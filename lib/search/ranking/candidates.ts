import type { Card } from "../../store/search-index/database";
import { cosine, type Vector } from "../../threads/embedder/vectors";
import type { Entry } from "../corpus/corpus";
import type { SeenCrystals } from "../corpus/crystal-shelf";
import type { View } from "../corpus/view";
import type { Query } from "../query";
import { BOUNDS, WEIGHTS } from "../weights";
import type { KeywordScores } from "./keyword-scores";
import type { Occurrences } from "./lookup";
import type { Match } from "./matches";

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

/** Events may be most of the history, so a candidate is made only when it is asked for. */
export interface Candidates {
  /** Of all the events that may be candidates. */
  keys: readonly number[];
  /** It may be left out if it is sure to come after `rival`. */
  event(key: number, rival?: Candidate<Entry>): Candidate<Entry> | undefined;
  crystals: Candidate<Card>[];
}

/** The words of a query in what one reader sees. */
export interface Matched {
  query: Query;
  view: View;
  crystals: SeenCrystals;
  matches: readonly Match[];
  scores: KeywordScores;
}

/** Gives the fit of a text by its id, or nothing if it has no word of the query. */
function fitsOf(words: readonly Occurrences[], size: number): (id: number) => 0 | 1 | undefined {
  // For a text with any word, one more than the number that it has literally.
  const held = new Uint8Array(size);
  for (const { ids, literals } of words)
    ids.forEach((id, at) => {
      held[id] = (held[id] || 1) + Number(at < literals);
    });
  return (id) => (held[id] ? (held[id] > words.length ? FIT.everyWord : FIT.loose) : undefined);
}

function circumstances({ at, traits }: Entry, { time, asksForReply, isSentence }: Query): number {
  const isThen = time && traits.isDated && at >= time.from && at < time.to + TOLD_WITHIN_MS;
  const reply = isSentence ? WEIGHTS.replyToQuestion : WEIGHTS.reply;
  return (traits.actor === "assistant" && !asksForReply ? reply : 1) * (isThen ? 1 + WEIGHTS.namedTime : 1);
}

/** A page's vector is of its title too. */
function cosinesOf(keys: readonly number[], view: View, vector: Vector): Map<number, number> {
  const cosines = new Map<number, number>();
  for (const key of keys) {
    const entry = view.entries[key];
    if (entry?.vector && (entry.traits.kind === "message" || view.showsTitleOf(entry)))
      cosines.set(key, Math.max(0, cosine(vector, entry.vector)) * Math.min(1, entry.length / WEIGHTS.wordsOfMeaning));
  }
  return cosines;
}

/** Everything that matches by its words or its meaning, scored from the index alone. It holds until `scores` change. */
export function candidatesOf({ query, view, crystals, matches, scores }: Matched, vector?: Vector): Candidates {
  let best = 0;
  for (const key of scores.keys) best = Math.max(best, scores.of(key));
  if (!scores.keys.length) for (const score of scores.crystals.values()) best = Math.max(best, score);
  const latest = vector ? view.latest(BOUNDS.vectors).map(({ key }) => key) : [];
  const keys = vector ? scores.keys.concat(latest.filter((key) => !scores.of(key))) : scores.keys;
  const cosines = vector && cosinesOf(keys, view, vector);
  // Where there is no vector, as for a crystal or an event that is waiting for one, the keywords speak for it.
  let closest = 0;
  for (const likeness of cosines?.values() ?? []) closest = Math.max(closest, likeness);
  const fused = (keywords: number, likeness = closest * (keywords / (best || 1))): number =>
    keywords / (best || 1) + WEIGHTS.meaning * likeness;

  const [inEvents, inCrystals] = [matches.map(({ events }) => events), matches.map((match) => match.crystals)];
  const [eventFit, crystalFit] = [fitsOf(inEvents, view.entries.length), fitsOf(inCrystals, crystals.cards.length)];
  const mostRaised = query.time ? 1 + WEIGHTS.namedTime : 1;
  return {
    keys,
    event(key, rival) {
      const keywords = scores.of(key);
      const likeness = cosines?.get(key);
      const fit = eventFit(key);
      const score = fused(keywords, likeness);
      const mayFitBetter = !query.isSentence && fit === FIT.everyWord && rival?.fit === FIT.loose;
      if (rival && !mayFitBetter && score * mostRaised < rival.score) return undefined;
      const item = view.entries[key];
      // Whoever types a few words expects to see one of them. An answer to a question needn't have any.
      const isWorded = keywords > 0 && (query.isSentence || fit !== undefined);
      if (!item || (!isWorded && (likeness ?? 0) < WEIGHTS.leastCosine)) return undefined;
      return { item, score: score * circumstances(item, query), fit: fit ?? FIT.loose };
    },
    crystals: [...scores.crystals].flatMap(([place, keywords]) => {
      const [item, fit] = [crystals.cards[place], crystalFit(place)];
      return item && fit !== undefined ? [{ item, score: fused(keywords), fit }] : [];
    }),
  };
}

/** For a query without a word to look up: everything, the latest first. */
export function everything(view: View, crystals: SeenCrystals): Candidates {
  const [entries, cards] = [view.latest(view.count), crystals.cards.filter((card) => card !== undefined)];
  const latest = [...entries, ...cards].reduce((most, { at }) => Math.max(most, at), 0);
  const candidate = <Item extends { at: number }>(item: Item): Candidate<Item> => ({
    item,
    score: 1 / (1 + (latest - item.at) / TOLD_WITHIN_MS),
    fit: FIT.loose,
  });
  return {
    keys: entries.map(({ key }) => key),
    event(key) {
      const entry = view.entries[key];
      return entry && candidate(entry);
    },
    crystals: cards.map(candidate),
  };
}
