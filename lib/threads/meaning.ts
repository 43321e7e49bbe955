import type { LoggedEvent } from "../events/event";
import type { Encoder } from "../models/embedding/encoder";
import type { Meaning } from "../store/meanings";

/** Raise it when `meaningsOf` changes, and every meaning is made again. */
export const MEANING_VERSION = 1;

const MOST_TOKENS = 128;

/** Gives a meaning for every event: one that is left without is asked for again. */
export async function meaningsOf(events: LoggedEvent[], encoder: Encoder): Promise<Meaning[]> {
  const texts = events.map(({ text }) => text);
  const vectors = await encoder.embed(texts, MOST_TOKENS);
  return events.map(({ key, container }, index) => ({ event: key, container, vector: vectors[index] as Float32Array }));
}
