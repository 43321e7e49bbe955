import type { Span } from "../search/named-time";
import { fold, oneLine } from "../text/fold";
import { type Language, languageOf } from "../text/language";
import { stem, terms, words } from "../text/words";
import { hasCue } from "../threads/cues";
import { RULES } from "./languages/all";
import { FACTS, type Fact, INTENTS, type Intent } from "./languages/rules";
import { spanIn } from "./span";

export const LONGEST_QUESTION = 2000;
const MOST_WORDS = 16;
/** The segmenter leaves endings of verbs as words of their own. */
const GRAMMAR = /^[\p{Script=Hiragana}ー]+$/u;

const NAME = /(?<=[^.!?] )\p{Lu}\p{Ll}+/gu;
const FRAME = new Set(RULES.flatMap(({ frame }) => frame.map(stem)));

export interface Question {
  text: string;
  language: Language;
  /** The words that say what it is about, one for each term. */
  subject: string[];
  /** The terms of its capitalised names. */
  names: string[];
  intent?: Intent;
  /** The list of the state that it names outright. */
  list?: Intent;
  /** `focus` has the terms for the thing asked about: "pub" in "which pub". */
  fact?: { kind: Fact; focus: string[] };
  span?: Span;
  soundsGeneral: boolean;
  /** It can be answered with yes or no. */
  asksWhether: boolean;
}

function factIn(text: string): Question["fact"] {
  for (const kind of FACTS)
    for (const { facts } of RULES) {
      const match = facts[kind].asked.exec(text);
      const named = match?.slice(1).find(Boolean) ?? "";
      if (match) return { kind, focus: terms(named).filter((term) => !FRAME.has(term)) };
    }
  return undefined;
}

function subjectIn(text: string, fact?: Fact): string[] {
  const ofFact = new Set(RULES.flatMap(({ facts }) => (fact && facts[fact].words?.map(stem)) ?? []));
  const bare = RULES.reduce((rest, { framePhrases }) => rest.replace(framePhrases, " "), text);
  const kept = words(bare).filter((word) => !FRAME.has(stem(word)) && !GRAMMAR.test(word));
  const telling = kept.filter((word) => !ofFact.has(stem(word)));
  return [...new Map((telling.length ? telling : kept).map((word) => [stem(word), word])).values()].slice(
    0,
    MOST_WORDS,
  );
}

/** Throws a `RangeError` for a question that is empty or too long. */
export function readQuestion(typed: string, now: number): Question {
  if (typed.length > LONGEST_QUESTION)
    throw new RangeError(`a question may have at most ${LONGEST_QUESTION} characters`);
  const text = oneLine(typed);
  if (!text) throw new RangeError("give a question");
  const folded = fold(text);
  const [{ span, rest }, fact] = [spanIn(folded, now), factIn(folded)];
  return {
    text,
    language: languageOf(text),
    subject: subjectIn(rest, fact?.kind),
    names: terms(text.match(NAME)?.join(" ") ?? ""),
    intent: INTENTS.find((intent) => RULES.some(({ intents }) => intents[intent].test(folded))),
    list: INTENTS.find((list) => RULES.some(({ lists }) => lists[list]?.test(folded))),
    fact,
    span,
    asksWhether: RULES.some(({ whether }) => whether.test(folded)),
    soundsGeneral: hasCue("overview", text) || RULES.some(({ overview }) => overview.test(folded)),
  };
}
