import { chatSiteNames } from "../sites/registry";
import { fold, oneLine } from "../text/fold";
import { isStopWord } from "../text/words";
import { indexWords } from "./corpus/index-terms";
import { namedTime, type Span } from "./named-time";
import { BOUNDS } from "./weights";

/** A quotation mark inside a word, as in 27" or a"b, opens nothing. */
const QUOTED = /(?<![a-z\d])["“]([^"“”]+)["”](?![a-z\d])|「([^「」]+)」/g;
const ENDS_AS_QUESTION = /\?$|(?:ですか|ますか|っけ|かな|教えて)。?$/;
const GRAMMAR = /[a-z']+|[ぁ-ん]+/g;
/** With so many words of grammar, a query is a sentence. */
const SENTENCE_GRAMMAR = 3;
const ASKS_FOR_REPLY = new RegExp(
  String.raw`\b(?:you|ai|assistant|${chatSiteNames()})\s+(?:\w+\s+)?(?:sa(?:y|id)|t[eo]l[ld]|suggest|recommend|advi[sc]e|explain|g[ai]ve|wr[io]te|propose)|提案|おすすめ|勧め|回答`,
);

export interface Query {
  /** Folded, and without quotation marks. */
  text: string;
  /** In order, without grammar. */
  words: string[];
  /** In a sentence they are quotations, which count for a result. Otherwise a result has to hold each. */
  phrases: string[];
  isSentence: boolean;
  asksForReply: boolean;
  time?: Span;
}

export function parseQuery(typed: string, now = Date.now()): Query {
  const folded = oneLine(fold(typed.slice(0, BOUNDS.queryCharacters)));
  const phrases = [...folded.matchAll(QUOTED)].map(([, latin, japanese]) => (latin ?? japanese ?? "").trim());
  const outside = folded.replace(QUOTED, " ").trim();
  const grammar = (outside.match(GRAMMAR) ?? []).filter(isStopWord).length;
  const text = oneLine(folded.replace(/["“”「」]/g, " "));
  const words = indexWords(text);
  const isSentence = words.length > 0 && grammar >= (ENDS_AS_QUESTION.test(outside) ? 1 : SENTENCE_GRAMMAR);
  return {
    text,
    words,
    // "Go", "C" and "うどん" are in no index, so they are looked for as they are written.
    phrases: (words.length ? phrases : [text]).filter(Boolean),
    isSentence,
    asksForReply: ASKS_FOR_REPLY.test(text),
    time: namedTime(outside, now),
  };
}
