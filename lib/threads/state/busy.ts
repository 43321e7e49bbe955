import type { LoggedEvent } from "../../events/event";
import { groupBy } from "../../events/group-by";
import { remembered, WHOLE_MESSAGES } from "../../text/remembered";
import { hasCue } from "../cues";
import { LIMITS } from "./thresholds";

const NARRATION_READ = 1500;

const isNarrated = remembered((text) => hasCue("narration", text.slice(0, NARRATION_READ)), WHOLE_MESSAGES);

/**
 * The chats in which most of what the user says is an errand: those with an agent at work, and very long ones.
 * A sentence there is far less often a decision or an attempt than the classifier expects.
 */
export function busyChats(events: readonly LoggedEvent[]): Set<string> {
  const replies = groupBy(
    events.filter(({ actor }) => actor === "assistant"),
    ({ container }) => container,
  );
  const isBusy = (own: LoggedEvent[]): boolean =>
    own.length > LIMITS.longChat || own.some(({ text }) => isNarrated(text));
  return new Set([...replies].flatMap(([container, own]) => (isBusy(own) ? [container] : [])));
}
