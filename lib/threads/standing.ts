import { db } from "../store/database";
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

export function standingOf({ isFinished, isOneOff, lastAt }: Thread, dormantBefore: number): Standing {
  if (isFinished) return "finished";
  if (isOneOff) return "oneOff";
  return lastAt < dormantBefore ? "dormant" : "active";
}

/** Whether Baton may bring a thread up without being asked for it. */
export const isOffered = ({ isPrivate, isFinished }: Thread): boolean => !isPrivate && !isFinished;
