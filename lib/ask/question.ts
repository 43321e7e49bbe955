import { fold, oneLine } from "../text/fold";
import { type Language, languageOf } from "../text/language";
import { stem, terms, words } from "../text/words";
import { hasCue } from "../threads/cues";
import { RULES } from "./languages/all";
import { FACTS, type Fact, INTENTS, type Intent } from "./languages/rules";
import { type Span, spanIn } from "./span";

export const LONGEST_QUESTION = 2000;
const MOST_WORDS = 16;
/** The segmenter leaves endings of verbs as words of their own. */
const GRAMMAR = /^[\p{Script=Hiragana}ー]+$/u;

const FRAME = new Set(RULES.flatMap(({ frame }) => frame.map(stem)));

export interface Question {
  text: string;
  language: Language;
  /** The words that say what it is about, one for each term. */
  subject: string[];
  intent?: Intent;
  /** `focus` has the terms for the thing asked about: "pub" in "which pub". */
  fact?: { kind: Fact; focus: string[] };
  span?: Span;
  soundsGeneral: boolean;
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

function subjectIn(text: string): string[] {
  const bare = RULES.reduce((rest, { framePhrases }) => rest.replace(framePhrases, " "), text);
  const kept = words(bare).filter((word) => !FRAME.has(stem(word)) && !GRAMMAR.test(word));
  return [...new Map(kept.map((word) => [stem(word), word])).values()].slice(0, MOST_WORDS);
}

/** Throws a `RangeError` for a question that is empty or too long. */
export function readQuestion(typed: string, now: number): Question {
  if (typed.length > LONGEST_QUESTION)
    throw new RangeError(`a question may have at most ${LONGEST_QUESTION} characters`);
  const text = oneLine(typed);
  if (!text) throw new RangeError("give a question");
  const folded = fold(text);
  const { span, rest } = spanIn(folded, now);
  return {
    text,
    language: languageOf(text),
    subject: subjectIn(rest),
    intent: INTENTS.find((intent) => RULES.some(({ intents }) => intents[intent].test(folded))),
    fact: factIn(folded),
    span,
    soundsGeneral: hasCue("overview", text) || RULES.some(({ overview }) => overview.test(folded)),
  };
}
