import type { PageMessage } from "./read-page";

/** A message, known by its text and the one before it, since a site may rebuild its elements and give no ids. */
export interface Keyed extends PageMessage {
  key: string;
  /** Its own text in brief. */
  brief: string;
}

export function keyed(messages: readonly PageMessage[]): Keyed[] {
  const briefs = messages.map(({ text }) => `${text.length}:${text.slice(0, 60)}${text.slice(-60)}`);
  const repeats = new Map<string, number>();
  return messages.map((message, index) => {
    const pair = `${briefs[index - 1]}\n${briefs[index]}`;
    repeats.set(pair, (repeats.get(pair) ?? 0) + 1);
    return { ...message, key: `${message.position ?? repeats.get(pair)}\n${pair}`, brief: briefs[index] ?? "" };
  });
}
