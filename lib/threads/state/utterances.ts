import type { LoggedEvent } from "../../events/event";
import { letters } from "../../text/fold";
import { remembered, WHOLE_MESSAGES } from "../../text/remembered";
import { type Sentence, sentences } from "../../text/sentences";
import { similarity } from "../../text/similarity";
import { hasCue, settlesNothing, splitAt } from "../cues";
import type { Vector } from "../embedder/vectors";
import { classify } from "./classifier";
import type { Odds } from "./labels";
import { termsOf } from "./subject";

/** A longer sentence is pasted material, or says too much to be filed under one heading. */
const LONGEST_SENTENCE = 400;
/** People put their own words before or after what they paste. */
const SENTENCES_AT_EACH_END = 6;
/** A message with more lines than this is mostly a document that was pasted in, and only its ends are the user's. */
const DOCUMENT_LINES = 25;
/** An edited sentence this like the one that it replaces says nothing new. */
const ONLY_CORRECTED = 0.8;
const OUTPUT =
  /^[^\p{L}\p{N}"“「(¿¡[]|[{}]\s*$|\s{3}|\t|^\S+:\d+|^(?:[A-Z]\w+ )?[\w./-]*(?:Error|Exception)\b|^(?:error|warning|fatal)\b:/u;

/** A sentence that a person wrote, and what it does. */
export interface Utterance extends Sentence {
  /** Its text without what it quotes. */
  own: string;
  odds: Odds;
  /** It asks, supposes or reports somebody else's view, so it settles nothing. */
  isTentative: boolean;
  /** It affirms the name of something that an AI has offered. Known once the events before it are read. */
  namesOption?: boolean;
  vector?: Vector;
  /** The vector of an option that it may describe. */
  vectorOf(option: string): Vector | undefined;
}

export type VectorOf = (event: LoggedEvent, text: string) => Vector | undefined;

/** What stands before a document's first heading. */
const preamble = (text: string): string => text.split(/^#{1,6} |^---$/m)[0] ?? "";

/** A longer line is no lead-in. */
const LONGEST_ATTRIBUTION = 200;

/** A user's text up to where they say that the rest is somebody else's. Nothing shows where a paste ends. */
export function beforePaste(text: string): string {
  const lines = text.split("\n");
  const at = lines.findIndex((line) => line.length <= LONGEST_ATTRIBUTION && hasCue("attributing", line.trim()));
  return at < 0 ? text : lines.slice(0, at + 1).join("\n");
}

/** The sentences that are the author's own. */
export const ownSentences = remembered((text): Sentence[] => {
  const isDocument = text.split("\n", DOCUMENT_LINES + 1).length > DOCUMENT_LINES;
  const all = sentences(beforePaste(isDocument ? preamble(text) : text));
  const [first, last] = [all[0]?.line, all.at(-1)?.line];
  const replaced = sentences(text.match(/(?<=^> was: ).*/gm)?.join("\n") ?? "").map((old) => letters(old.text));
  return all
    .filter(({ line, item }) => !isDocument || (item === undefined && (line === first || line === last)))
    .filter((_, at, { length }) => at < SENTENCES_AT_EACH_END || at >= length - SENTENCES_AT_EACH_END)
    .filter(
      (sentence) =>
        sentence.text.length <= LONGEST_SENTENCE &&
        // Whoever ticks a to-do, or mends the spelling of a sentence, need not have written it.
        !/^\[[x ]\]/.test(sentence.text) &&
        !replaced.some((old) => similarity(old, letters(sentence.text)) >= ONLY_CORRECTED),
    );
}, WHOLE_MESSAGES);

/** A line that a program printed. */
export const isOutput = (sentence: string): boolean => OUTPUT.test(sentence);

/** The part of a sentence that is classified. Words in quotation marks are somebody else's, or a name. */
export const unquoted = (text: string): string => text.replace(/"[^"]{0,300}"|“[^”]{0,300}”|「[^」]{0,300}」/g, '"…"');

/** "Let's use SQLite, can you write the schema?" has decided by its comma. */
const isTentative = remembered((text) => {
  const [first = "", second] = splitAt("clauseBreak", text);
  const isSettled =
    second &&
    hasCue("plainly", first) &&
    !settlesNothing(first) &&
    !hasCue("supposing", text) &&
    termsOf(second).size > 1 &&
    !hasCue("alternative", second);
  return settlesNothing(text) && !isSettled;
});

export const utterancesOf = (event: LoggedEvent, vectorOf: VectorOf): Utterance[] =>
  ownSentences(event.text).map((sentence) => {
    const text = unquoted(sentence.text);
    const vector = vectorOf(event, text);
    return {
      ...sentence,
      own: text,
      odds: classify(text, vector),
      isTentative: isTentative(text),
      vector,
      vectorOf: (option) => vectorOf(event, option),
    };
  });
