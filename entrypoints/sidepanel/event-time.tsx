import type { JSX } from "preact";
import type { LoggedEvent } from "@/lib/events/event";
import { isoTime } from "@/lib/events/listing";
import { dateAndTime } from "@/lib/ui/time";
import { t } from "@/lib/ui/translate";

/** An estimate is shown as one. */
export function EventTime({ event: { at, timing, seenAt } }: { event: LoggedEvent }): JSX.Element {
  if (timing === "unknown") return <span title={t("firstSeen", dateAndTime(seenAt))}>{t("timeUnknown")}</span>;
  const time = dateAndTime(at);
  return (
    <time dateTime={isoTime(at)}>
      {timing === "inferred" || timing === "estimated" ? t(`time_${timing}`, time) : time}
    </time>
  );
}
