/** From the first instant of a local day, up to but not including that of another. */
export interface Span {
  from: number;
  to: number;
}

const MONTHS = "january february march april may june july august september october november december".split(" ");
const MONTH = `(?<name>${MONTHS.map((name) => `${name}|${name.slice(0, 3)}`).join("|")})\\b\\.?`;
const DAY = String.raw`(?<day>\d{1,2})(?:st|nd|rd|th)?\b`;
const YEAR = String.raw`(?<year>(?:19|20)\d\d)\b`;

/** The more exact come first. A month alone needs a word before it, since "may" and "march" are verbs too. */
const DATES = [
  String.raw`\b${YEAR}[-/](?<month>\d{1,2})(?:[-/](?<day>\d{1,2}))?\b`,
  String.raw`(?:${YEAR}年 ?)?(?<month>\d{1,2})月(?: ?(?<day>\d{1,2})日)?`,
  String.raw`\b${DAY} (?:of )?${MONTH}(?:,? ?${YEAR})?`,
  String.raw`\b${MONTH} ${DAY}(?:,? ?${YEAR})?`,
  String.raw`\b${MONTH},? (?:of )?${YEAR}`,
  String.raw`\b(?:in|during|last|early|late|of) ${MONTH}`,
  String.raw`\b(?:in|during) ${YEAR}`,
  `${YEAR}年`,
].map((pattern) => new RegExp(pattern));

/** From so many days ago, until so many. They are wide, since people don't count from the same day. */
const RELATIVE: [RegExp, number, number][] = [
  [/\btoday\b|\bthis morning\b|今日|今朝/, 0, 0],
  [/\bday before yesterday\b|一昨日|おととい/, 2, 2],
  [/\byesterday\b|\blast night\b|昨日|昨夜/, 1, 1],
  [/\bthis week\b|今週/, 6, 0],
  [/\blast week\b|先週/, 13, 3],
  [/\bthis month\b|今月/, 30, 0],
  [/\blast month\b|先月/, 61, 14],
];

/** A day, a month or a year, in local time. Nothing for a date that no calendar has. */
export function spanOf(year: number, month?: number, day?: number): Span | undefined {
  const start = new Date(year, (month ?? 1) - 1, day ?? 1);
  if (start.getMonth() !== (month ?? 1) - 1) return undefined;
  const end = day ? new Date(year, start.getMonth(), day + 1) : new Date(year, month ?? 12, 1);
  return { from: start.getTime(), to: end.getTime() };
}

export function daysAgo(days: number, now: number): number {
  const today = new Date(now);
  return new Date(today.getFullYear(), today.getMonth(), today.getDate() - days).getTime();
}

/** The local days from `first` days ago to `last` days ago, both included. */
export const daysBack = (first: number, last: number, now: number): Span => ({
  from: daysAgo(first, now),
  to: daysAgo(last - 1, now),
});

/** The time that a folded query names. A date without a year is the latest such date. */
export function namedTime(text: string, now: number): Span | undefined {
  const date = DATES.map((pattern) => pattern.exec(text)?.groups).find(Boolean);
  if (!date) {
    const [, first, last] = RELATIVE.find(([pattern]) => pattern.test(text)) ?? [];
    if (first === undefined || last === undefined) return undefined;
    return daysBack(first, last, now);
  }
  const { name, year } = date;
  const month = name ? MONTHS.findIndex((one) => one.startsWith(name)) + 1 : Number(date.month) || undefined;
  const day = Number(date.day) || undefined;
  const thisYear = new Date(now).getFullYear();
  const span = spanOf(year ? Number(year) : thisYear, month, day);
  return !year && span && span.from > now ? spanOf(thisYear - 1, month, day) : span;
}
