import { remembered } from "../../text/remembered";
import { isCommon, terms } from "../../text/words";
import { cueObjects, hasCue, splitAt } from "../cues";

export type Terms = ReadonlySet<string>;

export const termsOf = remembered((text): Terms => new Set(terms(text)));

/** A lone digit or letter matches by accident. A lone kanji is a word. */
export const isTelling = (term: string): boolean => !isCommon(term) && !/^[\da-z]$|^\d\d$/.test(term);

export const telling = (all: Terms): Terms => new Set([...all].filter(isTelling));

/** The words that say what a text is about. */
export const subjectOf = remembered((text): Terms => telling(termsOf(text)));

export const shared = (a: Terms, b: Terms): string[] => [...a].filter((term) => b.has(term));
export const without = (a: Terms, ...others: Terms[]): Terms =>
  new Set([...a].filter((term) => !others.some((other) => other.has(term))));

/** How much of `part` is in `whole`, from 0 to 1. */
export const shareIn = (part: Terms, whole: Terms): number =>
  [...part].filter((term) => whole.has(term)).length / (part.size || 1);

/** What a sentence says that it gives up: "instead of X", "X is out", 「Xはやめて」. */
export const givenUpIn = remembered((text): Terms[] =>
  cueObjects("givenUp", text)
    .map(termsOf)
    .filter((object) => object.size > 0),
);

/** The words of a sentence, but for those that it denies or gives up. */
export const affirmedIn = remembered((text): Terms => {
  const affirming = splitAt("clauseBreak", text).filter((clause) => !hasCue("negation", clause));
  return without(termsOf(affirming.join(" ")), ...givenUpIn(text));
});
