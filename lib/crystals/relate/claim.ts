import { fold } from "../../text/fold";
import { plain } from "../../text/sentences";
import { stem, terms } from "../../text/words";
import { remembered } from "../../threads/remembered";
import { type Terms, telling } from "../../threads/state/subject";
import { type Figure, figuresIn } from "./figures";
import { has, patternOf, WORDINGS } from "./wordings";

/** A memory is a sentence or two. More is not read, so that no text can make relating slow. */
const LONGEST = 1000;
const SENTENCE_END = /(?<=[.!?])\s+|(?<=[。])|\n/;

const FRAMING = new Set(WORDINGS.flatMap(({ framing }) => terms(framing)));
const OPPOSITES = new Map(
  WORDINGS.flatMap(({ opposites }) => Object.entries(opposites)).flatMap(([word, others]) =>
    others.split(" ").map((other) => [stem(other), stem(word)] as const),
  ),
);

export interface Clause {
  /** In order, without figures and framing. "Unsafe" is "safe", denied. */
  words: string[];
  terms: Terms;
  figures: Figure[];
  isDenied: boolean;
  /** It is neither asked nor supposed. */
  isAsserted: boolean;
  isConditional: boolean;
}

/** What a text says, as far as its wording shows. */
export interface Claim {
  folded: string;
  clauses: Clause[];
  terms: Terms;
  /** The terms that tell what it is about. */
  subject: Terms;
  figures: Figure[];
  givenUp: Terms[];
  obsolete: Terms[];
  isChange: boolean;
}

const wordsOf = (text: string): string[] => terms(text).filter((term) => !FRAMING.has(term));

function clausesOf(sentence: string): Clause[] {
  const parts = sentence.split(patternOf("clauseBreak")).filter((part) => part.trim());
  const isConditional = has("condition", sentence);
  // "I moved it to Friday, can you update the plan?" asks only in its last part.
  const asking = parts.findIndex((part) => has("unasserted", part));
  const firstAsked = asking >= 0 ? asking : sentence.endsWith("?") ? 0 : parts.length;
  return parts.map((part, index) => {
    const { figures, rest } = figuresIn(part.replace(patternOf("idiom"), " "));
    const said = wordsOf(rest.replace(patternOf("dispute"), " ").replace(patternOf("denial"), " "));
    const denials =
      (rest.replace(patternOf("dispute"), " ").match(patternOf("denial"))?.length ?? 0) +
      Number(has("dispute", rest)) +
      said.filter((word) => OPPOSITES.has(word)).length;
    const words = said.map((word) => OPPOSITES.get(word) ?? word);
    const isAsserted = index < firstAsked;
    return { words, terms: new Set(words), figures, isDenied: denials % 2 === 1, isAsserted, isConditional };
  });
}

function objectsOf(cue: "givenUp" | "obsolete", sentence: string): Terms[] {
  if (sentence.endsWith("?") || has("unasserted", sentence) || has("condition", sentence)) return [];
  return [...sentence.matchAll(patternOf(cue))]
    .filter(({ index }) => !has("denial", sentence.slice(0, index).split(patternOf("clauseBreak")).at(-1) ?? ""))
    .map((match) => new Set(wordsOf(match.slice(1).find(Boolean) ?? "")))
    .filter((object) => telling(object).size > 0);
}

export const claimOf = remembered((text): Claim => {
  const folded = fold(plain(text.slice(0, LONGEST))).trim();
  const sentences = folded.split(SENTENCE_END);
  const clauses = sentences.flatMap(clausesOf);
  const all = new Set(clauses.flatMap(({ words }) => words));
  return {
    folded,
    clauses,
    terms: all,
    subject: telling(all),
    figures: clauses.flatMap(({ figures }) => figures),
    givenUp: sentences.flatMap((sentence) => objectsOf("givenUp", sentence)),
    obsolete: sentences.flatMap((sentence) => objectsOf("obsolete", sentence)),
    isChange: has("change", folded),
  };
});

/** The share of `part` that is in `whole`. */
export const shareIn = (part: Terms, whole: Terms): number =>
  [...part].filter((term) => whole.has(term)).length / (part.size || 1);
