import type { Conversation } from "./conversation";
import type { Actor, Container, LoggedEvent, Timing } from "./event";

/** An event in the public JSON Lines form. docs/events.md describes each field. */
export interface ListedEvent {
  id: string;
  idIsUnsure?: true;
  at: string;
  source: string;
  kind: string;
  actor: Actor;
  container: string;
  text: string;
  parent?: string;
  opensBranch?: true;
  afterGap?: true;
  atIsEstimated?: true;
  timing: Timing;
  seenAt: string;
  title?: string;
  url?: string;
  link?: string;
  object?: string;
  thread?: string;
}

export const isoTime = (at: number): string => new Date(at).toISOString().replace(".000Z", "Z");

export function listed(
  event: LoggedEvent,
  container: Container,
  conversation: Conversation,
  thread: string | undefined,
): ListedEvent {
  const { id, source, kind, actor, text, timing } = event;
  return {
    id,
    idIsUnsure: !event.idIsSure || undefined,
    at: isoTime(event.at),
    source,
    kind,
    actor,
    container: container.id,
    text,
    parent: typeof event.parent === "number" ? conversation.parent(event)?.id : event.awaits,
    opensBranch: event.parent === "root" || undefined,
    afterGap: event.parent === "gap" || undefined,
    atIsEstimated: timing !== "source" || undefined,
    timing,
    seenAt: isoTime(event.seenAt),
    title: container.title,
    url: container.url,
    link: event.link,
    object: event.object,
    thread,
  };
}
