import { fold } from "../../text/fold";
import { stem } from "../../text/words";
import { pairPattern, phrasePattern } from "../phrase";
import type { Query } from "../query";
import { BOUNDS, WEIGHTS } from "../weights";
import { type Candidate, FIT } from "./candidates";

/** Scores a candidate again by its text and its entities. Nothing if it lacks a phrase that it has to hold. */
export type Reader = <Item>(
  candidate: Candidate<Item>,
  text: string,
  entities?: string[],
) => Candidate<Item> | undefined;

const shareIn = (patterns: RegExp[], text: string): number =>
  patterns.filter((pattern) => pattern.test(text)).length / (patterns.length || 1);

export function readerFor(query: Query): Reader {
  const phrases = query.phrases.map((phrase) => phrasePattern(phrase));
  const terms = query.words.slice(0, BOUNDS.terms).map(stem);
  const pairs = terms.slice(1).map((term, at) => pairPattern(terms[at] ?? "", term));
  const typed = query.text.replace(/(?<![?.!。])[?.!。]+$/, "");
  // The forms of a single word are all as good as each other.
  const whole = terms.length && typed !== query.words[0] ? phrasePattern(typed) : undefined;
  const isNamed = (entity: string): boolean => query.text.includes(entity) && phrasePattern(entity).test(query.text);
  return (candidate, text, entities = []) => {
    const folded = fold(text);
    const quoted = shareIn(phrases, folded);
    if (phrases.length && quoted < 1 && !query.isSentence) return undefined;
    const lift =
      WEIGHTS.proximity * Math.sqrt(shareIn(pairs, folded.slice(0, BOUNDS.characters))) +
      WEIGHTS.quotation * quoted +
      WEIGHTS.entity * Math.sqrt(entities.filter(isNamed).length);
    return {
      ...candidate,
      score: candidate.score * (1 + lift),
      fit: whole?.test(folded) ? FIT.verbatim : candidate.fit,
    };
  };
}
