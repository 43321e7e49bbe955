import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { tellEmbedder } from "../browser/host/embedder";
import { bytesOf, MODEL } from "../models/embedding/catalogue";
import { readMeta } from "../store/database";
import type { EmbedderStatus } from "../store/embedder-status";
import { messageOf } from "./mount-page";
import { t } from "./translate";
import { useLive } from "./use-live";
import "./embedder-card.css";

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

/** One button stays in place from stage to stage, so that the keyboard's focus is not lost. */
function mainActionOf(status?: EmbedderStatus): [Order, string] {
  if (status?.stage === "on") return ["remove", t("embedderRemove")];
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
  const progress = progressOf(status);
  const [order, label] = mainActionOf(status);
  const problem = failure ?? (status?.fault && t(`embedderFault_${status.fault.reason}`, status.fault.detail, SIZE));

  function give(chosen: Order): void {
    setFailure(undefined);
    tellEmbedder(chosen).catch((error: unknown) => setFailure(t("failure", messageOf(error))));
  }
  return (
    <section class="card stack embedder" aria-labelledby="embedder-title">
      <h2 id="embedder-title">{t("embedderTitle")}</h2>
      <p class="muted small">{t("embedderText", SIZE)}</p>
      <p aria-live="polite">{standingOf(status)}</p>
      {problem && (
        <p class="notice danger" role="alert">
          {problem}
        </p>
      )}
      {progress && (
        <div class="row">
          <progress class="grow" value={progress.share} aria-label={t("embedderProgress")} />
          <span class="muted small count">{progress.text}</span>
        </div>
      )}
      <div class="row wrap">
        <button type="button" onClick={() => give(order)}>
          {label}
        </button>
        {(status?.stage === "cancelled" || status?.stage === "failed") && (
          <button type="button" onClick={() => give("remove")}>
            {t("embedderRemove")}
          </button>
        )}
      </div>
    </section>
  );
}
