import type { Container, LoggedEvent } from "@/lib/events/event";
import type { Crystal } from "@/lib/store/crystals";
import { db, present } from "@/lib/store/database";
import { chatLink } from "../route";

export interface Origin {
  event: LoggedEvent;
  container: Container;
  /** Opens the event in its context. */
  link: string;
}

export type Origins = ReadonlyMap<number, Origin>;

/** Every event that a crystal's page points to, by its key: sources, proposed sources and causes of doubt. */
export async function originsOf({ events, doubts }: Crystal): Promise<Origins> {
  const found = present(await db.events.bulkGet([...events, ...present(doubts.map(({ event }) => event))]));
  const containers = await db.containers.bulkGet(found.map(({ container }) => container));
  const origins = new Map<number, Origin>();
  for (const [index, event] of found.entries()) {
    const container = containers[index];
    if (!container) continue;
    const link = chatLink({ source: container.source, container: container.id, id: event.id });
    origins.set(event.key, { event, container, link });
  }
  return origins;
}
