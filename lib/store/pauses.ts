import { putMeta, readMeta } from "./database";
import type { PauseSpan } from "./meta";

const MOST_KEPT = 200;

/** Runs inside `write`. A transcript can arrive long after it was written, and only its times tell what to keep out. */
export async function notePause(isPaused: boolean, now = Date.now()): Promise<void> {
  const spans = (await readMeta("pauses")) ?? [];
  const open = spans.find(({ to }) => to === undefined);
  if (isPaused === Boolean(open)) return;
  if (open) open.to = now;
  else spans.push({ from: now });
  await putMeta("pauses", spans.slice(-MOST_KEPT));
}

export const isDuring = (spans: readonly PauseSpan[], at: number): boolean =>
  spans.some(({ from, to = Number.POSITIVE_INFINITY }) => from <= at && at < to);
