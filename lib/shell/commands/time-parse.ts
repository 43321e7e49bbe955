import { DAY, DAYS, MINUTE, MONTHS, offsetAt, offsetIn } from "./time-format";

const SPANS: Record<string, number> = { sec: 1000, min: MINUTE, hour: 60 * MINUTE, day: DAY, week: 7 * DAY };
const COUNTS: Record<string, number> = { last: -1, this: 0, next: 1, yesterday: -1, tomorrow: 1 };
const MONTH = `(${MONTHS.map((name) => name.slice(0, 3)).join("|")})[a-z]*`;
const WEEKDAY = `(${DAYS.map((name) => name.slice(0, 3)).join("|")})[a-z]*`;

const indexIn = (names: string[], start = ""): number =>
  names.findIndex((name) => name.toLowerCase().startsWith(start));

/** The common forms of GNU's date strings: `@SECONDS`, ISO 8601, RFC 5322, "March 2", "3 days ago", "last monday". */
export function parseTime(text: string, zone?: string, now = Date.now()): number | undefined {
  if (/^@-?\d+(?:\.\d+)?$/.test(text)) return Number(text.slice(1)) * 1000;
  let rest = text.toLowerCase();
  const take = (pattern: string): (string | undefined)[] | undefined => {
    const match = new RegExp(pattern, "i").exec(rest);
    if (match) rest = rest.replace(match[0], " ");
    return match?.slice(1);
  };
  const clock = new Date(now + offsetAt(now, zone) * MINUTE);
  const time = take("(?:(?<=\\d)t)?(\\d\\d?):(\\d\\d)(?::(\\d\\d(?:\\.\\d+)?))? ?([ap]m)? ?(z|[+-]\\d\\d:?\\d\\d)?");
  const numeric = take("(\\d{4})[-/](\\d\\d?)[-/](\\d\\d?)") ?? take("\\b(\\d{4})(\\d\\d)(\\d\\d)\\b");
  const isUtc = take("\\b(?:utc|gmt)\\b");
  const [day, name, year] =
    take(`\\b(\\d\\d?) ${MONTH}(?: +(\\d{4}))?`) ??
    take(`\\b${MONTH} +(\\d\\d?)\\b,?(?: +(\\d{4}))?`)?.map((_, at, all) => all[[1, 0, 2][at] ?? at]) ??
    [];
  const date =
    numeric?.map(Number) ?? (name && [Number(year ?? clock.getUTCFullYear()), indexIn(MONTHS, name) + 1, Number(day)]);
  if (date) {
    const [y = 0, m = 0, d = 0] = date;
    clock.setUTCFullYear(y, m - 1, d);
    if (clock.getUTCMonth() !== m - 1) return undefined;
  }

  const shifts: [count: number, unit: string][] = [];
  const RELATIVE = "(?:([+-]? ?\\d+|last|this|next) *)?(sec|min|hour|day|week|month|year)(?:ond|ute)?s?\\b( ago)?";
  const named = take("\\b(yesterday|tomorrow|today|now)\\b");
  if (named) shifts.push([COUNTS[named[0] ?? ""] ?? 0, "day"]);
  const weekday = take(`(?:(last|this|next) )?\\b(?!month)${WEEKDAY},?`);
  for (let shift = take(RELATIVE); shift; shift = take(RELATIVE)) {
    const [count = "1", unit = "", ago] = shift;
    shifts.push([(COUNTS[count] ?? Number(count.replace(" ", ""))) * (ago ? -1 : 1), unit]);
  }
  if (weekday && !date) {
    const ahead = (indexIn(DAYS, weekday[1]) - clock.getUTCDay() + 7) % 7;
    shifts.push([weekday[0] === "last" ? ahead - 7 : weekday[0] === "next" ? ahead || 7 : ahead, "day"]);
  }

  const [hours = 0, minutes = 0, seconds = 0, half, offset] = time ?? [];
  if (rest.trim() || Number(hours) > 23 || Number(minutes) > 59) return undefined;
  const hour = half ? (Number(hours) % 12) + (half === "pm" ? 12 : 0) : Number(hours);
  if (time || date || weekday || !text.trim())
    clock.setUTCHours(hour, Number(minutes), 0, Math.round(Number(seconds) * 1000));
  for (const [count, unit] of shifts)
    if (SPANS[unit]) clock.setTime(+clock + count * SPANS[unit]);
    else clock.setUTCMonth(clock.getUTCMonth() + count * (unit === "year" ? 12 : 1));
  if (Number.isNaN(+clock)) return undefined;
  if (offset || isUtc) return +clock - offsetIn(offset ?? "") * MINUTE;
  return +clock - offsetAt(+clock - offsetAt(+clock, zone) * MINUTE, zone) * MINUTE;
}
