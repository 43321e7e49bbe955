import { db, present, putMeta, readMeta, write } from "../../store/database";
import { requeueThreads } from "../../store/jobs";
import type { SetAside } from "../../store/meta";
import { LANES } from "../../store/rows";
import { findThread } from "../lookup";

/** A fault that meets more than this is a fault in everything, and everything is tried again. */
const MOST_NOTED = 1000;

export const readSetAside = async (): Promise<SetAside> => (await readMeta("setAside")) ?? { events: [], threads: [] };

/** Runs inside `write`. The error goes to the console and is not stored, since it may quote the event. */
export async function noteSetAside(what: string, fresh: Partial<SetAside>, error: unknown): Promise<void> {
  console.error(`Baton could not ${what}, and went on without it.`, fresh, error);
  const { events, threads } = await readSetAside();
  await putMeta("setAside", {
    events: [...new Set([...events, ...(fresh.events ?? [])])].slice(-MOST_NOTED),
    threads: [...new Set([...threads, ...(fresh.threads ?? [])])].slice(-MOST_NOTED),
  });
}

async function threadsOf({ events, threads }: SetAside): Promise<string[]> {
  if (Math.max(events.length, threads.length) >= MOST_NOTED) return db.threads.toCollection().primaryKeys();
  const homes = present(await db.placements.bulkGet(events)).map(({ thread }) => thread);
  const heirs = present(await Promise.all(threads.map(findThread))).map(({ id }) => id);
  return [...new Set([...homes, ...heirs])];
}

/** Queues again what another release of Baton set aside. */
export async function retrySetAside(release: string): Promise<void> {
  if ((await readMeta("release")) === release) return;
  await write(async () => {
    await requeueThreads(await threadsOf(await readSetAside()), LANES.history);
    await db.meta.delete("setAside");
    await putMeta("release", release);
  });
}
