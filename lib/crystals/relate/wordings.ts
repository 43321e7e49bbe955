import { english } from "./languages/en";
import { japanese } from "./languages/ja";
import type { Wording } from "./languages/wording";

/** People mix languages, so every language's wording is tried on every text. */
export const WORDINGS = [english, japanese];

type Cue = { [Name in keyof Wording]: Wording[Name] extends RegExp ? Name : never }[keyof Wording];

const patterns = new Map<Cue, RegExp>();

/** It is global, so it is for `match`, `matchAll`, `replace` and `split`. */
export function patternOf(cue: Cue): RegExp {
  const pattern = patterns.get(cue) ?? new RegExp(WORDINGS.map((wording) => wording[cue].source).join("|"), "g");
  patterns.set(cue, pattern);
  return pattern;
}

export const has = (cue: Cue, folded: string): boolean => folded.search(patternOf(cue)) >= 0;
