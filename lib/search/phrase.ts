import { escaped } from "../text/patterns";

const SPACED_LETTER = String.raw`[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}\d]`;
const STARTS_SPACED = new RegExp(`^${SPACED_LETTER}`, "u");
const ENDS_SPACED = new RegExp(`${SPACED_LETTER}$`, "u");
/** Markdown's marks and a line's end may come between two words. */
const GAP = String.raw`[\s*_\x60~-]{1,8}`;

/** Finds a folded phrase in folded text, as whole words in the scripts that put spaces between them. */
export function phrasePattern(phrase: string, flags = ""): RegExp {
  const start = STARTS_SPACED.test(phrase) ? `(?<!${SPACED_LETTER})` : "";
  const end = ENDS_SPACED.test(phrase) ? `(?!${SPACED_LETTER})` : "";
  return new RegExp(start + phrase.split(" ").map(escaped).join(GAP) + end, `u${flags}`);
}

/** Finds two words, in any of their forms, with little between them. */
export function pairPattern(first: string, second: string): RegExp {
  // A stem may end in a letter that the word doesn't have: "city" and "cities" are "citi".
  const [one, other] = [first, second].map((term) => escaped(term.replace(/(?<=...)i$/, "")));
  return new RegExp(`${one}[^.!?。\\n]{0,16}${other}`);
}
