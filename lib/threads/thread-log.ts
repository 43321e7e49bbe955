import { Conversation, interleave } from "../events/conversation";
import { byRecency, type Container, type LoggedEvent } from "../events/event";
import { db, present } from "../store/database";
import { eventsIn } from "../store/log";
import type { Evidence } from "../store/statements";

export interface ThreadLog {
  /** Oldest first, abandoned branches included. */
  events: LoggedEvent[];
  /** The keys of those that the user brought here from another thread. */
  moved: Set<number>;
  containers: Map<string, { container: Container; conversation: Conversation }>;
}

export async function threadLog(thread: string): Promise<ThreadLog> {
  const placements = await db.placements.where({ thread }).toArray();
  const rows = present(await db.containers.bulkGet([...new Set(placements.map((placement) => placement.container))]));
  const logs = await Promise.all(rows.map((container) => eventsIn(container.key)));
  const containers: ThreadLog["containers"] = new Map(
    rows.map((container, index) => [
      container.key,
      { container, conversation: new Conversation(logs[index] ?? [], container) },
    ]),
  );
  const events = present(
    placements.map((placement) => containers.get(placement.container)?.conversation.get(placement.event)),
  );
  const moved = new Set(placements.flatMap(({ event, reason }) => (reason === "moved" ? [event] : [])));
  return { events: interleave(events, (key) => containers.get(key)?.conversation, byRecency), moved, containers };
}

/** What an event answers. After a gap that is not known, though the conversation bridges it. */
export const parentIn = ({ containers }: ThreadLog, event: LoggedEvent): LoggedEvent | undefined =>
  event.parent === "gap" ? undefined : containers.get(event.container)?.conversation.parent(event);

/** An event as a statement cites it: by its site's ids, and not by the log's keys. */
export const evidenceIn = ({ containers }: ThreadLog, { source, container, id }: LoggedEvent): Evidence => ({
  source,
  container: containers.get(container)?.container.id ?? container,
  id,
});
