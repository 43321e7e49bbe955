import { fold } from "../../text/fold";
import { lazy } from "../../text/lazy";
import { isCommon, terms } from "../../text/words";
import { english } from "./languages/en";
import { japanese } from "./languages/ja";

const LANGUAGES = [english, japanese];
const framingTerms = lazy(() => new Set(LANGUAGES.flatMap(({ framing }) => terms(framing))));
/** `terms` leaves out a lone digit or letter, but "3 replicas" is not "5 replicas", nor is R the same as C. */
const LONE_SIGN = /(?<![A-Za-z\d'’])(?:\d|[B-HJ-Z])(?![A-Za-z\d])/g;

/** The words by which a text says something, in order. */
export const claimsOf = (text: string): string[] => [
  ...terms(text).filter((term) => !framingTerms().has(term)),
  ...(text.normalize("NFKC").match(LONE_SIGN) ?? []).map(fold),
];

/** The words that tell what a text is about. */
export const subjectOf = (text: string): string[] => claimsOf(text).filter((term) => !isCommon(term));

export function sharesSubject(a: string, b: string): boolean {
  const first = new Set(subjectOf(a));
  return subjectOf(b).some((term) => first.has(term));
}

/** The folded stretches that a text denies or turns down, and the rest of it. */
function sides(text: string): { denied: string; affirmed: string } {
  const folded = fold(text);
  const stretches = LANGUAGES.flatMap(({ denials }) => denials)
    .flatMap((denial) => [...folded.matchAll(denial)])
    .map(([, stretch = ""]) => stretch)
    .filter((stretch) => stretch.trim());
  return {
    denied: stretches.join(", "),
    affirmed: stretches.reduce((rest, stretch) => rest.replace(stretch, ", "), folded),
  };
}

export const deniedIn = (text: string): Set<string> => new Set(claimsOf(sides(text).denied));
export const affirmedIn = (text: string): Set<string> => new Set(claimsOf(sides(text).affirmed));

/** Whether a text has this wording, and not under a "not". */
export function says(wording: "assent" | "change" | "success", text: string): boolean {
  // Giving something up is itself a denial.
  const said = wording === "change" ? fold(text) : sides(text).affirmed;
  return LANGUAGES.some((language) => language[wording].test(said));
}

export const isBareAssent = (text: string): boolean =>
  !claimsOf(LANGUAGES.reduce((rest, { assent }) => rest.replace(new RegExp(assent, "g"), " "), fold(text))).length;

/** The places, from 1, of the options that a text picks. */
export function placesIn(text: string): number[] {
  const { affirmed } = sides(text);
  return LANGUAGES.flatMap(({ ordinals }) => ordinals.flatMap((one, index) => (one.test(affirmed) ? [index + 1] : [])));
}

/** How much of the shorter text is in the longer, from 0 to 1. */
export function overlap(a: string, b: string): number {
  const [first, second] = [new Set(claimsOf(a)), new Set(claimsOf(b))];
  return [...first].filter((term) => second.has(term)).length / (Math.min(first.size, second.size) || 1);
}
