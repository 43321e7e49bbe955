import { isCommon, stem } from "../text/words";
import { isAsking } from "./asking-words";
import type { SeenCrystals } from "./crystal-shelf";
import type { Query } from "./query";
import type { Shards } from "./shards";
import { type Vocabulary, variantsOf } from "./variants";
import type { View } from "./view";
import { BOUNDS, WEIGHTS } from "./weights";

/** In the command, a shorter start of a word would match too much. */
const SHORTEST_START = 4;
/** Kanji come from the input method as whole words: the 先 of 保存先 is not the start of 先月. */
const ENDS_IN_COMPOUND = /\p{Script=Han}{2}$/u;

/** The texts that have a word: events by their keys, or crystals by their places. */
export interface Occurrences {
  ids: number[];
  /** BM25's share for how often a text of its length has the word. It is 1 for once in a text of the mean length. */
  strengths: number[];
  /** The first so many have the word itself, and not a correction or a completion. */
  literals: number;
}

/** Where one word of the query occurs. */
export interface Match {
  terms: string[];
  /** For the kind of word that it is. */
  weight: number;
  events: Occurrences;
  crystals: Occurrences;
}

export const rarity = (holders: number, all: number): number => Math.log(1 + (all - holders + 0.5) / (holders + 0.5));

export function saturated(count: number, relativeLength = 1): number {
  const { saturation, length } = WEIGHTS;
  return (count * (saturation + 1)) / (count + saturation * (1 - length + length * relativeLength));
}

type Lookup = (term: string) => Occurrences;

function occurrencesOf(variants: Map<string, number>, lookUp: Lookup): Occurrences {
  const [term = "", ...others] = variants.keys();
  const literal = lookUp(term);
  if (!others.length) return literal;
  const strengths = new Map<number, number>();
  for (const [variant, weight] of variants) {
    const found = lookUp(variant);
    found.ids.forEach((id, at) => {
      strengths.set(id, Math.max(strengths.get(id) ?? 0, weight * (found.strengths[at] ?? 0)));
    });
  }
  return { ids: [...strengths.keys()], strengths: [...strengths.values()], literals: literal.literals };
}

/** Looks a term up, once, in the texts that are shown. */
function lookupIn<Item extends { length: number }>(
  keywords: Shards,
  shown: readonly (Item | undefined)[],
  meanLength: number,
  showsTitle: (item: Item) => boolean,
): Lookup {
  const known = new Map<string, Occurrences>();
  const look: Lookup = (term) => {
    const [ids, strengths]: [number[], number[]] = [[], []];
    keywords.occurrences(term, (id, inText, inTitle) => {
      const item = shown[id];
      const count = inTitle && item && showsTitle(item) ? inText + inTitle * WEIGHTS.title : inText;
      if (!item || !count) return;
      ids.push(id);
      strengths.push(saturated(count, item.length / meanLength));
    });
    return { ids, strengths, literals: ids.length };
  };
  return (term) => {
    const found = known.get(term) ?? look(term);
    known.set(term, found);
    return found;
  };
}

function weightOf(term: string, { isSentence }: Query): number {
  if (isSentence && isAsking(term)) return WEIGHTS.askingWord;
  return isCommon(term) ? WEIGHTS.commonWord : 1;
}

/** Looks terms up, each once, in what one reader sees. */
export class Matcher implements Vocabulary {
  private readonly inEvents: Lookup;
  private readonly inCrystals: Lookup;

  constructor(
    readonly view: View,
    private readonly crystals: SeenCrystals,
  ) {
    const cards = crystals.cards.filter((card) => card !== undefined);
    const crystalLength = cards.reduce((sum, { length }) => sum + length, 0) / cards.length || 1;
    this.inEvents = lookupIn(view.corpus.keywords, view.entries, view.meanLength, (entry) => view.showsTitleOf(entry));
    this.inCrystals = lookupIn(crystals.keywords, crystals.cards, crystalLength, () => true);
  }

  isHeld = (term: string): boolean => this.inEvents(term).ids.length + this.inCrystals(term).ids.length > 0;

  startingWith(prefix: string): string[] {
    return [this.view.corpus, this.crystals].flatMap(({ keywords }) => keywords.startingWith(prefix));
  }

  within(edits: number, term: string): string[] {
    return [this.view.corpus, this.crystals].flatMap(({ keywords }) => keywords.within(edits, term));
  }

  /** The first variant is the word itself. */
  matchOf(variants: Map<string, number>, weight: number): Match {
    return {
      terms: [...variants.keys()],
      weight,
      events: occurrencesOf(variants, this.inEvents),
      crystals: occurrencesOf(variants, this.inCrystals),
    };
  }

  /** A match for each word of the query, the rarest first. */
  matchesOf(query: Query, isTyping: boolean): Match[] {
    const weighed = [...new Map(query.words.map((word) => [stem(word), word]))]
      .map(([term, word]) => ({ term, word, weight: weightOf(term, query) }))
      .sort((a, b) => b.weight - a.weight);
    const matches = weighed.slice(0, BOUNDS.terms).map(({ term, word, weight }) => {
      const isQuoted = query.phrases.some((phrase) => phrase.includes(word));
      const latitude = {
        isUnfinished: isTyping && query.text.endsWith(word) && !ENDS_IN_COMPOUND.test(query.text),
        mayBeStart: !query.isSentence && word.length >= SHORTEST_START && !/\d/.test(word),
      };
      return this.matchOf(isQuoted ? new Map([[term, 1]]) : variantsOf(word, latitude, this), weight);
    });
    return matches.sort((a, b) => a.events.ids.length - b.events.ids.length);
  }
}
