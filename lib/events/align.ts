import { isGuessed } from "./event";
import { type Exchange, marksOf } from "./exchange";
import type { Sighting } from "./observation";
import { isSameReply } from "./resemblance";

const MINUTE = 60_000;
/** How many rows of other chats may stand between two of one chat in a log. */
const REACH = 4;
/** Of the exchanges that share a mark, only so many are compared, so that a prompt sent daily costs no more. */
const MOST_RIVALS = 16;

export interface Side {
  exchanges: readonly Exchange[];
  /** Whether they are rows of a log; see `Observation.isLoose`. */
  isLoose?: boolean;
}

/** One observation is aligned with many containers. */
const marksCache = new WeakMap<readonly Exchange[], string[][]>();

type Time = Sighting["time"];

/** Whether two times can't be one message's. Only in a log is an estimate a clock's reading, in an unknown zone. */
export function areApart(a: Time, b: Time, isLoose = false): boolean {
  if (!a || !b) return false;
  const has = (timing: string): boolean => a.timing === timing || b.timing === timing;
  if (isGuessed(a.timing) || isGuessed(b.timing) || (has("estimated") && !isLoose)) return false;
  // A spreadsheet drops the seconds, and Takeout's HTML the milliseconds.
  const slack = has("witnessed") ? 2 * MINUTE : a.at % MINUTE && b.at % MINUTE ? 2000 : MINUTE;
  const distance = Math.abs(a.at - b.at);
  if (!has("estimated") || distance > 15 * 60 * MINUTE) return distance >= slack;
  const offZone = distance % (30 * MINUTE);
  return Math.min(offZone, 30 * MINUTE - offZone) >= slack;
}

function canBeOne(a: Exchange, b: Exchange, isLoose: boolean): boolean {
  if (areApart(a.time, b.time, isLoose)) return false;
  const isAnsweredAlike = (): boolean => a.replies.some((one) => b.replies.some((other) => isSameReply(one, other)));
  if (!a.asked || !b.asked) return isAnsweredAlike();
  if (a.asked !== b.asked) return false;
  const isSameMoment = a.time?.timing === "source" && b.time?.timing === "source";
  return isSameMoment || !a.replies.length || !b.replies.length || isAnsweredAlike();
}

/**
 * Pairs the exchanges of two tellings, each at most once, as a map between their indexes. An exchange is known by
 * its time or by telling words; "ok" only by standing next to one that is, or at the start of what is one chat.
 */
export function align(left: Side, right: Side, isOneChat = false): Map<number, number> {
  const isLoose = Boolean(left.isLoose || right.isLoose);
  const pairs = new Map<number, number>();
  const taken = new Set<number>();
  const fits = (from: number, to: number): boolean => {
    const [a, b] = [left.exchanges[from], right.exchanges[to]];
    return a !== undefined && b !== undefined && !pairs.has(from) && !taken.has(to) && canBeOne(a, b, isLoose);
  };
  const pair = (from: number, to: number): void => {
    pairs.set(from, to);
    taken.add(to);
  };
  const spread = (skips: number[][]): void => {
    for (const [from, to] of pairs)
      for (const step of [1, -1]) {
        const [a, b] = skips.find(([a = 0, b = 0]) => fits(from + a * step, to + b * step)) ?? [];
        if (a && b) pair(from + a * step, to + b * step);
      }
  };

  const holders = new Map<string, Set<number>>();
  for (const [index, marks] of marksOf(right.exchanges).entries())
    for (const mark of marks) holders.set(mark, (holders.get(mark) ?? new Set()).add(index));
  const rivals = (mark: string): number[] => {
    const found: number[] = [];
    for (const index of holders.get(mark) ?? []) {
      if (taken.has(index)) holders.get(mark)?.delete(index);
      else if (found.push(index) === MOST_RIVALS) break;
    }
    return found;
  };
  const sought = marksCache.get(left.exchanges) ?? marksOf(left.exchanges);
  marksCache.set(left.exchanges, sought);
  const isTimed = (mark: string, from: number, to: number): boolean =>
    !mark.startsWith("at ") ||
    isLoose ||
    (left.exchanges[from]?.time?.timing !== "estimated" && right.exchanges[to]?.time?.timing !== "estimated");
  // What can be only one thing is paired first, so that a repeated exchange goes by its neighbours.
  for (const mustBeSole of [true, false]) {
    for (const [from, marks] of sought.entries())
      for (const mark of marks) {
        const [first, second] = rivals(mark).filter((to) => isTimed(mark, from, to) && fits(from, to));
        if (first !== undefined && !(mustBeSole && second !== undefined)) pair(from, first);
      }
    const opensBoth = !left.exchanges[0]?.isAfterGap && !right.exchanges[0]?.isAfterGap;
    spread([[1, 1]]);
    if (isOneChat && opensBoth && fits(0, 0)) pair(0, 0);
    spread([[1, 1]]);
  }
  const further = Array.from({ length: REACH }, (_, skipped) => skipped + 2);
  spread([
    [1, 1],
    ...further.flatMap((far) => [...(left.isLoose ? [[far, 1]] : []), ...(right.isLoose ? [[1, far]] : [])]),
  ]);
  return pairs;
}

/** Whether two tellings share more than they differ in, before and after. Chats that only open alike do not. */
export function mostlyAgree(pairs: Map<number, number>, leftLength: number, rightLength: number): boolean {
  const sorted = [...pairs].sort(([a], [b]) => a - b);
  const [first, last] = [sorted[0], sorted.at(-1)];
  if (!first || !last) return false;
  return pairs.size > Math.min(...first) + Math.min(leftLength - last[0], rightLength - last[1]) - 1;
}
