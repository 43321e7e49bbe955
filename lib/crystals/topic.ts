import { subjectOf, type Terms } from "../threads/state/subject";

/** How much a term says about a text: more, the rarer it is in the user's history. */
export type Rarity = (term: string) => number;

/** A weight for each term, of unit length. */
export type Topic = ReadonlyMap<string, number>;

/** A lone kanji or a bare number matches by accident more often than a word. */
const WEAK_TERM = 0.5;

export function topicOf(texts: readonly string[], rarity: Rarity, more: readonly string[] = []): Topic {
  const counts = new Map<string, number>();
  for (const term of [...texts.flatMap((text) => [...subjectOf(text)]), ...more])
    counts.set(term, (counts.get(term) ?? 0) + 1);
  const weights = [...counts].map(
    ([term, count]) => [term, (1 + Math.log(count)) * rarity(term) * (/^.$|^\d+$/.test(term) ? WEAK_TERM : 1)] as const,
  );
  const length = Math.hypot(...weights.map(([, weight]) => weight)) || 1;
  return new Map(weights.map(([term, weight]) => [term, weight / length]));
}

/** The cosine of two topics. */
export function overlap(a: Topic, b: Topic): number {
  let sum = 0;
  for (const [term, weight] of a) sum += weight * (b.get(term) ?? 0);
  return sum;
}

export const mainTerms = (topic: Topic, most: number): string[] =>
  highest([...topic], ([, weight]) => weight, most).map(([term]) => term);

export const termsIn = (said: readonly { text: string }[]): Terms =>
  new Set(said.flatMap(({ text }) => [...subjectOf(text)]));

/** The items that score most, the earlier among equals. */
export const highest = <Item>(items: readonly Item[], score: (item: Item) => number, most = items.length): Item[] =>
  items
    .map((item) => ({ item, value: score(item) }))
    .sort((a, b) => b.value - a.value)
    .slice(0, most)
    .map(({ item }) => item);
