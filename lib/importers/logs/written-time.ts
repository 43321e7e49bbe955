import { fold } from "../../text/fold";
import { lazy } from "../../text/lazy";
import { offsetOf } from "./zones";

const LONGEST = 80;
const LOCALES = "en de fr es pt it nl sv da nb pl cs sk hu ro el tr ru uk id ms ca fi he hi ar".split(" ");
/** Finnish, Danish and Indonesian put full stops in a time. */
const CLOCK = /(?<![\d:+-])(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,](\d{1,9}))?)?|(?<=\s)(\d{1,2})\.(\d\d)\.(\d\d)(?![\d.])/;
const MORNING = /(?<!\p{L})a\.? ?m(?!\p{L})\.?|午前|上午|凌晨|清晨|早上|오전|π\.μ\./u;
const AFTERNOON = /(?<!\p{L})p\.? ?m(?!\p{L})\.?|午後|下午|中午|晚上|오후|μ\.μ\./u;

const months = lazy((): Map<string, number> => {
  const names = new Map([["sept", 9]]);
  for (const locale of LOCALES)
    for (const month of ["short", "long"] as const) {
      const format = new Intl.DateTimeFormat(locale, { day: "numeric", month, timeZone: "UTC" });
      for (let index = 0; index < 12; index++) {
        const part = format.formatToParts(Date.UTC(2001, index, 5)).find(({ type }) => type === "month");
        const name = fold(part?.value ?? "").match(/[\p{L}\p{M}]{3,}/u)?.[0];
        if (name && !names.has(name)) names.set(name, index + 1);
      }
    }
  return names;
});

export type DateOrder = "day first" | "month first";

/** A time as a person or a spreadsheet writes it. */
export interface WrittenTime {
  /** The moment for each way of reading the date that gives one. They differ only for the likes of 01/02/2026. */
  readings: Partial<Record<DateOrder, number>>;
  /** Without a zone that is known, the clock is read as UTC. */
  hasZone: boolean;
  hasClock: boolean;
}

/** Year, month and day, if the day comes first and if the month does. */
function datesIn(text: string): [number[], number[]] | undefined {
  const numbers = text.match(/\d+/g) ?? [];
  const [a = 0, b = 0, c = 0] = numbers.map(Number);
  const isYearFirst = numbers[0]?.length === 4;
  const full = (year: number): number => (year < 100 ? 2000 + year : year);
  const either = (...date: number[]): [number[], number[]] => [date, date];
  if (numbers.length === 3) {
    if (isYearFirst) return either(a, b, c);
    return /\d\. ?\d/.test(text)
      ? either(full(c), b, a)
      : [
          [full(c), b, a],
          [full(c), a, b],
        ];
  }
  // The last, since a weekday may come first and be spelt like a month.
  const month = (text.match(/[\p{L}\p{M}]+/gu) ?? []).map((word) => months().get(word)).findLast(Boolean);
  if (numbers.length !== 2 || !month) return undefined;
  return isYearFirst ? either(a, month, b) : either(full(b), month, a);
}

function midnight([year = 0, month = 0, day = 0]: number[]): number | undefined {
  const date = new Date(Date.UTC(year, month - 1, day));
  return year > 2000 && year < 2200 && date.getUTCMonth() === month - 1 && date.getUTCDate() === day
    ? date.getTime()
    : undefined;
}

export function readTime(written: string): WrittenTime | undefined {
  if (written.length > LONGEST) return undefined;
  const text = fold(written)
    .replaceAll("−", "-")
    .replace(/(\d)時(\d\d)分(?:(\d\d)秒)?/, (_, h, m, s = "00") => `${h}:${m}:${s}`)
    .trim();
  const clock = CLOCK.exec(text);
  const [hour = 0, minute = 0, second = 0] = (clock?.[1] ? clock.slice(1, 4) : (clock?.slice(5) ?? [])).map((part) =>
    Number(part ?? 0),
  );
  const dates = datesIn(text.slice(0, clock?.index));
  if (!dates || hour > 23 || minute > 59 || second > 59) return undefined;

  const hours = AFTERNOON.test(text) ? (hour % 12) + 12 : MORNING.test(text) ? hour % 12 : hour;
  const sinceMidnight =
    ((hours * 60 + minute) * 60 + second) * 1000 + Math.floor(Number(`0.${clock?.[4] ?? 0}`) * 1000);
  const zone = clock
    ? text
        .slice(clock.index + clock[0].length)
        .replace(MORNING, "")
        .replace(AFTERNOON, "")
        .trim()
    : "";
  if (!/^[\p{L}\p{M}.]{0,12}(?: ?[+-]\d{1,2}(?:[:.]?\d\d)?)?$/u.test(zone)) return undefined;
  const offset = offsetOf(zone);
  const [dayFirst, monthFirst] = dates.map(midnight).map((day) => day && day + sinceMidnight - (offset ?? 0) * 60_000);
  if (!dayFirst && !monthFirst) return undefined;
  return {
    readings: { "day first": dayFirst, "month first": monthFirst },
    hasZone: offset !== undefined,
    hasClock: clock !== null,
  };
}
