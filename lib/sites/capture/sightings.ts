import { MAX_TEXT_LENGTH } from "../../events/event";
import type { Sighting } from "../../events/observation";
import { clip } from "../../text/fold";
import type { Keyed } from "./keyed";
import type { Witness } from "./witness";

interface Context {
  witness: Witness;
  idsAreSure: boolean;
  isShared: boolean;
  /** Whether the first message is known to open the chat. */
  isFromStart: boolean;
}

function isAdjacent(before: Keyed, message: Keyed): boolean {
  if (before.position !== undefined && message.position !== undefined) return message.position - before.position <= 1;
  // Between two replies there is a prompt that can't be read, as while its edit box is open.
  if (!before.isPrompt && !message.isPrompt) return false;
  return (message.ordinal ?? 0) - (before.ordinal ?? Number.POSITIVE_INFINITY) <= 1;
}

/** The complete messages of a page, each linked to the one before it unless something may lie between. */
export function sightingsOf(
  messages: readonly Keyed[],
  { witness, idsAreSure, isShared, isFromStart }: Context,
): Sighting[] {
  const sightings: Sighting[] = [];
  let parent: number | "root" | "gap" = isFromStart ? "root" : "gap";
  messages.forEach((message, index) => {
    const before = messages[index - 1];
    if (before && !isAdjacent(before, message)) parent = "gap";
    if (!message.text || witness.isSettling(message)) {
      // A finished reply with no text, such as a picture, leaves nothing to wait for.
      if (message.isPrompt || message.isStreaming || message.text) parent = "gap";
      return;
    }
    const witnessed = witness.timeOf(message);
    const time: Sighting["time"] =
      witnessed !== undefined
        ? { at: witnessed, timing: "witnessed" }
        : message.at !== undefined
          ? { at: message.at, timing: "source" }
          : undefined;
    sightings.push({
      ids: message.ids,
      idIsSure: idsAreSure && message.ids.length > 0,
      kind: "message",
      actor: message.isPrompt ? (isShared ? "other" : "user") : "assistant",
      text: clip(message.text, MAX_TEXT_LENGTH),
      time,
      parent,
      position: message.position,
    });
    parent = sightings.length - 1;
  });
  return sightings;
}
