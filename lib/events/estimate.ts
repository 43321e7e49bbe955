import { Conversation } from "./conversation";
import type { LoggedEvent } from "./event";
import { isGuessed } from "./event";
import { groupBy } from "./group-by";

const needsEstimate = (event: LoggedEvent): boolean => isGuessed(event.timing);

/** The stretches of a chat whose links are all known, each with parents before children. */
function stretches(events: readonly LoggedEvent[]): LoggedEvent[][] {
  const after = groupBy(events, (event) => event.parent);
  return events
    .filter((event) => typeof event.parent !== "number")
    .map((head) => {
      const stretch = [head];
      for (const event of stretch) stretch.push(...(after.get(event.key) ?? []));
      return stretch;
    });
}

/** Puts the stretches in reading order. One that touches nothing known is placed by what the page says of it. */
function inReadingOrder(all: LoggedEvent[][], former: Conversation, isAtEnd: boolean): LoggedEvent[][] {
  const rank = (stretch: LoggedEvent[]): number => {
    const head = stretch[0];
    if (head?.parent === "root") return -2;
    const known = stretch.find((event) => former.rank(event) >= 0);
    if (known) return former.rank(known);
    const position = head?.position;
    const next =
      position === undefined
        ? former.order.find((event) => !isAtEnd && event.parent === "gap")
        : former.order.find((event) => event.parent === "gap" && (event.position ?? -1) > position);
    return next ? former.rank(next) - 0.5 : former.order.length;
  };
  return all
    .map((stretch) => ({ stretch, rank: rank(stretch) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ stretch }) => stretch);
}

/**
 * Gives each event without a time the earliest one that fits its place, so that reading an old chat never
 * makes it recent. Changes `events` in place.
 */
export function estimateTimes(
  events: readonly LoggedEvent[],
  former: readonly LoggedEvent[],
  { undatedAt, isAtEnd }: { undatedAt: number; isAtEnd: boolean },
): void {
  if (!events.some(needsEstimate)) return;
  const byKey = new Map(events.map((event) => [event.key, event]));
  const undated: LoggedEvent[] = [];
  let earliest = undatedAt;
  let latest: LoggedEvent | undefined;
  for (const event of inReadingOrder(stretches(events), new Conversation(former), isAtEnd).flat()) {
    if (needsEstimate(event)) {
      const before =
        typeof event.parent === "number" ? byKey.get(event.parent) : event.parent === "root" ? undefined : latest;
      if (!before || before.timing === "unknown") {
        event.timing = "unknown";
        undated.push(event);
        continue;
      }
      event.timing = "inferred";
      event.at = before.at + 1;
    }
    earliest = Math.min(earliest, event.at);
    if (!latest || event.at >= latest.at) latest = event;
  }
  undated.forEach((event, index) => {
    event.at = earliest - (undated.length - index);
  });
}
