import { isCommon, stem } from "../../text/words";
import type { Entry } from "../corpus/corpus";
import { indexWords } from "../corpus/index-terms";
import { STORED } from "../corpus/shelves";
import { FEEDBACK, WEIGHTS } from "../weights";
import { rarity } from "./bm25";
import type { Candidate } from "./candidates";
import type { Match, Matcher } from "./matches";

/**
 * Pseudo-relevance feedback: the rare words that several of a question's best results share are most likely those of
 * its subject, and so find what was said about it in other words.
 */
export async function feedbackMatches(
  best: readonly Candidate<Entry>[],
  asked: ReadonlySet<string>,
  matcher: Matcher,
): Promise<Match[]> {
  const holders = new Map<string, number>();
  for (const { text } of await STORED.documents(best.map(({ item }) => item.key)))
    for (const term of new Set(indexWords(text.slice(0, FEEDBACK.characters)).map(stem)))
      if (!asked.has(term) && !isCommon(term)) holders.set(term, (holders.get(term) ?? 0) + 1);
  return [...holders]
    .filter(([, count]) => count > 1)
    .sort(([, a], [, b]) => b - a)
    .slice(0, FEEDBACK.considered)
    .map(([term, count]) => ({ term, weight: (WEIGHTS.feedback * count) / FEEDBACK.events }))
    .map((one) => ({ ...one, worth: one.weight * rarity(matcher.holders(one.term), matcher.view.count) }))
    .sort((a, b) => b.worth - a.worth)
    .slice(0, FEEDBACK.terms)
    .map(({ term, weight }) => matcher.matchOf(new Map([[term, 1]]), weight));
}
