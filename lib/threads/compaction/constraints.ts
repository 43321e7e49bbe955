import type { SummaryLine } from "../../store/boundaries";
import { letters } from "../../text/fold";
import { similarity } from "../../text/similarity";
import { terms } from "../../text/words";
import { endsOf, hasPhrase, type Numbered, quotable } from "./quotes";

/** "Don't do that" means nothing away from its place. */
const LEAST_TERMS = 2;
/** Two constraints this alike, figures apart, are one that was repeated or changed. */
const RESTATED = 0.7;
/** A pasted specification has dozens, and would crowd out all that the user said afterwards. */
const MOST_FROM_A_MESSAGE = 5;
/** The ground rules come at the start of a chat, so this share of the lines is kept for the earliest. */
const OPENING_SHARE = 0.4;
/** Bounds the work on a chat that repeats one rule in every message. */
const MOST_READ = 200;

/** Words in quotation marks are somebody else's, or a name. */
const unquoted = (text: string): string => text.replace(/"[^"]*"|“[^”]{0,500}”|「[^」]{0,500}」/g, "_");

export function isConstraint(sentence: string): boolean {
  const text = unquoted(sentence);
  return (
    hasPhrase("constraint", text) &&
    !hasPhrase("question", text) &&
    !hasPhrase("unbinding", text) &&
    !/[:：]$/.test(sentence) &&
    terms(sentence).length >= LEAST_TERMS
  );
}

const shapeOf = (text: string): string => letters(text).replace(/\d+/g, "0");

/** The rules that the user set in the first `count` messages, and has not restated since, the most important first. */
export function constraintsIn(
  prompts: readonly Numbered[],
  count: number,
  most: number,
  isNew: (line: SummaryLine) => boolean,
): SummaryLine[] {
  const likely = prompts.filter(({ event }) => hasPhrase("constraintWord", endsOf(event.text)));
  const found = likely
    .filter((_, index) => index < MOST_READ / 2 || index >= likely.length - MOST_READ / 2)
    .flatMap(({ event, number }) =>
      quotable(event)
        .map(({ text }) => text)
        .filter(isConstraint)
        .slice(0, MOST_FROM_A_MESSAGE)
        .map((text) => ({ line: { kind: "constraint", text, by: "user", number } as const, shape: shapeOf(text) })),
    );
  const stands = ({ line, shape }: (typeof found)[number]): boolean =>
    line.number <= count &&
    !found.some((later) => later.line.number > line.number && similarity(later.shape, shape) >= RESTATED) &&
    isNew(line);
  const kept = new Set<SummaryLine>();
  for (const one of found) if (kept.size < most * OPENING_SHARE && stands(one)) kept.add(one.line);
  for (const one of found.toReversed()) if (kept.size < most && stands(one)) kept.add(one.line);
  return [...kept];
}
