import * as z from "../../events/zod";
import { FAILURE_KINDS, type ModelError } from "../../models/language/failure";
import { putMeta, readMeta } from "../../store/database";

const MINUTE_MS = 60_000;
/** The first is the shortest wait that the browser's alarms allow. A server may ask for more than the longest. */
const WAITS_MS = { first: MINUTE_MS / 2, longest: 60 * MINUTE_MS, longestAsked: 24 * 60 * MINUTE_MS };

const Count = z._default(z.number(), 0);

const Status = z.object({
  /** The start of the local day that `spent` is for. */
  day: Count,
  /** Tokens, with those set aside for a request under way. */
  spent: Count,
  kept: Count,
  /** By `Fault`. */
  dropped: z._default(z.record(z.string(), z.number()), {}),
  /** Messages that were left to the built-in rules, since the model kept failing on them. */
  passedOver: Count,
  /** Why nothing is being read, and until when. */
  trouble: z.optional(z.object({ kind: z.enum([...FAILURE_KINDS, "budget"]), detail: z.string(), until: z.number() })),
  /** Requests that have failed in a row. */
  failures: Count,
  /** The message at which a request last failed in a way that it may be to blame for, and how often. */
  suspect: z.optional(z.object({ event: z.number(), strikes: z.number() })),
});
export type Status = z.infer<typeof Status>;

export const startOfDay = (now: number, daysLater = 0): number => new Date(now).setHours(24 * daysLater, 0, 0, 0);

export async function readStatus(): Promise<Status> {
  const today = startOfDay(Date.now());
  const status = Status.parse((await readMeta("readingStatus")) ?? {});
  return status.day === today ? status : { ...status, day: today, spent: 0 };
}

/** Runs inside `write`. */
export async function changeStatus(change: (status: Status) => Partial<Status>): Promise<void> {
  const status = await readStatus();
  await putMeta("readingStatus", { ...status, ...change(status) });
}

/** Runs inside `write`. */
export const clearTrouble = (): Promise<void> => changeStatus(() => ({ trouble: undefined, failures: 0 }));

/** The wait doubles with each failure, and is never less than the server asks for. */
export function afterFailure({ failures }: Status, { kind, detail, retryAfterMs = 0 }: ModelError): Partial<Status> {
  const backOff = Math.min(WAITS_MS.first * 2 ** failures, WAITS_MS.longest);
  const wait = Math.max(backOff, Math.min(retryAfterMs, WAITS_MS.longestAsked));
  return { failures: failures + 1, trouble: { kind, detail, until: Date.now() + wait } };
}

export function afterReply(status: Status, kept: number, faults: readonly string[]): Partial<Status> {
  const dropped = { ...status.dropped };
  for (const fault of faults) dropped[fault] = (dropped[fault] ?? 0) + 1;
  return { kept: status.kept + kept, dropped, trouble: undefined, failures: 0, suspect: undefined };
}

export const droppedIn = ({ dropped }: Status): number => Object.values(dropped).reduce((sum, count) => sum + count, 0);
