import type { LoggedEvent } from "../../events/event";
import { estimateTokens } from "../../models/language/model";
import type { StateList } from "../../store/statements";

/** With the instructions, the state and the reply, a request then fits Ollama's default context of 4,096 tokens. */
const BATCH_TOKENS = 1400;
const MESSAGE_TOKENS = 600;
/** The reply has room for the statements of about this many. */
const MOST_TURNS = 4;

/** Something that the user said, with the AI's reply that it answers. */
export interface Turn {
  said: LoggedEvent;
  answered?: LoggedEvent;
}

/** A statement that the thread has already. */
export interface Known {
  list: StateList;
  text: string;
  /** Its first evidence. */
  event: number;
}

/** What one request is about. */
export interface Batch {
  known: Known[];
  turns: Turn[];
}

export const eventsOf = (turns: readonly Turn[]): LoggedEvent[] => [
  ...new Set(turns.flatMap(({ said, answered }) => (answered ? [answered, said] : [said]))),
];

/** A long message is sent as its two ends, where people put their own words and an AI its advice. */
export function excerptOf({ text }: LoggedEvent): string {
  const tokens = estimateTokens(text);
  if (tokens <= MESSAGE_TOKENS) return text;
  const end = Math.floor((text.length * MESSAGE_TOKENS) / tokens / 2);
  // A server refuses half a surrogate pair.
  return `${text.slice(0, end)}\n[…]\n${text.slice(-end)}`.replace(/\p{Surrogate}/gu, "");
}

/** As many of the first turns as fit one request, and at least one. */
export function firstBatch(turns: readonly Turn[]): Turn[] {
  let tokens = 0;
  return turns.slice(0, MOST_TURNS).filter((turn, index) => {
    for (const event of eventsOf([turn])) tokens += estimateTokens(excerptOf(event));
    return index === 0 || tokens <= BATCH_TOKENS;
  });
}
