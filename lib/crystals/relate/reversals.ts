import { shared, shareIn, telling, without } from "../../threads/state/subject";
import type { Claim, Named } from "./claim";
import { has } from "./wordings";

/** A new choice that does not name the old one must share so much of its words. */
const SAME_MATTER = 0.3;

const spelled = (words: readonly string[]): string => ` ${words.join(" ")} `;

/** Whether a text affirms one of these things for that purpose, and does not itself turn it down. */
export const standsBy = (claim: Claim, things: readonly Named[]): boolean =>
  things.some(
    ({ name, scope }) =>
      claim.clauses.some(
        ({ isDenied, isAsserted, terms }) =>
          isAsserted && !isDenied && spelled([...telling(terms)]).includes(spelled(name)),
      ) &&
      (!scope.length || scope.some((word) => claim.terms.has(word))) &&
      ![...claim.givenUp, ...claim.obsolete].some((own) => own.name.some((word) => name.includes(word))),
  );

/** The two have more in common than the thing that the later gives up, or it names only that and its rival. */
export const hasSamePurpose = (earlier: Claim, later: Claim): boolean =>
  later.givenUp.some(({ name }) => shared(earlier.terms, later.terms).some((word) => !name.includes(word))) ||
  later.subject.size <= 2;

/** "Puppeteer is too heavy, going with PDFKit". With "…so we'll tune Puppeteer" it is kept. */
export const turnsFrom = (earlier: Claim, later: Claim): boolean =>
  standsBy(earlier, later.faulted) &&
  (later.takenUp.length > 0 || has("choice", later.folded)) &&
  later.clauses.filter(({ terms }) => later.faulted.some(({ name }) => name.every((word) => terms.has(word))))
    .length === 1;

/** "We'll host the docs on Netlify", then "We're moving the docs to Vercel". Or "dark mode", then "to light mode". */
export const takesUpAnother = (earlier: Claim, later: Claim): boolean =>
  !later.givenUp.length &&
  later.takenUp.some(({ name }) => name.slice(0, 1).some((word) => !earlier.terms.has(word))) &&
  without(later.subject, earlier.subject, new Set(later.takenUp.flatMap(({ name }) => name))).size <= 1 &&
  shared(earlier.subject, later.subject).length > 0 &&
  without(earlier.subject, later.subject).size > 0 &&
  shareIn(earlier.terms, later.terms) >= SAME_MATTER;
