import { fold } from "../text/fold";
import type { Cues } from "./languages/cues";
import { english } from "./languages/en";
import { japanese } from "./languages/ja";

/** People mix languages within a chat, so every language's cues are tried on every sentence. */
const LANGUAGES = [english, japanese];

export type Cue = Exclude<keyof Cues, "ordinals">;

export function hasCue(cue: Cue, text: string): boolean {
  const folded = fold(text);
  return LANGUAGES.some((language) => language[cue].test(folded));
}

/** The folded text that a cue's expression takes in its first matching group. */
export function cueObject(cue: "givenUp" | "pick", text: string): string | undefined {
  const folded = fold(text);
  return LANGUAGES.flatMap((language) => language[cue].exec(folded)?.slice(1) ?? []).find(Boolean);
}

/** The number of the option that a message picks, from 1. */
export function pickedNumber(message: string): number | undefined {
  const word = cueObject("pick", message.trim());
  if (!word) return undefined;
  return Number(word) || Math.max(...LANGUAGES.map((language) => language.ordinals.indexOf(word))) + 1;
}
