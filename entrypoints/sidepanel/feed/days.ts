import { useEffect, useState } from "preact/hooks";
import { t } from "@/lib/ui/translate";
import { startOfDay } from "./filters";

const CHECKED_EVERY_MS = 60_000;

/** The start of today. A panel can stay open for days, and a timer set for midnight would sleep with the computer. */
export function useToday(): number {
  const [today, setToday] = useState(() => startOfDay(Date.now()));
  useEffect(() => {
    const timer = setInterval(() => setToday(startOfDay(Date.now())), CHECKED_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return today;
}

export function dayName(day: number | undefined, today: number): string {
  if (day === undefined) return t("timeUnknown");
  if (day === today) return t("feedPeriod_today");
  if (day === startOfDay(today, -1)) return t("feedYesterday");
  const year = new Date(day).getFullYear() === new Date(today).getFullYear() ? undefined : "numeric";
  return new Date(day).toLocaleDateString(t("locale"), { year, month: "short", day: "numeric", weekday: "short" });
}
