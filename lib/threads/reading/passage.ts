import type { LoggedEvent } from "../../events/event";
import { letters } from "../../text/fold";
import { type Sentence, sentences } from "../../text/sentences";

/** More than this is pasted material, in which any statement would find its words. */
const LONGEST_PASSAGE = 600;
const IN_QUOTATION_MARKS = /"[^"]{0,600}"|“[^”]{0,600}”|「[^」]{0,600}」/g;

/** The whole sentences that a quotation is from. A model can't leave out the "if" before it, or the question mark. */
export interface Passage {
  sentences: Sentence[];
  text: string;
}

/** Finds a quotation in what the author says in their own voice. Case, spacing and punctuation may differ. */
export function passageIn({ text: markdown }: LoggedEvent, quote: string): Passage | undefined {
  const all = sentences(markdown).map((sentence) => ({ sentence, spelling: letters(sentence.text) }));
  // A model often copies a list item with its number.
  const wanted = letters(quote.replace(/^\s*\d{1,3}[.)]\s/, ""));
  const start = all
    .map(({ spelling }) => spelling)
    .join("")
    .indexOf(wanted);
  if (!wanted || start < 0) return undefined;
  let end = 0;
  const touched = all.flatMap(({ sentence, spelling }) => {
    end += spelling.length;
    return end > start && end - spelling.length < start + wanted.length ? [sentence] : [];
  });
  const text = touched.map((sentence) => sentence.text).join(" ");
  return text.length <= LONGEST_PASSAGE ? { sentences: touched, text } : undefined;
}

/** Whether the words are somebody else's, which the author repeats. */
export const isInQuotationMarks = ({ text }: LoggedEvent, quote: string): boolean =>
  (text.match(IN_QUOTATION_MARKS) ?? []).some((quoted) => letters(quoted).includes(letters(quote)));
