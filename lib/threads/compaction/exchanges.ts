import type { Quotation, SummaryLine } from "../../store/boundaries";
import { hasPhrase, type Numbered, quotable, tellingTerms } from "./quotes";

/** "Why is that?" means nothing away from its place. */
const LEAST_TERMS = { asking: 2, other: 4 };
/** A sentence with more telling words than this is no more telling, so the earlier one wins. */
const ENOUGH_TERMS = 6;
/** A question or a request beats any other sentence, which stands in for it in a language without phrases. */
const ASKING = ENOUGH_TERMS;
/** What came just before the boundary explains what follows it, so each of these last exchanges is a stretch. */
const LATEST = 4;
const READ_IN_A_STRETCH = 6;
/** A reply makes its point within this many sentences of its start, or of the end of its narration. */
const READ_OF_A_REPLY = 5;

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

/** The opening exchange, the latest ones, and even stretches of those between. */
function stretchesOf(pairs: readonly Exchange[], most: number): Exchange[][] {
  const [between, count] = [pairs.slice(1, -LATEST), most - LATEST - 1];
  const startOf = (stretch: number): number => Math.ceil((stretch * between.length) / count);
  return [
    pairs.slice(0, 1),
    ...pairs
      .slice(1)
      .slice(-LATEST)
      .reverse()
      .map((pair) => [pair]),
    ...Array.from({ length: count }, (_, stretch) => between.slice(startOf(stretch), startOf(stretch + 1))),
  ];
}

/** The sentences that could stand for a prompt. Those in the middle of a message are mostly something pasted. */
function pointsOf({ event }: Numbered): { text: string; weight: number }[] {
  return quotable(event).flatMap(({ text, item }, index, all) => {
    const isAtAnEnd = index < 2 || index === all.length - 1;
    if (!isAtAnEnd || (item && index) || /[:：]$/.test(text)) return [];
    const isAsking = hasPhrase("question", text) || (index < 2 && hasPhrase("request", text));
    const { size } = tellingTerms(text);
    if (isAsking ? size < LEAST_TERMS.asking : index > 0 || size < LEAST_TERMS.other) return [];
    return [{ text, weight: Math.min(size, ENOUGH_TERMS) + (isAsking ? ASKING : 0) }];
  });
}

/** The sentence of a reply that is nearest to what was asked. An item of a list is only one option among several. */
function answerIn({ event, number }: Numbered, asked: string, isNew: IsNew): Quotation | undefined {
  const all = quotable(event);
  const wanted = tellingTerms(asked);
  // An agent tells what it is about to do, step by step, and its result comes after the last such step.
  const result = all.slice(all.findLastIndex(({ text }) => hasPhrase("narration", text)) + 1);
  const usable = (sentences: typeof all): { text: string; weight: number }[] =>
    sentences
      .filter(({ text, item }) => !item && /[.!。！]$/.test(text))
      .filter(({ text }) => !hasPhrase("narration", text) && !hasPhrase("courtesy", text))
      .slice(0, READ_OF_A_REPLY)
      .map(({ text }) => ({ text, terms: [...tellingTerms(text)] }))
      .filter(({ terms }) => terms.length >= LEAST_TERMS.asking)
      .map(({ text, terms }, index) => ({ text, weight: terms.filter((term) => wanted.has(term)).length - index / 2 }));
  const afterwards = usable(result);
  return (afterwards.length ? afterwards : usable(all).filter(({ weight }) => weight > 0))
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
