import { Conversation } from "./conversation";
import type { LoggedEvent, Origin } from "./event";
import { isGuessed } from "./event";
import type { Observation, Sighting } from "./observation";
import { lettersOf } from "./resemblance";

/** A page and an export spell a reply differently, but seldom within this many letters of its start. */
const REPLY_OPENING = 80;
/** Markup and link targets take room between the letters. */
const OPENING_CHARACTERS = 600;
/** With fewer letters than these, a prompt or an exchange is said in many chats. */
const TELLING = { prompt: 20, exchange: 60 };

/** A prompt with its replies. One message says little of where it belongs; the two together are seldom said twice. */
export interface Exchange<Message = Sighting | LoggedEvent> {
  /** The prompt first. A page may begin at a reply, and a prompt that was only a packet is not kept. */
  messages: Message[];
  replies: Message[];
  /** The letters of the prompt. */
  asked: string;
  /** The first letters of each reply. */
  answered: string[];
  time?: Sighting["time"];
  origin: Origin;
  isAfterGap: boolean;
}

function collect<Message extends Sighting | LoggedEvent>(
  messages: readonly Message[],
  describe: (message: Message) => { parent?: Message } & Pick<Exchange, "time" | "origin">,
): Exchange<Message>[] {
  const exchangeOf = new Map<Message | undefined, Exchange<Message>>();
  for (const message of messages) {
    if (message.kind !== "message") continue;
    const { parent, time, origin } = describe(message);
    const isReply = message.actor === "assistant";
    const exchange = (isReply ? exchangeOf.get(parent) : undefined) ?? {
      messages: [],
      replies: [],
      asked: isReply ? "" : lettersOf(message),
      answered: [],
      time: isReply || (time && isGuessed(time.timing)) ? undefined : time,
      origin,
      isAfterGap: message.parent === "gap",
    };
    exchangeOf.set(message, exchange);
    exchange.messages.push(message);
    if (!isReply) continue;
    exchange.replies.push(message);
    if (parent?.actor !== "assistant")
      exchange.answered.push(lettersOf({ text: message.text.slice(0, OPENING_CHARACTERS) }).slice(0, REPLY_OPENING));
  }
  return [...new Set(exchangeOf.values())];
}

export const sightedExchanges = ({ sightings, origin }: Observation): Exchange<Sighting>[] =>
  collect(sightings, ({ parent, time }) => ({
    parent: typeof parent === "number" ? sightings[parent] : undefined,
    time,
    origin,
  }));

export function loggedExchanges(events: readonly LoggedEvent[]): Exchange<LoggedEvent>[] {
  const conversation = new Conversation(events);
  return collect(conversation.order, ({ parent, at, timing, origin }) => ({
    parent: typeof parent === "number" ? conversation.get(parent) : undefined,
    time: { at, timing },
    origin,
  }));
}

/** A character of Chinese, Japanese or Korean says about as much as two letters. */
const weight = (text: string): number => text.length + (text.slice(0, 100).match(/[\u3040-\ud7af]/g)?.length ?? 0);

// Marks are spellings by which an exchange is looked for. Tombstones are made from them, so they must never change.

export const wordMarks = ({ asked, answered }: Exchange): string[] =>
  answered.filter((reply) => weight(asked + reply) >= TELLING.exchange).map((reply) => `said ${asked} ${reply}`);

export const promptMarks = ({ asked }: Exchange): string[] =>
  weight(asked) >= TELLING.prompt ? [`asked ${asked}`] : [];

/** Two times within a minute share one of these. */
export const timeMarks = ({ asked, time }: Exchange): string[] =>
  time ? [0, 1].map((shift) => `at ${asked} ${shift} ${Math.floor((time.at / 60_000 + shift) / 2)}`) : [];

/** The marks of each exchange of a chat, the strongest first. Short ones at its start are telling together. */
export function marksOf(exchanges: readonly Exchange[]): string[][] {
  let opening: string | undefined = "";
  return exchanges.map((exchange) => {
    const words = wordMarks(exchange);
    if (opening !== undefined)
      opening = words.length ? undefined : opening + exchange.asked + (exchange.answered[0] ?? "");
    if (opening !== undefined && weight(opening) >= TELLING.exchange) {
      words.push(`opened ${opening}`);
      opening = undefined;
    }
    return [...timeMarks(exchange), ...words, ...promptMarks(exchange)];
  });
}
