import type { LoggedEvent } from "../../events/event";
import { db } from "../../store/database";
import { packProfile } from "../../store/profiles";
import { type Job, LANES, type Why } from "../../store/rows";
import { hash } from "../../text/hash";
import { ID_LENGTH, threadOfEvent } from "../assignment/thread";
import { fixedThreads } from "../corrections/fixed";
import { findThread } from "../lookup";
import { emptyProfile } from "../profiles/text-profile";
import { noteSetAside } from "./record";

async function homeOf(event: LoggedEvent, job: Job): Promise<Why & { thread: string }> {
  const placed = await db.placements.get(event.key);
  if (placed) return placed;
  const carried = typeof event.carried === "string" ? await findThread(event.carried) : undefined;
  if (carried) return { thread: carried.id, reason: "chosen" };
  const before =
    (typeof event.parent === "number" ? await db.placements.get(event.parent) : undefined) ??
    (await db.placements.where({ container: event.container }).last());
  if (before) return { thread: before.thread, reason: "chat" };
  return { thread: job.formerThread ?? hash([event.container, event.key], ID_LENGTH), reason: "first" };
}

/** Places an event without reading it: where the user put it, or else with its chat, or else alone. Runs inside `write`. */
export async function placePlainly(key: number, error: unknown): Promise<void> {
  const [job, event] = [await db.jobs.get(key), await db.events.get(key)];
  if (!job) return;
  await db.jobs.delete(key);
  await noteSetAside("read an event to find its thread", { events: [key] }, error);
  const container = event && (await db.containers.get(event.container));
  if (!event || !container) return;

  const fix = (await fixedThreads([job])).get(key);
  const { thread: id, reason, shared } = fix ?? (await homeOf(event, job));
  const unread = {
    event,
    container: { ...container, url: undefined },
    profile: packProfile(emptyProfile()),
    entities: [],
  };
  const thread =
    (await (fix ? db.threads.get(id) : findThread(id))) ??
    threadOfEvent(id, { ...unread, ties: { own: [], named: [] } });
  await db.threadAliases.delete(thread.id);
  // Working out its state gives the thread its times and its count.
  await db.threads.put({
    ...thread,
    ...(fix && { isFixed: true, isPrivate: fix.isPrivate }),
    sources: [...new Set([...thread.sources, event.source])],
    staleIn: thread.staleIn === LANES.live ? LANES.live : job.lane,
  });
  await db.placements.put({ event: key, container: container.key, thread: thread.id, reason, shared, entities: [] });
}
