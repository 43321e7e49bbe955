import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { followLinkSettings } from "@/lib/browser/messages";
import { sourceName } from "@/lib/sites/registry";
import { readMeta } from "@/lib/store/database";
import { CopyButton } from "@/lib/ui/copy-button";
import { ago } from "@/lib/ui/time";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";

/** The user who reads this is likely to be running the command that it names. */
const RETRY_MS = 2000;
const MENDS = { noHost: "baton connect", failed: "baton doctor" };

/** Whether the link works, and what to do if it doesn't. */
export function LinkStatusLine(): JSX.Element {
  const status = useLive(() => readMeta("linkStatus"), []);
  const use = useLive(() => readMeta("linkUse"), []);
  const stage = status?.stage;
  const command = stage === "noHost" || stage === "failed" ? MENDS[stage] : undefined;
  useEffect(() => {
    const timer = command && setInterval(() => document.hidden || followLinkSettings(), RETRY_MS);
    return () => clearInterval(timer);
  }, [command]);
  return (
    <div class={stage === "failed" ? "notice danger stack cards" : "notice stack cards"}>
      <p role="status">
        {t(`linkStage_${stage ?? "connecting"}`)}{" "}
        {stage === "connected" && use && t("linkUsed", use.by ? sourceName(use.by) : t("linkCommand"), ago(use.at))}
      </p>
      {command && (
        <div class="row command">
          <code class="grow" dir="ltr">
            {command}
          </code>
          <CopyButton label={t("linkCopy")} text={() => command} />
        </div>
      )}
      {stage === "failed" && status?.detail && <p class="small">{status.detail}</p>}
    </div>
  );
}
