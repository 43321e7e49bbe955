import { stemmer } from "stemmer";
import { fold } from "./fold";
import { english } from "./languages/en";
import { japanese } from "./languages/ja";

const VOCABULARIES = [english, japanese];
const UNSPACED = String.raw`\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}ー\p{Script=Thai}`;
const RUN = new RegExp(`([${UNSPACED}]+)|(?:(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}])+(?:'[a-z]{1,2}\\b)?`, "gu");
const SHORT_HIRAGANA = /^[\p{Script=Hiragana}ー]{1,3}$/u;
const LONGEST_WORD = 40;
/** Segmenting is slower than linear on one long run, so a run is taken in pieces. */
const SEGMENTED_AT_ONCE = 500;

const segmenter = new Intl.Segmenter("ja", { granularity: "word" });
const stopWords = new Set(VOCABULARIES.flatMap((vocabulary) => vocabulary.stopWords));

/** The form under which a word is counted and indexed. */
export const stem = (word: string): string => (/^[a-z]+$/.test(word) ? stemmer(word) : word);

const commonStems = new Set(VOCABULARIES.flatMap((vocabulary) => vocabulary.commonWords.map(stem)));

export const isCommon = (term: string): boolean => commonStems.has(term);
export const isStopWord = (word: string): boolean => stopWords.has(word) || SHORT_HIRAGANA.test(word);

/** The folded words that carry meaning, in order. */
export function words(text: string): string[] {
  const found: string[] = [];
  for (const [run, unspaced] of fold(text).matchAll(RUN)) {
    if (unspaced) {
      for (let start = 0; start < run.length; start += SEGMENTED_AT_ONCE)
        for (const { segment } of segmenter.segment(run.slice(start, start + SEGMENTED_AT_ONCE)))
          if (!isStopWord(segment)) found.push(segment);
    } else if (run.length > 1 && run.length <= LONGEST_WORD && !stopWords.has(run)) {
      found.push(run.replace(/'s$/, ""));
    }
  }
  return found;
}

export const terms = (text: string): string[] => words(text).map(stem);
