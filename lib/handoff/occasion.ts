import type { Meta } from "../store/rows";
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
  { lastSent, limit, request, undoneAt = 0 }: Occasions,
  now: number,
): Carry | undefined {
  const sentAt = lastSent?.at ?? 0;
  const isAutomatic = mode === "automatic";
  const candidates: (Carry | undefined)[] = [
    request?.target === site && request.at >= sentAt ? request : undefined,
    isAutomatic && limit && limit.at >= sentAt ? limit : undefined,
    isAutomatic && lastSent?.source !== site ? lastSent : undefined,
  ];
  return candidates
    .filter((carry): carry is Carry => carry !== undefined && carry.at > undoneAt && isFresh(carry.at, now))
    .sort((a, b) => b.at - a.at)[0];
}
