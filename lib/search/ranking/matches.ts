import { isCommon, stem } from "../../text/words";
import type { SeenCrystals } from "../corpus/crystal-shelf";
import type { View } from "../corpus/view";
import type { Query } from "../query";
import { BOUNDS, WEIGHTS } from "../weights";
import { isAsking } from "./asking-words";
import { Lookup, type Occurrences } from "./lookup";
import { type Vocabulary, variantsOf } from "./variants";

/** In the command, a shorter start of a word would match too much. */
const SHORTEST_START = 4;
/** Kanji come from the input method as whole words: the 先 of 保存先 is not the start of 先月. */
const ENDS_IN_COMPOUND = /\p{Script=Han}{2}$/u;

/** Where one word of the query occurs. */
export interface Match {
  terms: string[];
  /** For the kind of word that it is. */
  weight: number;
  events: Occurrences;
  crystals: Occurrences;
}

function occurrencesOf(variants: Map<string, number>, lookup: Lookup): Occurrences {
  const [term = "", ...others] = variants.keys();
  const literal = lookup.find(term);
  if (!others.length) return literal;
  const strengths = new Map<number, number>();
  for (const [variant, weight] of variants) {
    const found = lookup.find(variant);
    found.ids.forEach((id, at) => {
      strengths.set(id, Math.max(strengths.get(id) ?? 0, weight * (found.strengths[at] ?? 0)));
    });
  }
  return { ids: [...strengths.keys()], strengths: [...strengths.values()], literals: literal.literals };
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
    this.inEvents = new Lookup(view.corpus.keywords, view.lengths, view.meanLength, (key) => {
      const entry = view.entries[key];
      return entry !== undefined && view.showsTitleOf(entry);
    });
    const lengths = crystals.cards.map((card) => card?.length ?? -1);
    this.inCrystals = new Lookup(crystals.keywords, lengths, crystalLength, () => true);
  }

  isHeld = (term: string): boolean => this.inEvents.find(term).ids.length + this.inCrystals.find(term).ids.length > 0;

  /** How many events have a term. */
  holders(term: string): number {
    return this.inEvents.count(term);
  }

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
