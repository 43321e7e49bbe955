import type { LoggedEvent } from "../../events/event";
import type { ThreadLog } from "../thread-log";

const keysOf = (events: LoggedEvent[]): number[] => events.map((event) => event.key);

/** An event, and for a prompt its replies too, which make no sense without it. */
export function exchangeOf(event: LoggedEvent, { events, containers }: ThreadLog): number[] {
  const conversation = containers.get(event.container)?.conversation;
  const exchange = new Set([event.key]);
  if (event.kind === "message" && event.actor !== "assistant")
    for (const other of events)
      if (other.actor === "assistant" && exchange.has(conversation?.parent(other)?.key ?? -1)) exchange.add(other.key);
  return [...exchange];
}

/** All that the thread holds of an event's chat, issue or page. */
export const wholeOf = ({ container }: LoggedEvent, { events }: ThreadLog): number[] =>
  keysOf(events.filter((event) => event.container === container));

/** An event and everything after it in the thread's timeline. */
export function onwardFrom({ key }: LoggedEvent, { events }: ThreadLog): number[] {
  const start = events.findIndex((event) => event.key === key);
  return start < 0 ? [] : keysOf(events.slice(start));
}
