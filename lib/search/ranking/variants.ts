import { isCommon, stem } from "../../text/words";
import { BOUNDS, WEIGHTS } from "../weights";

/** The terms of an index. They may be out of scope, or forgotten; `isHeld` knows. */
export interface Vocabulary {
  isHeld(term: string): boolean;
  startingWith(prefix: string): string[];
  /** Those with the same first letter. That is seldom the wrong one, and changing it mostly gives another word. */
  within(edits: number, term: string): string[];
}

/** Numbers, versions and ids that differ by a character are different things. */
const CORRECTABLE = /^[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}ァ-ヶー]{5,}$/u;
const TWO_EDITS_FROM = 9;
const LONGEST_ENDING = 5;
const SHORTEST_STEM = 3;

const swaps = (word: string): string[] =>
  Array.from(word.slice(1), (letter, at) => word.slice(0, at) + letter + word[at] + word.slice(at + 2));

function corrections(word: string, vocabulary: Vocabulary): string[] {
  const term = stem(word);
  if (!CORRECTABLE.test(word) || isCommon(term)) return [];
  const near = (edits: number): string[] =>
    [...new Set([term, word])].flatMap((form) => vocabulary.within(edits, form));
  const closest = [...swaps(word).map(stem), ...near(1)].filter(vocabulary.isHeld);
  return closest.length || term.length < TWO_EDITS_FROM ? closest : near(2);
}

/** The index holds stems, so "configura" has already gone past the "configur" of "configuration". */
function stemsPassed(word: string, vocabulary: Vocabulary): string[] {
  const starts = Array.from({ length: LONGEST_ENDING }, (_, cut) => word.slice(0, -1 - cut));
  const isNear = (start: string): boolean => start.length >= Math.max(SHORTEST_STEM, word.length * 0.6);
  return starts.filter(isNear).filter(vocabulary.isHeld).slice(0, 1);
}

export interface Latitude {
  /** It is being typed, so longer words count even if it is a word itself. */
  isUnfinished: boolean;
  /** If it is no word, it may be the start of one. */
  mayBeStart: boolean;
}

/** The terms that count as a word of the query, each with its weight. A word that the history has is no typo. */
export function variantsOf(word: string, latitude: Latitude, vocabulary: Vocabulary): Map<string, number> {
  const term = stem(word);
  const variants = new Map([[term, 1]]);
  const add = (others: string[], weight: number): void => {
    for (const other of others.sort((a, b) => a.length - b.length || (a < b ? -1 : 1)))
      if (variants.size <= BOUNDS.variants && !variants.has(other) && vocabulary.isHeld(other))
        variants.set(other, weight);
  };
  const isKnown = vocabulary.isHeld(term);
  if (latitude.isUnfinished || (latitude.mayBeStart && !isKnown)) add(vocabulary.startingWith(word), WEIGHTS.prefix);
  if (isKnown || variants.size > 1) return variants;
  add(corrections(word, vocabulary), WEIGHTS.typo);
  if (latitude.isUnfinished) add(stemsPassed(word, vocabulary), WEIGHTS.typo);
  return variants;
}
