import { fold } from "../text/fold";
import type { Cues, Place } from "./languages/cues";
import { english } from "./languages/en";
import { japanese } from "./languages/ja";

/** People mix languages within a chat, so every language's cues are tried on every sentence. */
const LANGUAGES = [english, japanese];
const PLACES = new Map(LANGUAGES.flatMap(({ places }) => Object.entries(places)));

export type Cue = keyof Cues;

export function hasCue(cue: Cue, text: string): boolean {
  const folded = fold(text);
  return LANGUAGES.some(({ cues }) => cues[cue].test(folded));
}

/** The folded text that each match of a cue takes in its first group. */
export function cueObjects(cue: "givenUp" | "place" | "barePlaces", text: string): string[] {
  const folded = fold(text);
  return LANGUAGES.flatMap(({ cues }) =>
    [...folded.matchAll(new RegExp(cues[cue], "g"))].flatMap((match) => match.slice(1).find(Boolean) ?? []),
  );
}

/** The folded text without any match of a cue. */
export const stripped = (cue: "pickWords" | "routine", text: string): string =>
  LANGUAGES.reduce((rest, { cues }) => rest.replace(new RegExp(cues[cue], "g"), " "), fold(text));

/** The text as it is written, from where it begins to say something. */
export function withoutLeadIn(text: string): string {
  const rest = LANGUAGES.reduce((left, { cues }) => left.replace(cues.leadIn, ""), text);
  return rest === text ? text : withoutLeadIn(rest);
}

export const splitAt = (cue: "clauseBreak" | "alternativeBreak", text: string): string[] =>
  LANGUAGES.reduce((parts, { cues }) => parts.flatMap((part) => part.split(cues[cue])), [text])
    .map((part) => part.trim())
    .filter(Boolean);

/** The place that a word names. A letter stays a letter, since it counts only where the options have letters. */
export const placeOf = (word: string): Place | string => PLACES.get(word) ?? (Number(word) || word);

/** A question, a supposition or somebody else's view: not the user's settled word. */
export const settlesNothing = (text: string): boolean =>
  (["question", "supposing", "hearsay"] as const).some((cue) => hasCue(cue, text));
