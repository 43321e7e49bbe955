import { fold } from "../../text/fold";
import { lazy } from "../../text/lazy";
import { remembered } from "../../text/remembered";
import { plain } from "../../text/sentences";
import { stem, terms } from "../../text/words";
import { isTelling, type Terms, telling } from "../../threads/state/subject";
import { type Figure, figuresIn } from "./figures";
import { has, patternOf, WORDINGS } from "./wordings";

/** A memory is a sentence or two. More is not read, so that no text can make relating slow. */
const LONGEST = 1000;
const SENTENCE_END = /(?<=[.!?])\s+|(?<=[。])|\n/;

const framingTerms = lazy(() => new Set(WORDINGS.flatMap(({ framing }) => terms(framing))));
const OPPOSITES = new Map(
  WORDINGS.flatMap(({ opposites }) => Object.entries(opposites)).flatMap(([word, others]) =>
    others.split(" ").map((other) => [stem(other), stem(word)] as const),
  ),
);

export interface Clause {
  /** Its runs of words, without figures and framing. "Unsafe" is "safe", denied. */
  phrases: string[][];
  numbered: string[];
  terms: Terms;
  figures: Figure[];
  isDenied: boolean;
  isChange: boolean;
  /** It is neither asked nor supposed. */
  isAsserted: boolean;
  isConditional: boolean;
}

/** A thing that is given up or taken up, and for what, where that is said. */
export interface Named {
  name: string[];
  scope: string[];
}

/** What a text says, as far as its wording shows. */
export interface Claim {
  folded: string;
  clauses: Clause[];
  terms: Terms;
  /** The terms that tell what it is about. */
  subject: Terms;
  figures: Figure[];
  givenUp: Named[];
  obsolete: Named[];
  faulted: Named[];
  takenUp: Named[];
  isChange: boolean;
}

const wordsOf = (text: string): string[] => terms(text).filter((term) => !framingTerms().has(term));

function clauseOf(text: string): Omit<Clause, "isAsserted" | "isConditional"> {
  const { figures, rest } = figuresIn(text.replace(patternOf("idiom"), " ").replace(patternOf("numbered"), " "));
  const undisputed = rest.replace(patternOf("dispute"), " ");
  const said = undisputed.replace(patternOf("denial"), " ").split(patternOf("phraseBreak")).map(wordsOf);
  const denials =
    (undisputed.match(patternOf("denial"))?.length ?? 0) +
    Number(undisputed !== rest) +
    said.flat().filter((word) => OPPOSITES.has(word)).length;
  const phrases = said.map((phrase) => phrase.map((word) => OPPOSITES.get(word) ?? word));
  const numbered = text.match(patternOf("numbered")) ?? [];
  return {
    phrases,
    numbered,
    terms: new Set(phrases.flat()),
    figures,
    isDenied: denials % 2 === 1,
    isChange: has("change", text),
  };
}

function clausesOf(sentence: string): Clause[] {
  const parts = sentence.split(patternOf("clauseBreak")).filter((part) => part.trim());
  const isConditional = has("condition", sentence);
  // "I moved it to Friday, can you update the plan?" asks only in its last part.
  const asking = parts.findIndex((part) => has("unasserted", part));
  const firstAsked = asking >= 0 ? asking : sentence.endsWith("?") ? 0 : parts.length;
  return parts.map((part, index) => ({ ...clauseOf(part), isAsserted: index < firstAsked, isConditional }));
}

const groupOf = (match: RegExpMatchArray | undefined): string[] => wordsOf(match?.slice(1).find(Boolean) ?? "");

function namedBy(cue: "givenUp" | "obsolete" | "faulted" | "takenUp", sentence: string): Named[] {
  if (sentence.endsWith("?") || has("unasserted", sentence) || has("condition", sentence)) return [];
  return [...sentence.matchAll(patternOf(cue))]
    .filter(({ index }) => !has("denial", sentence.slice(0, index).split(patternOf("clauseBreak")).at(-1) ?? ""))
    .map((match) => {
      const [scope] = sentence.slice(match.index + match[0].length).matchAll(patternOf("scope"));
      return { name: groupOf(match).filter(isTelling), scope: cue === "givenUp" ? groupOf(scope) : [] };
    })
    .filter(({ name }) => name.length);
}

export const claimOf = remembered((text): Claim => {
  const folded = fold(plain(text.slice(0, LONGEST))).trim();
  const sentences = folded.split(SENTENCE_END);
  const clauses = sentences.flatMap(clausesOf);
  const all = new Set(clauses.flatMap(({ phrases }) => phrases.flat()));
  return {
    folded,
    clauses,
    terms: all,
    subject: telling(all),
    figures: clauses.flatMap(({ figures }) => figures),
    givenUp: sentences.flatMap((sentence) => namedBy("givenUp", sentence)),
    obsolete: sentences.flatMap((sentence) => namedBy("obsolete", sentence)),
    faulted: sentences.flatMap((sentence) => namedBy("faulted", sentence)),
    takenUp: sentences.flatMap((sentence) => namedBy("takenUp", sentence)),
    isChange: has("change", folded),
  };
});
