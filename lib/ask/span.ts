import { daysBack, type Span } from "../search/named-time";
import { RULES } from "./languages/all";
import type { Rules, SpanName } from "./languages/rules";

/** Exact, unlike search's spans of the same names: an answer states the dates that it covers. */
function calendar(now: number) {
  const date = new Date(now);
  const [year, month, day, weekday] = [date.getFullYear(), date.getMonth(), date.getDate(), date.getDay()];
  const days = (first: number, last = 0): Span => daysBack(first, last, now);
  const monday = (weekday + 6) % 7;
  const named: Record<SpanName, Span> = {
    today: days(0),
    yesterday: days(1, 1),
    thisWeek: days(monday),
    lastWeek: days(monday + 7, monday + 1),
    thisMonth: days(day - 1),
    lastMonth: { from: new Date(year, month - 1).getTime(), to: new Date(year, month).getTime() },
    thisYear: { from: new Date(year, 0).getTime(), to: days(0).to },
  };
  const counted: Record<keyof Rules["counted"], (count: number) => Span> = {
    lastDays: (count) => days(count - 1),
    lastWeeks: (count) => days(7 * count - 1),
    daysAgo: (count) => days(count, count),
  };
  return { named, counted, latest: (wanted: number): Span => counted.daysAgo((weekday + 7 - wanted) % 7 || 7) };
}

/** The time that a folded question names, and the question without those words. Weeks begin on Monday. */
export function spanIn(text: string, now: number): { span?: Span; rest: string } {
  const { named, counted, latest } = calendar(now);
  const readings = RULES.flatMap((rules): [RegExp, (count: number) => Span][] => [
    ...(Object.keys(named) as SpanName[]).map((name): [RegExp, () => Span] => [rules.spans[name], () => named[name]]),
    ...(Object.keys(counted) as (keyof typeof counted)[]).map((name): [RegExp, (count: number) => Span] => [
      rules.counted[name],
      counted[name],
    ]),
    ...rules.weekdays.map((pattern, day): [RegExp, () => Span] => [pattern, () => latest(day)]),
  ]);
  for (const [pattern, spanOf] of readings) {
    const match = pattern.exec(text);
    if (match) return { span: spanOf(Number(match[1] ?? 1)), rest: text.replace(pattern, " ") };
  }
  return { rest: text };
}

export const isIn = ({ from, to }: Span, at: number): boolean => from <= at && at < to;

/** Swedish writes dates as ISO 8601 does. */
export const localDate = (at: number): string => new Date(at).toLocaleDateString("sv");

/** As `2026-03-02 – 2026-03-08`, in local time. */
export function datesOf({ from, to }: Span): string {
  return [...new Set([from, to - 1].map(localDate))].join(" – ");
}
