import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { backup } from "@/lib/browser/client";
import { changeDataSettings } from "@/lib/store/data-settings";
import { messageOf } from "@/lib/ui/mount-page";
import { dateAndTime } from "@/lib/ui/time";
import { t } from "@/lib/ui/translate";
import { download } from "../download";

/** Makes one backup and downloads it. */
export function BackUp({ lastAt }: { lastAt: number | undefined }): JSX.Element {
  const [{ isBusy, error }, setState] = useState<{ isBusy?: true; error?: string }>({});
  async function backUp(): Promise<void> {
    if (isBusy) return;
    setState({ isBusy: true });
    try {
      const file = await backup();
      download(file.name, file);
      await changeDataSettings({ backedUpAt: Date.now() });
      setState({});
    } catch (cause) {
      setState({ error: messageOf(cause) });
    }
  }
  const last = lastAt === undefined ? t("backupNever") : t("backupLast", dateAndTime(lastAt));
  return (
    <>
      <div class="row wrap">
        <button type="button" class="primary" aria-disabled={isBusy} onClick={backUp}>
          {t("backupNow")}
        </button>
        <span class="muted small" aria-live="polite">
          {isBusy ? t("backupBusy") : last}
        </span>
      </div>
      {error && <p role="alert">{t("backupFailed", error)}</p>}
    </>
  );
}
