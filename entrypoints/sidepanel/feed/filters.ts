import type { ReviewFilter, Span } from "../crystals/listing";

export const PERIODS = ["today", "week", "month", "dates"] as const;
const DAYS = { today: 1, week: 7, month: 30 };

export interface Filters {
  source?: string;
  thread?: string;
  period?: (typeof PERIODS)[number];
  /** The first and last day of the period `dates`, as a date field gives them. Either may be left open. */
  from?: string;
  to?: string;
  review?: ReviewFilter;
}

export const isFiltered = ({ source, thread, period, review }: Filters): boolean =>
  Boolean(source || thread || period || review);

/** The local midnight that begins the day of `at`, or a later day. Not every day has 24 hours. */
export function startOfDay(at: number, daysLater = 0): number {
  const date = new Date(at);
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() + daysLater).getTime();
}

/** A date without a time would be read as UTC. An empty or unfinished one gives `NaN`. */
const startOfDate = (date = "", daysLater = 0): number => startOfDay(Date.parse(`${date}T12:00`), daysLater);

export function spanOf({ period, from, to }: Filters, now: number): Span | undefined {
  if (!period) return undefined;
  if (period !== "dates") return { from: startOfDay(now, 1 - DAYS[period]), before: startOfDay(now, 1) };
  const [first, last] = from && to && from > to ? [to, from] : [from, to];
  return { from: startOfDate(first) || -Infinity, before: startOfDate(last, 1) || Infinity };
}
