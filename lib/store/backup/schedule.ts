import type { DataSettings } from "../data-settings";
import type { ScheduleStatus } from "./schedule-status";

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const DAY_MS = 24 * HOUR_MS;

const PERIOD_MS = { daily: DAY_MS, weekly: 7 * DAY_MS };
/** Between one try and the next, so that a full disk or a crash is not met again and again. */
const RETRY_MS = HOUR_MS;
/** Pastes wait while the store is read, so a backup waits for a lull in the user's work, but only so long. */
const LULL = { afterMs: 10 * MINUTE_MS, awaitedMs: 4 * HOUR_MS };
/** The reminder comes with about a fortnight of steady use, and again after a season with no backup. */
const REMINDER = { leastEvents: 500, afterMs: 90 * DAY_MS };

export const FILES_KEPT = 5;

/** A time in the future comes from a clock that was set back, and must not put anything off for that long. */
const since = (at: number | undefined, now: number): number =>
  at === undefined ? Number.POSITIVE_INFINITY : Math.abs(now - at);

export function isBackupDue(
  { backsUp }: DataSettings,
  { checkedAt, triedAt }: ScheduleStatus,
  lastSentAt: number | undefined,
  now: number,
): boolean {
  if (!backsUp || since(triedAt, now) < RETRY_MS) return false;
  const late = since(checkedAt, now) - PERIOD_MS[backsUp];
  return late >= LULL.awaitedMs || (late >= 0 && since(lastSentAt, now) >= LULL.afterMs);
}

/** Whether to say, unasked, that removing Baton would erase the history. */
export const needsReminder = (
  { backsUp, backedUpAt, remindedAt }: DataSettings,
  events: number,
  now: number,
): boolean =>
  !backsUp &&
  events >= REMINDER.leastEvents &&
  Math.min(since(backedUpAt, now), since(remindedAt, now)) >= REMINDER.afterMs;
