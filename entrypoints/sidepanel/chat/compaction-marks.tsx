import { History } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { LoggedEvent } from "@/lib/events/event";
import { t } from "@/lib/ui/translate";
import { EventTime } from "../event-time";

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
    <div class="boundary small" data-place={place}>
      <div class="row">
        <button type="button" class="compacted" aria-haspopup="dialog" onClick={openSummary}>
          <History size={14} />
          {t("compacted")}
        </button>
      </div>
      <EventTime event={cutOff} />
    </div>
  );
}

/** On the trailing side of its message's `text`, whatever the panel's language. */
export function CoveredEdge({ text }: { text: string }): JSX.Element {
  const edge = useRef<HTMLSpanElement>(null);
  // In a style sheet, the build rewrites `:dir()` as a list of languages, which misses `dir="auto"`.
  useLayoutEffect(() => {
    if (edge.current)
      edge.current.dir = edge.current.parentElement?.querySelector(".markdown:dir(rtl)") ? "rtl" : "ltr";
  }, [text]);
  return <span ref={edge} class="covered-edge" role="img" title={t("covered")} />;
}

export function SummaryButton({ openSummary }: Opener): JSX.Element {
  return (
    <button type="button" class="compacted" aria-haspopup="dialog" title={t("showSummaryHint")} onClick={openSummary}>
      <History size={14} />
      {t("summary")}
    </button>
  );
}
