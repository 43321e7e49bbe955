import { stemmer } from "stemmer";
import { fold, isAscii } from "./fold";
import { english } from "./languages/en";
import { japanese } from "./languages/ja";
import { lazy } from "./lazy";

const VOCABULARIES = [english, japanese];
export const UNSPACED = String.raw`\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}ー\p{Script=Thai}`;
const RUN = new RegExp(`([${UNSPACED}]+)|(?:(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}])+(?:'[a-z]{1,2}\\b)?`, "gu");
const ASCII_RUN = /[a-z\d]+(?:'[a-z]{1,2}\b)?/g;
const SHORT_HIRAGANA = /^[\p{Script=Hiragana}ー]{1,3}$/u;
const LONGEST_WORD = 40;
/** Segmenting is slower than linear on one long run, so a run is taken in pieces. */
const SEGMENTED_AT_ONCE = 500;
/** Stemming is most of the cost of reading a text, and most words have been seen before. */
const STEMS_KEPT = 50_000;

const stems = new Map<string, string>();
const segmenter = lazy(() => new Intl.Segmenter("ja", { granularity: "word" }));
const stopWords = new Set(VOCABULARIES.flatMap((vocabulary) => vocabulary.stopWords));

/** The form under which a word is counted and indexed. */
export function stem(word: string): string {
  let term = stems.get(word);
  if (term === undefined) {
    if (stems.size >= STEMS_KEPT) stems.clear();
    // A copy, since a word cut from a text would keep all of that text in memory.
    const own = [...word].join("");
    term = /^[a-z]+$/.test(own) ? stemmer(own) : own;
    stems.set(own, term);
  }
  return term;
}

const commonStems = new Set(VOCABULARIES.flatMap((vocabulary) => vocabulary.commonWords.map(stem)));

export const isCommon = (term: string): boolean => commonStems.has(term);
export const isStopWord = (word: string): boolean => stopWords.has(word) || SHORT_HIRAGANA.test(word);

/** The folded words that carry meaning, in order. */
export function words(text: string): string[] {
  const found: string[] = [];
  const take = (run: string): void => {
    if (run.length > 1 && run.length <= LONGEST_WORD && !stopWords.has(run))
      found.push(run.endsWith("'s") ? run.slice(0, -2) : run);
  };
  const folded = fold(text);
  if (isAscii(folded)) folded.match(ASCII_RUN)?.forEach(take);
  else
    for (const [run, unspaced] of folded.matchAll(RUN)) {
      if (!unspaced) take(run);
      else
        for (let start = 0; start < run.length; start += SEGMENTED_AT_ONCE)
          for (const { segment } of segmenter().segment(run.slice(start, start + SEGMENTED_AT_ONCE)))
            if (!isStopWord(segment)) found.push(segment);
    }
  return found;
}

export const terms = (text: string): string[] => words(text).map(stem);

export const tellingTerms = (text: string): Set<string> => new Set(terms(text).filter((term) => !isCommon(term)));
