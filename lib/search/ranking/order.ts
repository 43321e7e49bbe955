import type { Card } from "../../store/search-index/database";
import type { Entry } from "../corpus/corpus";
import type { Query } from "../query";
import type { CrystalHit, Hit } from "../request";
import { WEIGHTS } from "../weights";
import { type Candidate, FIT } from "./candidates";

/** Puts one result right under another. */
export const JUST_UNDER = 0.99;

/** A sentence has words that its answer needn't have, so there, holding them all gives no precedence. */
export const precedence = ({ fit }: Candidate<unknown>, query: Query): number =>
  query.isSentence && fit === FIT.everyWord ? FIT.loose : fit;

export const reviewed = ({ item, score, fit }: Candidate<Card>): Candidate<Card> => ({
  item,
  score: score * WEIGHTS.status[item.status],
  fit: item.status === "dismissed" ? FIT.loose : fit,
});

/**
 * Gives scores under which a closer fit always comes first, whatever else speaks for a result. A dismissed crystal has
 * no such precedence, and one that lacks a word of the query stays under every event that has them all.
 */
export function scored(
  events: Candidate<Entry>[],
  crystals: Candidate<Card>[],
  query: Query,
): { events: Hit[]; crystals: CrystalHit[] } {
  const weighed = crystals.map(reviewed);
  const all = [...events, ...weighed];
  const step = all.reduce((most, { score }) => Math.max(most, score), 0);
  const levels = [...new Set(all.map((one) => precedence(one, query)))].sort();
  const scoreOf = (one: Candidate<unknown>): number => one.score + step * levels.indexOf(precedence(one, query));
  const ceiling = events.reduce(
    (least, one) => (one.fit === FIT.loose ? least : Math.min(least, scoreOf(one) * JUST_UNDER)),
    Number.POSITIVE_INFINITY,
  );
  const loose = weighed.filter(({ fit }) => fit === FIT.loose);
  const lowered = Math.min(1, ceiling / loose.reduce((most, { score }) => Math.max(most, score), 0) || 1);
  return {
    events: events.map((one) => ({ event: one.item.key, score: scoreOf(one) })),
    crystals: weighed.map((one) => ({
      crystal: one.item.id,
      score: scoreOf(one) * (one.fit === FIT.loose ? lowered : 1),
    })),
  };
}
