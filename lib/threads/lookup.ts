import type { Container } from "../events/event";
import { db, readMeta } from "../store/database";
import type { Thread } from "../store/rows";
import { dormantAmong, dormantBefore, isOffered, standingOf } from "./standing";

const MOST_ACTIVE = 12;

/** The thread that has this id, or that the thread with this id was merged into. */
export async function findThread(id: string): Promise<Thread | undefined> {
  const thread = await db.threads.get(id);
  const alias = thread ? undefined : await db.threadAliases.get(id);
  return alias ? db.threads.get(alias.thread) : thread;
}

/** This id, and those of the threads that were merged into its thread. */
export const withAliases = async (thread: string): Promise<string[]> => [
  thread,
  ...(await db.threadAliases.where({ thread }).primaryKeys()),
];

export async function threadWith(event: number | undefined): Promise<Thread | undefined> {
  const placement = event === undefined ? undefined : await db.placements.get(event);
  return placement && db.threads.get(placement.thread);
}

/** The thread that a chat is in now, which for one that drifted is that of its last message. */
export async function threadOfChat(container: Container): Promise<Thread | undefined> {
  return threadWith(container.leaf ?? (await db.placements.where({ container: container.key }).last())?.event);
}

/** The chat that the user is in, if it is stored. */
export async function currentChat(): Promise<Container | undefined> {
  const name = await readMeta("currentChat");
  return name === undefined ? undefined : db.containers.get({ names: name });
}

export const latestThreads = (most: number, isWanted: (thread: Thread) => boolean = () => true): Promise<Thread[]> =>
  db.threads
    .orderBy("lastAt")
    .reverse()
    .filter((thread) => thread.title !== "" && isWanted(thread))
    .limit(most)
    .toArray();

/** The thread of the last message sent, unless the user has acted in other work since. Reading changes nothing. */
export async function currentThread(isInScope: (thread: Thread) => boolean = () => true): Promise<Thread | undefined> {
  const isOpen = (thread: Thread): boolean => !thread.isFinished && isInScope(thread);
  const last = await threadWith((await readMeta("lastSent"))?.event);
  const sent = last && isOpen(last) ? last : undefined;
  const latest = await db.threads
    .orderBy("actedAt")
    .reverse()
    .filter((thread) => isOpen(thread) && !thread.isOneOff && (!last || !thread.isSample))
    .first();
  if (sent && (sent.actedAt ?? sent.lastAt) >= (latest?.actedAt ?? 0)) return sent;
  return latest ?? (await latestThreads(1, isOpen))[0];
}

/** The work of the latest fortnight that has any, the latest first. */
export async function activeThreads(): Promise<Thread[]> {
  const before = await dormantBefore();
  const threads = await latestThreads(MOST_ACTIVE, (thread) => !thread.isOneOff && isOffered(thread));
  return threads.filter((thread) => standingOf(thread, before) === "active");
}

/** The same, of some threads only. `home` counts even if it is private. */
export function activeAmong(threads: readonly Thread[], home?: string): Thread[] {
  const before = dormantAmong(threads);
  return threads
    .filter((thread) => standingOf(thread, before) === "active" && (isOffered(thread) || thread.id === home))
    .sort((a, b) => b.lastAt - a.lastAt)
    .slice(0, MOST_ACTIVE);
}
