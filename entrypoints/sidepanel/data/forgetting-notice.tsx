import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { readForgetting, type Stopped, stopForgetting } from "@/lib/store/forgetting/progress";
import { finishForgetting } from "@/lib/threads/forget";
import { CloseButton } from "@/lib/ui/close-button";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";

function outcomeOf(stopped: Stopped | undefined): string {
  if (!stopped) return t("forgetTooLate");
  const counts = t("forgetStopped", stopped.forgotten, stopped.spared);
  return stopped.endedRetention ? `${counts} ${t("forgetStoppedRetention")}` : counts;
}

/** Above every view, since a Forget may leave the one in which it was begun. */
export function ForgettingNotice(): JSX.Element {
  const forgetting = useLive(readForgetting, []);
  const [{ isStopping, outcome }, setState] = useState<{ isStopping?: boolean; outcome?: string }>({});

  async function stop(): Promise<void> {
    if (isStopping) return;
    setState({ isStopping: true });
    let outcome: string | undefined;
    try {
      const stopped = await stopForgetting();
      // Nothing is called forgotten until it has left the store and the index.
      await finishForgetting();
      outcome = outcomeOf(stopped);
    } finally {
      setState({ outcome });
    }
  }

  return (
    <>
      {forgetting && (forgetting.isLong || isStopping) && (
        <section class="notice import stack">
          <p role="status">{t(forgetting.canStop ? "forgetMarking" : "forgetDeleting")}</p>
          <div class="row">
            <progress class="grow" value={forgetting.share} aria-label={t("forgetBusy")} />
            {forgetting.canStop && (
              <button type="button" aria-busy={isStopping} onClick={stop}>
                {t("forgetStop")}
              </button>
            )}
          </div>
        </section>
      )}
      {outcome && (
        <section class="notice import row" role="status">
          <p class="grow">{outcome}</p>
          <CloseButton onClick={() => setState({})} />
        </section>
      )}
    </>
  );
}
