import { History } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Container, LoggedEvent } from "@/lib/events/event";
import { sourceName } from "@/lib/sites/registry";
import { CopyButton } from "@/lib/ui/copy-button";
import { SPOKEN_ON_OPENING } from "@/lib/ui/speech";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";
import { readSummary } from "@/lib/vfs/read-summary";
import { EventTime } from "../event-time";
import { SummaryText } from "./summary-text";

interface SummaryDialogProps {
  container: Container;
  /** The last covered message. */
  cutOff: LoggedEvent;
  /** False for a branch with another boundary than that of the branch last in view on the site, which is summarised. */
  isCurrent: boolean;
  onClose(): void;
}

export function SummaryDialog({ container, cutOff, isCurrent, onClose }: SummaryDialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const summary = useLive(() => readSummary(container.key), [container.key, cutOff.key]);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const isEstimate = cutOff.timing === "estimated" || cutOff.timing === "inferred";
  return (
    <dialog ref={dialog} class="card summary-dialog" aria-labelledby="summary-title" onClose={onClose}>
      <h2 id="summary-title" class="row" {...SPOKEN_ON_OPENING}>
        <History size={16} />
        {t("compacted")}
      </h2>
      <p>
        {t("cutOff")}{" "}
        <b>
          <EventTime event={cutOff} />
        </b>{" "}
        {isEstimate && t("cutOffIsEstimate")}
      </p>
      <p class="small muted">{isCurrent ? t("summaryUse") : t("summaryElsewhere", sourceName(container.source))}</p>
      {isCurrent && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which must work by keyboard.
        <section tabIndex={0} aria-label={t("summary")} aria-busy={summary === undefined}>
          {summary && <SummaryText text={summary} />}
        </section>
      )}
      <form method="dialog" class="row">
        {isCurrent && <CopyButton label={t("copySummary")} text={() => readSummary(container.key)} />}
        <button type="submit">{t("close")}</button>
      </form>
    </dialog>
  );
}
