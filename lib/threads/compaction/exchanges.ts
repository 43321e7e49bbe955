import type { Quotation, SummaryLine } from "../../store/boundaries";
import { tellingTerms } from "../../text/words";
import { isConstraint } from "./constraints";
import { hasPhrase, type Numbered, quotable } from "./quotes";

/** "Why is that?" means nothing away from its place. */
const LEAST_TERMS = { asking: 2, other: 4 };
/** A sentence with more telling words than this is no more telling, so the earlier one wins. */
const ENOUGH_TERMS = 6;
/** A question or a request beats any other sentence, which stands in for it in a language without phrases. */
const ASKING = ENOUGH_TERMS;
/** What came just before the boundary explains what follows it, so this many exchanges there are kept in a row. */
const LATEST = 4;
const READ_FOR_THE_LATEST = 12;
const READ_IN_A_STRETCH = 6;
/** A reply makes its point within this many sentences of its start, or of the end of its narration. */
const READ_OF_A_REPLY = 6;

const FULL_STOP = /[.!。！।]$/;
/** A line of a log or a terminal, which is no statement of the user's. */
const MACHINE_MADE = /[@%$[\]|]|\/\S*\//;

interface Exchange {
  prompt: Numbered;
  reply?: Numbered;
}

type IsNew = (quotation: Quotation) => boolean;

function pairsOf(messages: readonly Numbered[]): Exchange[] {
  const pairs: Exchange[] = [];
  let previous = 0;
  for (const message of messages) {
    const open = pairs.at(-1);
    if (message.event.actor !== "assistant") pairs.push({ prompt: message });
    // After another thread's messages, a reply is to something else.
    else if (open && message.number === previous + 1) open.reply = message;
    else continue;
    previous = message.number;
  }
  return pairs;
}

/** The sentences that could stand for a prompt. Those in the middle of a message are mostly something pasted. */
function pointsOf({ event }: Numbered): { text: string; weight: number }[] {
  return quotable(event).flatMap(({ text, isListed }, index, all) => {
    const isAtAnEnd = index < 2 || index === all.length - 1;
    if (!isAtAnEnd || (isListed && index > 0) || /[:：]$/.test(text)) return [];
    // Rules have their own section, which leaves out those that the user has changed since.
    if (isConstraint(text)) return [];
    const isAsking = hasPhrase("question", text) || (index < 2 && hasPhrase("request", text));
    const { size } = tellingTerms(text);
    if (isAsking ? size < LEAST_TERMS.asking : index > 0 || size < LEAST_TERMS.other || MACHINE_MADE.test(text))
      return [];
    return [{ text, weight: Math.min(size, ENOUGH_TERMS) + (isAsking ? ASKING : 0) }];
  });
}

/** The opening exchange, the latest ones that make a point, and even stretches of those between. */
function stretchesOf(pairs: readonly Exchange[], most: number): Exchange[][] {
  const latest = pairs
    .slice(1)
    .slice(-READ_FOR_THE_LATEST)
    .filter(({ prompt }) => pointsOf(prompt).length)
    .slice(-LATEST);
  const between = pairs.slice(1, latest[0] && pairs.indexOf(latest[0]));
  const count = most - latest.length - 1;
  const startOf = (stretch: number): number => Math.ceil((stretch * between.length) / count);
  const stretches = Array.from({ length: count }, (_, index) => between.slice(startOf(index), startOf(index + 1)));
  // Every other stretch comes first, so that a summary that is cut short still spans the chat.
  const spread = [0, 1].flatMap((turn) => stretches.filter((_, index) => index % 2 === turn));
  return [pairs.slice(0, 1), ...latest.reverse().map((pair) => [pair]), ...spread];
}

/** The sentence of a reply that says most about what was asked, if any does. A list's item is one option of several. */
function answerIn({ event, number }: Numbered, asked: string, isNew: IsNew): Quotation | undefined {
  const [all, wanted] = [quotable(event), tellingTerms(asked)];
  // An agent tells what it is about to do, step by step, and its result comes after the last such step.
  const result = all.findLastIndex(({ text }) => hasPhrase("narration", text)) + 1;
  const start = result < all.length ? result : 0;
  return all
    .slice(start, start + READ_OF_A_REPLY)
    .flatMap(({ text, isListed }, index) => {
      const isFiller = hasPhrase("narration", text) || hasPhrase("courtesy", text);
      if (isListed || isFiller || !FULL_STOP.test(text) || (start + index > 0 && hasPhrase("leaning", text))) return [];
      const terms = [...tellingTerms(text)];
      const shared = terms.filter((term) => wanted.has(term)).length;
      const isTelling = terms.length - shared >= Math.max(LEAST_TERMS.asking, shared) && (shared > 0 || index < 2);
      return isTelling ? [{ text, weight: shared - index }] : [];
    })
    .sort((a, b) => b.weight - a.weight)
    .map(({ text }): Quotation => ({ text, by: event.actor, number }))
    .find(isNew);
}

/** The course of a chat, the most important first: from each stretch, a sentence of a prompt and one of its reply. */
export function exchangesIn(messages: readonly Numbered[], most: number, isNew: IsNew): SummaryLine[] {
  const kept = new Map<string, SummaryLine>();
  for (const stretch of stretchesOf(pairsOf(messages), most)) {
    const best = stretch
      .slice(0, READ_IN_A_STRETCH)
      .flatMap(({ prompt, reply }) =>
        pointsOf(prompt).map(({ text, weight }) => ({
          asked: { text, by: prompt.event.actor, number: prompt.number },
          reply,
          weight,
        })),
      )
      .sort((a, b) => b.weight - a.weight)
      .find(({ asked }) => !kept.has(asked.text) && isNew(asked));
    if (!best) continue;
    const reply = best.reply && answerIn(best.reply, best.asked.text, isNew);
    kept.set(best.asked.text, { kind: "exchange", ...best.asked, ...(reply && { reply }) });
  }
  return [...kept.values()];
}
