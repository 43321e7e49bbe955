import { History } from "lucide-preact";
import type { JSX } from "preact";
import type { LoggedEvent } from "@/lib/events/event";
import { t } from "@/lib/ui/translate";
import { EventTime } from "./event-time";

interface Opener {
  openSummary(): void;
}

/** It has the `place` of the first message after it, so that with it in view, not everything is above the boundary. */
export function BoundaryLine({
  cutOff,
  place,
  openSummary,
}: Opener & { cutOff: LoggedEvent; place: number }): JSX.Element {
  return (
    <div class="row boundary" data-place={place}>
      <button type="button" class="compacted small" aria-haspopup="dialog" onClick={openSummary}>
        <History size={14} />
        <b>{t("compacted")}</b> <EventTime event={cutOff} />
      </button>
    </div>
  );
}

export const CoveredEdge = (): JSX.Element => <span class="covered-edge" role="img" title={t("covered")} />;

export function SummaryButton({ openSummary }: Opener): JSX.Element {
  return (
    <button type="button" class="compacted" aria-haspopup="dialog" title={t("showSummaryHint")} onClick={openSummary}>
      <History size={14} />
      {t("summary")}
    </button>
  );
}
