import { RULES } from "./languages/all";
import type { Rules, SpanName } from "./languages/rules";

/** From the first instant of a local day, up to but not including that of another. */
export interface Span {
  from: number;
  to: number;
}

/** A year, a month from 0 and a day. Any may be out of range, and then carries into the next. */
type Day = [number, number, number];

function calendar(now: number) {
  const date = new Date(now);
  const [year, month, day, weekday] = [date.getFullYear(), date.getMonth(), date.getDate(), date.getDay()];
  const between = (from: Day, to: Day): Span => ({ from: new Date(...from).getTime(), to: new Date(...to).getTime() });
  const days = (from: number, to: number): Span => between([year, month, day + from], [year, month, day + to]);
  const monday = -((weekday + 6) % 7);
  const named: Record<SpanName, Span> = {
    today: days(0, 1),
    yesterday: days(-1, 0),
    thisWeek: days(monday, 1),
    lastWeek: days(monday - 7, monday),
    thisMonth: days(1 - day, 1),
    lastMonth: between([year, month - 1, 1], [year, month, 1]),
    thisYear: between([year, 0, 1], [year, month, day + 1]),
  };
  const counted: Record<keyof Rules["counted"], (count: number) => Span> = {
    lastDays: (count) => days(1 - count, 1),
    lastWeeks: (count) => days(1 - 7 * count, 1),
    daysAgo: (count) => days(-count, 1 - count),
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
