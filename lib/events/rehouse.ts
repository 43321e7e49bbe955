import { Conversation } from "./conversation";
import type { LoggedEvent } from "./event";
import { isGuessed } from "./event";
import type { Observation, Sighting } from "./observation";
import { reconcile } from "./reconcile";
import type { Held } from "./whereabouts";

export interface Rehoused {
  /** Events of either container to store again, under the keys that they had. */
  changed: LoggedEvent[];
  /** From the key of each event that the chat had already, to the key that it has there. */
  copies: Map<number, number>;
}

/** Takes events from a stand-in to their chat. They keep their keys, and so all that is anchored to them. */
export function rehouse(events: LoggedEvent[], from: Held, into: Held, now: number): Rehoused {
  const leaving = new Set(events.map((event) => event.key));
  const ordered = new Conversation(from.events).order.filter((event) => leaving.has(event.key));
  const indexes = new Map<LoggedEvent["parent"], number>(ordered.map((event, index) => [event.key, index]));
  const sightings = ordered.map(
    ({ kind, actor, text, at, timing, parent }): Sighting => ({
      ids: [],
      idIsSure: false,
      kind,
      actor,
      text,
      time: isGuessed(timing) ? undefined : { at, timing },
      parent: indexes.get(parent) ?? (parent === "root" ? parent : "gap"),
    }),
  );
  const { container } = into;
  const isLoose = from.container.standsFor === "rows";
  const told: Observation = { origin: "file", source: container.source, container: container.id, isLoose, sightings };
  const nextKey = (index: number): number => ordered[index]?.key ?? -1;
  const { added, changed, sighted } = reconcile(into.events, told, { container, now, nextKey });

  const former = new Map(ordered.map((event) => [event.key, event]));
  const moved = added.map((event) => ({
    ...former.get(event.key),
    ...event,
    seenAt: former.get(event.key)?.seenAt ?? now,
  }));
  const orphans = from.events
    .filter(({ key, parent }) => !leaving.has(key) && typeof parent === "number" && leaving.has(parent))
    .map((event): LoggedEvent => ({ ...event, parent: "previous" }));
  const keys = ordered.map(({ key }, index) => [key, sighted[index]?.key ?? key] as const);
  return { changed: [...changed, ...moved, ...orphans], copies: new Map(keys.filter(([old, kept]) => old !== kept)) };
}
