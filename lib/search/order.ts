import { type Candidate, type Candidates, FIT } from "./candidates";
import type { Query } from "./query";
import type { CrystalHit, Hit } from "./request";
import { WEIGHTS } from "./weights";

/** Puts one result right under another. */
export const JUST_UNDER = 0.99;

/** A sentence has words that its answer needn't have, so there, holding them all gives no precedence. */
export const precedence = ({ fit }: Candidate<unknown>, query: Query): number =>
  query.isSentence && fit === FIT.everyWord ? FIT.loose : fit;

/**
 * Gives scores under which a closer fit always comes first, whatever else speaks for a result. A dismissed crystal has
 * no such precedence, and one that lacks a word of the query stays under every event that has them all.
 */
export function scored({ events, crystals }: Candidates, query: Query): { events: Hit[]; crystals: CrystalHit[] } {
  const reviewed = crystals.map((one) => ({
    ...one,
    score: one.score * WEIGHTS.status[one.item.status],
    fit: one.item.status === "dismissed" ? FIT.loose : one.fit,
  }));
  const all = [...events, ...reviewed];
  const step = all.reduce((most, { score }) => Math.max(most, score), 0);
  const levels = [...new Set(all.map((one) => precedence(one, query)))].sort();
  const scoreOf = (one: Candidate<unknown>): number => one.score + step * levels.indexOf(precedence(one, query));
  const ceiling = events.reduce(
    (least, one) => (one.fit === FIT.loose ? least : Math.min(least, scoreOf(one) * JUST_UNDER)),
    Number.POSITIVE_INFINITY,
  );
  const loose = reviewed.filter(({ fit }) => fit === FIT.loose);
  const lowered = Math.min(1, ceiling / loose.reduce((most, { score }) => Math.max(most, score), 0) || 1);
  return {
    events: events.map((one) => ({ event: one.item.key, score: scoreOf(one) })),
    crystals: reviewed.map((one) => ({
      crystal: one.item.id,
      score: scoreOf(one) * (one.fit === FIT.loose ? lowered : 1),
    })),
  };
}
