import type { Meta } from "../store/meta";
import type { HandoffMode } from "../store/settings";

const FRESH_MS = 30 * 60_000;

export const isFresh = (at: number, now: number): boolean => at <= now && now - at <= FRESH_MS;

export type Occasions = Partial<Pick<Meta, "lastSent" | "limit" | "request" | "undoneAt">>;

/** What to carry: a thread, or the thread of an event. */
export type Carry = { at: number } & ({ thread: string } | { event: number });

/**
 * Whether the user is plainly carrying work to this site. A site can read its composer before anything is sent,
 * so a paste is a disclosure, and is made by itself only then.
 */
export function occasionFor(
  site: string,
  mode: HandoffMode,
  { lastSent, limit, request, undoneAt }: Occasions,
  now: number,
): Carry | undefined {
  // What is dated well after now happened before the clock was set back, and so before any fresh occasion.
  const [sentAt = 0, undone = 0] = [lastSent?.at, undoneAt].map((at = 0) => (at > now + FRESH_MS ? 0 : at));
  const isAutomatic = mode === "automatic";
  const candidates: (Carry | undefined)[] = [
    request?.target === site && request.at >= sentAt ? request : undefined,
    isAutomatic && limit && limit.at >= sentAt ? limit : undefined,
    isAutomatic && lastSent?.source !== site ? lastSent : undefined,
  ];
  return candidates
    .filter((carry): carry is Carry => carry !== undefined && carry.at > undone && isFresh(carry.at, now))
    .sort((a, b) => b.at - a.at)[0];
}
