import type { JSX } from "preact";
import { wakeBackground } from "@/lib/browser/messages";
import { retryNow } from "@/lib/threads/reading/reader";
import type { Setup } from "@/lib/threads/reading/setup";
import { droppedIn, type Status } from "@/lib/threads/reading/status";
import { dateAndTime } from "@/lib/ui/time";
import { t } from "@/lib/ui/translate";
import { Trouble } from "./trouble";

function nameOf({ api, address, model }: Setup["connection"]): string {
  if (api === "chrome") return t("lmChrome");
  return model ? t("lmModelAt", model, new URL(address).host) : new URL(address).host;
}

/** Which model is on, what it has cost and found, and why it has stopped if it has. */
export function Progress({ setup, status }: { setup: Setup; status: Status }): JSX.Element {
  const { spent, kept, passedOver, trouble } = status;
  return (
    <>
      <div>
        <p>{nameOf(setup.connection)}</p>
        <p class="muted small">{t("lmSpent", spent, setup.dailyTokens)}</p>
        <p class="muted small">
          {t("lmCounts", kept, droppedIn(status))} {passedOver > 0 && t("lmPassedOver", passedOver)}
        </p>
      </div>
      {trouble && (
        <Trouble kind={trouble.kind} detail={trouble.detail}>
          <p class="small">{t("lmFallback", dateAndTime(trouble.until))}</p>
          {trouble.kind !== "budget" && (
            <button type="button" onClick={() => retryNow().then(wakeBackground)}>
              {t("lmRetry")}
            </button>
          )}
        </Trouble>
      )}
    </>
  );
}
