import { Conversation } from "../../events/conversation";
import type { LoggedEvent } from "../../events/event";
import { db, present, write } from "../../store/database";
import type { Lane } from "../../store/rows";
import { emptyState } from "../../store/rows";
import { isStorageFault } from "../../store/storage-fault";
import { readMarks } from "../corrections/marks";
import { refreshBatch } from "../refresh";
import type { ThreadLog } from "../thread-log";
import { noteSetAside, readSetAside } from "./record";

/** Rolls back a trial that went well. */
class Passed extends Error {}

/** The log with nothing in these events but their place and time. */
function blanked(log: ThreadLog, keys: ReadonlySet<number>): ThreadLog {
  const blank = (event: LoggedEvent): LoggedEvent =>
    keys.has(event.key) ? { ...event, text: "", aliases: [], link: undefined } : event;
  const containers: ThreadLog["containers"] = new Map();
  for (const [key, { container, conversation }] of log.containers)
    containers.set(key, { container, conversation: new Conversation(conversation.order.map(blank), container) });
  const events = log.events.map(({ container, key }) => containers.get(container)?.conversation.get(key));
  return { ...log, containers, events: present(events) };
}

async function refreshWithout(id: string, lane: Lane, keys: readonly number[]): Promise<void> {
  const thread = await db.threads.get(id);
  if (thread?.staleIn === lane)
    await refreshBatch(lane, { only: [thread], adjust: (log) => blanked(log, new Set(keys)) });
}

/** Whether `change` went through, or got as far as `Passed`. */
async function passes(change: () => Promise<void>): Promise<boolean> {
  try {
    await write(change);
    return true;
  } catch (error) {
    if (isStorageFault(error)) throw error;
    return error instanceof Passed;
  }
}

/** The fewest of `suspects` that must be left out, if it is enough to leave out all of them and `others`. */
async function culpritsAmong(
  suspects: number[],
  others: number[],
  worksWithout: (keys: number[]) => Promise<boolean>,
): Promise<number[]> {
  if (await worksWithout(others)) return [];
  if (suspects.length <= 1) return suspects;
  const [early, late] = [suspects.slice(0, suspects.length >> 1), suspects.slice(suspects.length >> 1)];
  const found = await culpritsAmong(late, [...others, ...early], worksWithout);
  return [...(await culpritsAmong(early, [...others, ...found], worksWithout)), ...found];
}

/** Every event of the thread's chats, since a summary reads those of other threads too. */
async function eventsAround(thread: string): Promise<number[]> {
  const containers = new Set((await db.placements.where({ thread }).toArray()).map(({ container }) => container));
  return db.events
    .where("container")
    .anyOf([...containers])
    .primaryKeys();
}

/** For a fault that lies in no event. The thread keeps the state that it last had. */
async function leaveAsItWas(id: string, error: unknown): Promise<void> {
  const stored = await db.threads.get(id);
  if (!stored) return;
  const { staleIn: _, ...thread } = stored;
  const marks = await readMarks(id);
  await db.threads.put({ ...thread, title: marks?.title ?? (thread.title || "…"), isPrivate: marks?.isPrivate });
  if (!(await db.states.get(id))) await db.states.put(emptyState(id));
  await noteSetAside("work out the state of a thread", { threads: [id] }, error);
}

/** Works out the state of a thread from all but the events that make that fail, which it finds by halving. */
export async function refreshPartly(id: string, lane: Lane, error: unknown): Promise<void> {
  const [all, { events: noted }] = [await eventsAround(id), await readSetAside()];
  const known = all.filter((key) => noted.includes(key));
  if (known.length && (await passes(() => refreshWithout(id, lane, known)))) return;

  const worksWithout = (keys: number[]): Promise<boolean> =>
    passes(async () => {
      await refreshWithout(id, lane, keys);
      throw new Passed();
    });
  if (await worksWithout(all)) {
    const events = await culpritsAmong(all, [], worksWithout);
    const refresh = async (): Promise<void> => {
      await refreshWithout(id, lane, events);
      if (events.length) await noteSetAside("read an event for the state of its thread", { events }, error);
    };
    if (await passes(refresh)) return;
  }
  await write(() => leaveAsItWas(id, error));
}
