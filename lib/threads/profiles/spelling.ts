import { fold } from "../../text/fold";
import { fingerprint } from "../../text/hash";
import { isCommon, stem, words } from "../../text/words";
import type { Common } from "./overlap";
import { TEXT_READ } from "./text-profile";

const MOST_SHARED = 4;
const KATAKANA = /[ァ-ヶー]{2,40}/g;
/** A longer part of a loanword is a word of its own. */
const LONGEST_SYLLABLES = 3;

/**
 * A loanword that the segmenter doesn't know is cut into syllables. Each stands for the whole word if all of them are
 * in common, and for nothing if not.
 */
function wholeLoanwords(text: string, common: Common): Map<string, string> {
  const wholes = new Map<string, string>();
  for (const run of new Set(fold(text).match(KATAKANA))) {
    const parts = words(run);
    const isShared = parts.every((part) => common.has(fingerprint(part)));
    for (const part of parts)
      if (isShared || (part.length <= LONGEST_SYLLABLES && !wholes.has(part))) wholes.set(part, isShared ? run : "");
  }
  return wholes;
}

/** The most telling of the terms in common that a text has, as it spells them. */
export function spelled(common: Common, text: string): string[] {
  const read = text.slice(0, TEXT_READ);
  const spellings = new Map(words(read).map((word) => [stem(word), word]));
  const wholes = wholeLoanwords(read, common);
  const best = [...spellings]
    .map(([term, word]) => ({ word, worth: isCommon(term) ? undefined : common.get(fingerprint(term)) }))
    .filter(({ worth }) => worth !== undefined)
    .sort((a, b) => (b.worth ?? 0) - (a.worth ?? 0))
    .map(({ word }) => wholes.get(word) ?? word);
  return [...new Set(best)].filter(Boolean).slice(0, MOST_SHARED);
}
