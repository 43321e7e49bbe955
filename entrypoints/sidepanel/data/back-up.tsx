import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { makeBackup } from "@/lib/browser/export-worker";
import { changeDataSettings } from "@/lib/store/data-settings";
import { Alert } from "@/lib/ui/alert";
import { failureText } from "@/lib/ui/fault-text";
import { speakChanges } from "@/lib/ui/speech";
import { dateAndTime } from "@/lib/ui/time";
import { t } from "@/lib/ui/translate";
import { download } from "../download";
import { BackupProgress } from "./backup-progress";

/** Makes one backup and downloads it. It goes on if the user leaves the view. */
export function BackUp({ lastAt }: { lastAt: number | undefined }): JSX.Element {
  const [{ running, share, error }, setState] = useState<{ running?: AbortController; share?: number; error?: string }>(
    {},
  );
  async function backUp(): Promise<void> {
    if (running) return;
    const controller = new AbortController();
    setState({ running: controller });
    try {
      // The worker's last word on its progress may come after its file.
      const onProgress = (share: number): void =>
        setState((now) => (now.running === controller ? { ...now, share } : now));
      const file = await makeBackup(controller.signal, onProgress);
      if (file) {
        download(file.name, file);
        await changeDataSettings({ backedUpAt: Date.now() });
      }
      setState({});
    } catch (cause) {
      setState({ error: failureText(cause, "backupFailed") });
    }
  }
  const last = lastAt === undefined ? t("backupNever") : t("backupLast", dateAndTime(lastAt));
  return (
    <>
      <div class="row wrap">
        <button type="button" class="primary" aria-disabled={!!running} aria-busy={!!running} onClick={backUp}>
          {t("backupNow")}
        </button>
        <p ref={speakChanges} class="muted small">
          {running ? t("backupBusy") : last}
        </p>
      </div>
      {running && <BackupProgress share={share} cancel={() => running.abort()} />}
      {error && <Alert>{error}</Alert>}
    </>
  );
}
