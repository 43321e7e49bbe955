import { putDataSettings } from "../data-settings";
import { db, putMeta, readMeta, write } from "../database";
import { countOf } from "./plan";
import { STEP_EVENTS } from "./steps";

export interface Forgetting {
  /** From 0 to 1. */
  share: number;
  /** Whether it lasts long enough to be told of. */
  isLong: boolean;
  canStop: boolean;
}

/** Nothing unless something is being forgotten. */
export async function readForgetting(): Promise<Forgetting | undefined> {
  const work = await readMeta("forgetting");
  if (!work) return undefined;
  const { toBury, toRemove, total } = work;
  const share = 1 - (2 * countOf(toBury) + countOf(toRemove)) / (2 * total || 1);
  return { share, isLong: total > STEP_EVENTS, canStop: toBury.length > 0 };
}

export interface Stopped {
  /** Events that are gone, or will be once `finishForgetting` has run. */
  forgotten: number;
  /** Events that stay as they were. */
  spared: number;
  /** Whether the limit on the history's age was turned off, since it would have taken them at its next look. */
  endedRetention: boolean;
}

/**
 * Spares what has no tombstone yet. What has one still goes: a tombstone can't be told from an earlier one and taken
 * back, and an event that stayed under one would be left out of every restore. Nothing if it is too late.
 */
export function stopForgetting(): Promise<Stopped | undefined> {
  return write(async () => {
    const work = await readMeta("forgetting");
    if (!work?.toBury.length) return undefined;
    const { toBury, toRemove, total } = work;
    // Two plans may name the same event.
    const going = new Set(toRemove.flatMap(({ events }) => events));
    const spared = new Set(toBury.flatMap(({ events }) => events.filter((key) => !going.has(key)))).size;
    const forgotten = total - countOf(toBury);
    await (toRemove.length
      ? putMeta("forgetting", { toBury: [], toRemove, total: forgotten })
      : db.meta.delete("forgetting"));
    const endedRetention = toBury.some(({ isExpiry }) => isExpiry);
    if (endedRetention) await putDataSettings({ keepsDays: undefined });
    return { forgotten, spared, endedRetention };
  });
}
