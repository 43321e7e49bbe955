import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { exportMarkdown } from "@/lib/browser/export-worker";
import type { ExportReport } from "@/lib/export/export";
import type { Labels } from "@/lib/export/pages";
import { STATE_LISTS, type StateList } from "@/lib/store/statements";
import { Alert } from "@/lib/ui/alert";
import { focusOn } from "@/lib/ui/catch-focus";
import { failureText } from "@/lib/ui/fault-text";
import { t } from "@/lib/ui/translate";
import { Modal } from "../corrections/modal";
import { download } from "../download";
import { canPickFolders, pickFolder } from "../files/pick-folder";

const SPARED_LISTED = 20;

const labels = (): Labels => ({
  ...(Object.fromEntries(STATE_LISTS.map((list) => [list, t(`list_${list}`)])) as Record<StateList, string>),
  user: t("actor_user"),
  other: t("actor_other"),
  undated: t("timeUnknown"),
  threads: t("threads"),
  sources: t("crystalSources"),
  crystals: t("crystals"),
  otherBranches: t("exportOtherBranches"),
  withoutThread: t("exportWithoutThread"),
});

function Outcome({
  files,
  spared,
  isBehind,
  includesPrivate,
}: ExportReport & { includesPrivate: boolean }): JSX.Element {
  return (
    <div ref={focusOn} class="stack" role="status">
      <strong>{t("exportDone", files)}</strong>
      <p>{t(includesPrivate ? "exportHasPrivate" : "exportLacksPrivate")}</p>
      {isBehind && <p>{t("exportBehind")}</p>}
      {spared.length > 0 && (
        <details>
          <summary>{t("exportSpared", spared.length)}</summary>
          <ul class="small muted">
            {spared.slice(0, SPARED_LISTED).map((path) => (
              <li key={path}>{path}</li>
            ))}
            {spared.length > SPARED_LISTED && <li>…</li>}
          </ul>
        </details>
      )}
    </div>
  );
}

/** Closing it cancels an export that is under way. */
export function ExportDialog({ close }: { close(): void }): JSX.Element {
  const [[controller], [includesPrivate, setPrivate]] = [useState(() => new AbortController()), useState(false)];
  const [{ share, report, error }, setState] = useState<{ share?: number; report?: ExportReport; error?: string }>({});
  useEffect(() => () => controller.abort(), []);

  async function begin(): Promise<void> {
    if (share !== undefined) return;
    const folder = canPickFolders() ? await pickFolder(true) : undefined;
    if (canPickFolders() && !folder) return;
    setState({ share: 0 });
    // The worker's last word on its progress may come after its report.
    const onProgress = (share: number): void => setState((now) => (now.share === undefined ? now : { share }));
    const report = await exportMarkdown(
      { folder, includesPrivate, labels: labels() },
      { onProgress, signal: controller.signal },
    );
    if (report.zip) download(report.zip.name, report.zip);
    setState({ report });
  }

  const isBusy = share !== undefined;
  return (
    <Modal title={t("exportTitle")} close={close}>
      {report ? (
        <Outcome {...report} includesPrivate={includesPrivate} />
      ) : (
        <>
          <p>{t("exportText")}</p>
          <p class="muted small">{t(canPickFolders() ? "exportAgain" : "exportAsZip")}</p>
          <label>
            <input
              type="checkbox"
              checked={includesPrivate}
              disabled={isBusy}
              onChange={() => setPrivate(!includesPrivate)}
            />
            {t("exportPrivate")}
          </label>
        </>
      )}
      {isBusy && (
        <label>
          {t("exportBusy")} <progress class="grow" value={share} />
        </label>
      )}
      {error && <Alert>{error}</Alert>}
      <div class="row">
        <button type="submit" class="grow">
          {t(report ? "close" : "cancel")}
        </button>
        {!report && (
          <button
            type="button"
            class="grow primary"
            aria-disabled={isBusy}
            aria-busy={isBusy}
            onClick={() => begin().catch((cause: unknown) => setState({ error: failureText(cause, "exportFailed") }))}
          >
            {t(canPickFolders() ? "exportChoose" : "exportDownload")}
          </button>
        )}
      </div>
    </Modal>
  );
}
