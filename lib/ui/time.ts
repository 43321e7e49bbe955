import { t } from "./translate";

const MINUTE = 60_000;
const UNITS: [Intl.RelativeTimeFormatUnit, number][] = [
  ["day", 24 * 60 * MINUTE],
  ["hour", 60 * MINUTE],
  ["minute", MINUTE],
];
const WEEK = 7 * 24 * 60 * MINUTE;

/** The interface's "en" says nothing of the order of day and month, or of a 24-hour clock. The browser does. */
const OWN_FORMAT = new Intl.DateTimeFormat(undefined, { hour: "numeric" }).resolvedOptions();

const dateLocale = (): string => (OWN_FORMAT.locale.split("-")[0] === t("locale") ? OWN_FORMAT.locale : t("locale"));

export function dateAndTime(at: number): string {
  const isThisYear = new Date(at).getFullYear() === new Date().getFullYear();
  return new Date(at).toLocaleString(dateLocale(), {
    year: isThisYear ? undefined : "numeric",
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
    hourCycle: OWN_FORMAT.hourCycle,
  });
}

const midnightBefore = (at: number): number => new Date(at).setHours(0, 0, 0, 0);

export function ago(at: number): string {
  const passed = Date.now() - at;
  if (passed > WEEK || passed < -MINUTE) return new Date(at).toLocaleDateString(dateLocale(), { dateStyle: "medium" });
  const [unit, length] = UNITS.find(([, span]) => passed >= span) ?? ["second", Number.POSITIVE_INFINITY];
  // Days are counted on the calendar, or 40 hours ago would be "yesterday" under the heading of the day before.
  const count =
    unit === "day"
      ? Math.round((midnightBefore(Date.now()) - midnightBefore(at)) / length)
      : Math.floor(Math.max(0, passed) / length);
  return new Intl.RelativeTimeFormat(t("locale"), { numeric: "auto" }).format(-count, unit);
}
