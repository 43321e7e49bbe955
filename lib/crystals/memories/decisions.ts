import type { LoggedEvent } from "../../events/event";
import type { StateLists, Statement } from "../../store/statements";
import { hasCue } from "../../threads/cues";
import { shareIn, subjectOf, termsOf } from "../../threads/state/subject";
import { beforePaste } from "../../threads/state/utterances";
import { LIMITS } from "../limits";
import type { Distilled } from "./distil";

const LISTS = ["decided", "rejected", "superseded"] as const;

/** A statement of the user's that settled something. */
export interface Settled extends Statement {
  list: (typeof LISTS)[number];
}

export const settledIn = (lists: StateLists | undefined): Settled[] =>
  LISTS.flatMap((list) => (lists?.[list] ?? []).filter(({ by }) => by === "user").map((one) => ({ ...one, list })));

/**
 * The decisions that were made in an event, of those that name it as their first evidence. `reply` is what it answers.
 * One is left out if its words are from anywhere else, since a memory has to go when its words are forgotten.
 */
export function decisionsIn(event: LoggedEvent, settled: readonly Settled[], reply?: LoggedEvent): Distilled[] {
  const own = beforePaste(event.text);
  return settled.flatMap(({ text, list, isEdited }): Distilled[] => {
    const isIn = (said: string): boolean => shareIn(termsOf(text), termsOf(said)) >= LIMITS.ownWords;
    const decision: Distilled = { text, stance: "decision", ...(list === "superseded" && { isWithdrawn: true }) };
    if (event.actor !== "user" || !subjectOf(text).size) return [];
    // That a feature was added is status.
    if (event.kind !== "message" && !isEdited && hasCue("feature", text)) return [];
    if (isEdited || isIn(own)) return [decision];
    if (isIn(event.text)) return [];
    // An option that was turned down would read as one that was taken.
    const isTaken = reply && list !== "rejected" && isIn(`${event.text}\n${reply.text}`);
    // The state shows a terse go-ahead after what it took up.
    const [taken = text] = text.split(" → ");
    return isTaken ? [{ ...decision, text: taken, quotes: reply.key }] : [];
  });
}
