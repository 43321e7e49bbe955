import { fold } from "../text/fold";
import { isCommon, stem, terms } from "../text/words";
import { WEIGHTS } from "./weights";

const UNSPACED = /[\p{Script=Han}\p{Script=Katakana}]/u;
const ENDING = /(?<=\p{Script=Han})\p{Script=Hiragana}+$/u;
/** Stemming leaves some kin apart. A term matches one that extends it ("audit", "auditor") or begins alike ("respond", "response"). */
const ALIKE = { extended: 5, beginning: 6 };

/** A Japanese word without its inflection. */
export const rootOf = (term: string): string => term.replace(ENDING, "");

function isAlike(a: string, b: string): boolean {
  const length = Math.max(ALIKE.extended, Math.min(a.length, b.length, ALIKE.beginning));
  return a.slice(0, length) === b.slice(0, length);
}

/** What any form of a term has in it, since stemming changes only the end of a word. */
const coreOf = (term: string): string =>
  UNSPACED.test(term) ? rootOf(term) : term.slice(0, Math.min(ALIKE.extended, Math.max(2, term.length - 1)));

/** The terms that a text holds, out of some. Japanese is cut differently in each sentence, so it is matched as it is. */
function heldIn(text: string, wanted: readonly string[]): Set<string> {
  const folded = fold(text);
  // Stemming is slow, and most texts can be ruled out without it.
  const likely = wanted.filter((term) => folded.includes(coreOf(term)));
  const own = likely.some((term) => !UNSPACED.test(term)) ? terms(text) : [];
  return new Set(likely.filter((term) => UNSPACED.test(term) || own.some((other) => isAlike(term, other))));
}

/** What a question is about: its terms, each weighed by how rare it is. */
export class Subject {
  readonly terms: string[];

  constructor(private readonly weights: Map<string, number>) {
    this.terms = [...weights.keys()];
  }

  in(text: string): Set<string> {
    return heldIn(text, this.terms);
  }

  /** From 0 to 1: how much of the subject these terms are. Those that are only nearby count for less. */
  share(held: ReadonlySet<string>, nearby?: ReadonlySet<string>): number {
    let [found, all] = [0, 0];
    for (const [term, weight] of this.weights) {
      all += weight;
      found += held.has(term) ? weight : nearby?.has(term) ? weight * WEIGHTS.nearby : 0;
    }
    return all && found / all;
  }
}

/** Rarity is judged among the events that were found, so it tells nothing of what is out of scope. */
export function weigh(words: readonly string[], found: readonly string[]): Subject {
  const wanted = words.map(stem);
  const held = found.map((text) => heldIn(text, wanted));
  const weightOf = (term: string): number => {
    const events = held.filter((terms) => terms.has(term)).length;
    return Math.log(2 + WEIGHTS.rarity / (events + 2)) * (isCommon(term) ? WEIGHTS.commonWord : 1);
  };
  return new Subject(new Map(wanted.map((term) => [term, weightOf(term)])));
}
