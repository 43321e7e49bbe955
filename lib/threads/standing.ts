import { db, present } from "../store/database";
import type { Thread } from "../store/rows";
import { WEIGHTS } from "./weights";

/** Where a thread stands in the list. */
export type Standing = "active" | "dormant" | "finished" | "oneOff";

/** Threads last touched before this are dormant. It counts back from the latest work, so a holiday ends nothing. */
export async function dormantBefore(): Promise<number> {
  const latest = await db.threads
    .orderBy("lastAt")
    .reverse()
    .filter((thread) => !thread.isOneOff)
    .first();
  return (latest?.lastAt ?? 0) - WEIGHTS.dormantAfterMs;
}

export const dormantAmong = (threads: readonly Thread[]): number =>
  threads.reduce((latest, { isOneOff, lastAt }) => (isOneOff ? latest : Math.max(latest, lastAt)), 0) -
  WEIGHTS.dormantAfterMs;

export function standingOf({ isFinished, isOneOff, lastAt }: Thread, dormantBefore: number): Standing {
  if (isFinished) return "finished";
  if (isOneOff) return "oneOff";
  return lastAt < dormantBefore ? "dormant" : "active";
}

/** The latest threads of one standing. It reads no more than it must, since a history can have thousands. */
export async function threadsStanding(standing: Standing, most: number): Promise<Thread[]> {
  const before = await dormantBefore();
  const isWanted = (thread: Thread): boolean => thread.title !== "" && standingOf(thread, before) === standing;
  if (standing === "finished") {
    const corrected = (await db.corrections.orderBy("thread").uniqueKeys()).map(String);
    const finished = present(await db.threads.bulkGet(corrected)).filter(isWanted);
    return finished.sort((a, b) => b.lastAt - a.lastAt).slice(0, most);
  }
  const range = standing === "active" ? db.threads.where("lastAt").aboveOrEqual(before) : db.threads.orderBy("lastAt");
  return range.reverse().filter(isWanted).limit(most).toArray();
}

/** Whether Baton may bring a thread up without being asked for it. */
export const isOffered = ({ isPrivate, isFinished }: Thread): boolean => !isPrivate && !isFinished;
