import type { LoggedEvent } from "../../events/event";
import { fold, oneLine } from "../../text/fold";
import { sentences } from "../../text/sentences";
import { english } from "./languages/en";
import { japanese } from "./languages/ja";
import type { Phrases } from "./languages/phrases";

/** A message with its place on the branch, from 1. */
export interface Numbered {
  event: LoggedEvent;
  number: number;
}

/** People mix languages within a chat, so every language's phrases are tried on every sentence. */
const LANGUAGES = [english, japanese];
/** A sentence is quoted whole or not at all, since a cut could drop its "unless". */
const LONGEST_QUOTE = 240;
/** People put their own words before or after what they paste, so only this much of each end is read. */
const READ_AT_EACH_END = 1500;
/** Code, a log or a table row, pasted without a fence. */
const PASTED = /[{}]|=>|:=|==|\t| {3}|[│└├⎿⏺]|^(?:\/\/|[#$<[+@]|\d{4}[-/]\d\d|\w*(?:error|warning|exception)\b ?:)/i;

export function hasPhrase(phrase: keyof Phrases, text: string): boolean {
  const folded = fold(text);
  return LANGUAGES.some((language) => language[phrase].test(folded));
}

/** The two ends of a long message, cut between lines, and each inside or outside a code fence as it was. */
export function endsOf(text: string): string {
  if (text.length <= 2 * READ_AT_EACH_END) return text;
  const headEnd = Math.max(text.lastIndexOf("\n", READ_AT_EACH_END), 0);
  const tailStart = text.indexOf("\n", text.length - READ_AT_EACH_END);
  // One long paragraph is cut inside a sentence, and the padding makes that sentence too long to quote.
  const head = headEnd ? text.slice(0, headEnd) : text.slice(0, READ_AT_EACH_END) + "…".repeat(LONGEST_QUOTE);
  if (tailStart < 0) return head;
  const fences = text.slice(headEnd, tailStart).match(/^ {0,12}(?:`{3,}|~{3,})/gm) ?? [];
  return [head, ...fences].join("\n") + text.slice(tailStart);
}

export interface Quotable {
  text: string;
  /** In a list, at any depth. */
  isListed: boolean;
}

/** The sentences of a message that can be quoted as its author's own. */
export function quotable(event: LoggedEvent): Quotable[] {
  const ends = endsOf(event.text);
  const lines = ends.split("\n");
  return sentences(ends)
    .filter(({ text }) => text.length <= LONGEST_QUOTE && !PASTED.test(text))
    .map(({ text, item, line }) => ({ text: oneLine(text), isListed: !!item || /^\s/.test(lines[line] ?? "") }));
}
