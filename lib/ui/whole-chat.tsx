import { ListRestart } from "lucide-preact";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { WholeOutcome } from "../browser/messages";
import { sourceName } from "../sites/registry";
import { t } from "./translate";
import { useWholeRead } from "./use-whole-read";

/** After these the page can't be captured either, or needn't be. */
const FINAL: WholeOutcome[] = ["whole", "left", "paused", "temporary", "forgotten"];

interface Props {
  source: string;
  chat: string;
  /** The tab that has the chat open. */
  tab: number | undefined;
  isPartial: boolean;
}

/** The offer to read a partial chat from its site, and how that went. Key it by the chat. */
export function WholeChat({ source, chat, tab, isPartial }: Props): JSX.Element | null {
  const { outcome, bytes, get, cancel } = useWholeRead(source, chat, tab);
  const getButton = useRef<HTMLButtonElement>(null);
  function cancelAndGoBack(): void {
    getButton.current?.focus();
    void cancel();
  }
  const site = sourceName(source);
  const told = isPartial ? (outcome === "whole" ? undefined : outcome) : outcome && "whole";
  if (!isPartial && !told) return null;
  const hasFailed = told !== undefined && told !== "reading" && told !== "cancelled" && !FINAL.includes(told);
  return (
    <div class="stack" style={{ "--gap": "6px" }}>
      {isPartial && tab !== undefined && (
        <button
          ref={getButton}
          type="button"
          aria-disabled={outcome === "reading"}
          aria-busy={outcome === "reading"}
          onClick={get}
        >
          <ListRestart size={14} />
          {t("wholeGet")}
        </button>
      )}
      {told === "reading" && (
        <div class="row small">
          <progress class="grow" aria-label={t("whole_reading", site)} />
          <span class="muted">{t("wholeReceived", Math.ceil(bytes / 1000))}</span>
          <button type="button" onClick={cancelAndGoBack}>
            {t("cancel")}
          </button>
        </div>
      )}
      <p class={hasFailed ? "small notice danger" : told ? "small" : "small muted"} aria-live="polite">
        {told ? t(`whole_${told}`, site) : t(tab === undefined ? "wholeOpenIt" : "wholeAbout", site)}
        {hasFailed && ` ${t("wholeScroll")}`}
      </p>
    </div>
  );
}
