import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { tellEmbedder } from "../browser/host/embedder";
import { bytesOf, MODEL } from "../models/embedding/catalogue";
import { readMeta } from "../store/database";
import type { EmbedderStatus } from "../store/embedder-status";
import { Alert } from "./alert";
import { ConfirmButton } from "./confirm-button";
import { failureText, faultText } from "./fault-text";
import { SettingsCard } from "./settings-card";
import { speakChanges } from "./speech";
import { t } from "./translate";
import { useLive } from "./use-live";

type Order = Parameters<typeof tellEmbedder>[0];

const megabytes = (bytes: number): number => Math.round(bytes / 1e6);
const BYTES = bytesOf(MODEL);
const SIZE = megabytes(BYTES);

function standingOf(status?: EmbedderStatus): string {
  if (status?.stage === "on") return t(status.backlog ? "embedderCatchingUp" : "embedderOn");
  if (status?.stage === "downloading") return t(status.bytes < BYTES ? "embedderDownloading" : "embedderChecking");
  return t(status?.stage === "cancelled" ? "embedderCancelled" : "embedderOff");
}

function progressOf(status?: EmbedderStatus): { share: number; text: string } | undefined {
  if (!status) return undefined;
  const { stage, backlog, bytes } = status;
  if (stage === "on" && backlog)
    return { share: backlog.done / backlog.total, text: t("embedderEvents", backlog.done, backlog.total) };
  if (stage === "downloading" || stage === "cancelled" || (bytes > 0 && bytes < BYTES))
    return { share: bytes / BYTES, text: t("embedderMegabytes", megabytes(bytes), SIZE) };
  return undefined;
}

/** One button stays in place from stage to stage of the download, and keeps the keyboard's focus. */
function downloadActionOf(status?: EmbedderStatus): [Order, string] {
  if (status?.stage === "downloading") return ["cancel", t("cancel")];
  if (status?.stage === "cancelled") return ["turnOn", t("embedderResume")];
  if (status?.fault && status.fault.reason !== "outdated") return ["turnOn", t("embedderRetry")];
  return ["turnOn", t("embedderDownload", SIZE)];
}

/** Offers the embedding model, and tells how it stands. */
export function EmbedderCard(): JSX.Element | null {
  const stored = useLive(async () => ({ status: await readMeta("embedderStatus") }), []);
  const [failure, setFailure] = useState<string>();
  if (!stored) return null;
  const { status } = stored;
  const stage = status?.stage;
  const progress = progressOf(status);
  const [order, label] = downloadActionOf(status);
  const fault = status?.fault;
  const problem = failure ?? (fault && t(`embedderFault_${fault.reason}`, faultText(fault) ?? fault.detail, SIZE));

  function give(chosen: Order): void {
    setFailure(undefined);
    tellEmbedder(chosen).catch((error: unknown) => setFailure(failureText(error)));
  }
  return (
    <SettingsCard title={t("embedderTitle")} text={t("embedderText", SIZE)} isOn={stage === "on"}>
      <p ref={speakChanges}>{standingOf(status)}</p>
      {problem && <Alert>{problem}</Alert>}
      {progress && (
        <div class="row">
          <progress class="grow" value={progress.share} aria-label={t("embedderProgress")} />
          <span class="muted small count">{progress.text}</span>
        </div>
      )}
      <div class="row wrap">
        {stage !== "on" && (
          <button type="button" onClick={() => give(order)}>
            {label}
          </button>
        )}
        {(stage === "on" || stage === "cancelled" || stage === "failed") && (
          <ConfirmButton
            label={t("embedderRemove")}
            question={t("embedderRemoveTitle")}
            consequence={t("embedderRemoveText", SIZE)}
            answer={t("confirmRemove")}
            act={() => give("remove")}
          />
        )}
      </div>
    </SettingsCard>
  );
}
