import { groupBy } from "../../events/group-by";
import { oneLine } from "../../text/fold";
import { proseLines, sentences } from "../../text/sentences";
import { joined } from "../../threads/state/quotation";
import { subjectOf } from "../../threads/state/subject";
import { LIMITS } from "../limits";
import { hasMark, withoutMark } from "../marks";

/** Stands in for a backtick, which `sentences` would drop. */
const TICK = "\uE000";
const ITEM = /^\s{0,12}(?:[-*+•・]\s+|\d{1,3}[.)]\s+)/;
const LEADS_IN = /[:：]$/;
/** With more words than this, a sentence that opens with "This" says enough without the one before. */
const TERMS_TO_STAND_ALONE = 8;
const LONGEST_LEAD_IN = 60;

/** A sentence or a few that can be read alone. */
export interface Piece {
  text: string;
  isItem: boolean;
}

/** What of a sentence is worth keeping, if anything. */
export type Sieve = (sentence: string) => string | undefined;

function withoutConnective(text: string): string {
  const rest = withoutMark("connective", text);
  return rest === text ? text : rest.replace(/^[a-z](?=[a-z]* )/, (letter) => letter.toUpperCase());
}

/** A sentence that leads into a list or into code is kept only if it says something itself. */
function closed(sentence: string): string {
  if (!LEADS_IN.test(sentence)) return sentence;
  const isWhole = sentence.length > LONGEST_LEAD_IN && subjectOf(sentence).size >= LIMITS.leastTerms;
  return isWhole ? sentence.replace(/:$/, ".").replace(/：$/, "。") : "";
}

/** A sentence stays with the one that it leans on, and goes where that one went. */
function runsOf(said: string[], sieve: Sieve, isItem: boolean): string[] {
  const runs: string[] = [];
  let isOpen = false;
  for (const sentence of said) {
    const text = sieve(closed(sentence));
    const size = text ? subjectOf(text).size : 0;
    const leans = hasMark("dependent", sentence);
    const last = runs.at(-1) ?? "";
    const isShort = Math.min(size, subjectOf(last).size) < LIMITS.ownTerms;
    const belongs = isItem || leans || (isShort && withoutConnective(sentence) === sentence);
    if (!text) isOpen = false;
    else if (isOpen && belongs && last.length + text.length < LIMITS.longestMemory)
      runs[runs.length - 1] = joined([{ text: last }, { text }]);
    else {
      isOpen = size > 0 && (!leans || size >= TERMS_TO_STAND_ALONE) && text.length <= LIMITS.longestMemory;
      if (isOpen) runs.push(withoutConnective(text));
    }
  }
  return runs;
}

/** The pieces of a Markdown text, in order. Code blocks, quotations, tables and headings give none. */
export function piecesOf(markdown: string, sieve: Sieve): Piece[] {
  const lines = proseLines(markdown.slice(0, LIMITS.textRead)).map((line) => line.replaceAll("`", TICK));
  if (markdown.length > LIMITS.textRead && lines.length > 1) lines.pop();
  const pieces: Piece[] = [];
  let leadIn = "";
  for (const [line, group] of groupBy(sentences(lines.join("\n")), (sentence) => sentence.line)) {
    const said = group.map(({ text }) => oneLine(text.replaceAll(TICK, "`")));
    const isItem = ITEM.test(lines[line] ?? "");
    const last = said.at(-1) ?? "";
    if (!isItem) leadIn = LEADS_IN.test(last) ? last : "";
    // What is listed under "I changed:" is status too.
    if (isItem && hasMark("status", leadIn)) continue;
    const isTelling = isItem && leadIn.length <= LONGEST_LEAD_IN && subjectOf(leadIn).size > 0 && sieve(leadIn);
    for (const text of runsOf(said, sieve, isItem))
      if (subjectOf(text).size >= LIMITS.leastTerms)
        pieces.push({ text: isTelling ? `${withoutConnective(leadIn)} ${text}` : text, isItem });
  }
  return pieces;
}
