import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { browser } from "wxt/browser";
import { BACKUP_FOLDER, DOWNLOADS } from "@/lib/browser/backups/files";
import { startScheduledBackup } from "@/lib/browser/messages";
import { FORGETS_DOWNLOADS } from "@/lib/browser/platform";
import { FILES_KEPT } from "@/lib/store/backup/schedule";
import type { BackupFailure } from "@/lib/store/backup/schedule-status";
import { BackupPeriod, changeDataSettings, type DataSettings } from "@/lib/store/data-settings";
import { readMeta } from "@/lib/store/database";
import { Alert } from "@/lib/ui/alert";
import { faultText } from "@/lib/ui/fault-text";
import { speakChanges } from "@/lib/ui/speech";
import { dateAndTime } from "@/lib/ui/time";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";
import { ScheduledProgress } from "./backup-progress";

const WHERE = FORGETS_DOWNLOADS ? "scheduleWhereUntilQuit" : "scheduleWhere";

export function ScheduleFailure(failure: BackupFailure): JSX.Element {
  const [isBusy, setBusy] = useState(false);
  async function retry(): Promise<void> {
    if (isBusy || !(await browser.permissions.request(DOWNLOADS))) return;
    setBusy(true);
    await startScheduledBackup().finally(() => setBusy(false));
  }
  return (
    <div class="notice danger stack remedy" role="alert">
      <p>
        {t("scheduleFailed")} {faultText(failure) ?? t(`scheduleFailure_${failure.kind}`, failure.detail ?? "")}
      </p>
      {isBusy && <ScheduledProgress />}
      <button type="button" aria-busy={isBusy} onClick={retry}>
        {t("filesTryAgain")}
      </button>
    </div>
  );
}

/** Turning it on asks for the permission and makes the first backup. Turning it off gives the permission back. */
export function Schedule({ backsUp, backedUpAt = 0 }: DataSettings): JSX.Element {
  const { failure, checkedAt = 0 } = useLive(() => readMeta("scheduledBackups"), []) ?? {};
  const [{ asked, isRefused }, setState] = useState<{ asked?: BackupPeriod; isRefused?: boolean }>({});
  async function choose(period: BackupPeriod | undefined): Promise<void> {
    setState({ asked: period });
    let isRefused = false;
    try {
      isRefused = period !== undefined && !(await browser.permissions.request(DOWNLOADS));
      if (isRefused) return;
      await changeDataSettings({ backsUp: period });
      await startScheduledBackup();
      if (!period) await browser.permissions.remove(DOWNLOADS);
    } finally {
      setState({ isRefused });
    }
  }
  return (
    <>
      <label>
        <span class="grow">{t("schedule")}</span>
        <select
          value={asked ?? backsUp ?? ""}
          onChange={({ currentTarget }) => choose(BackupPeriod.safeParse(currentTarget.value).data)}
        >
          <option value="">{t("scheduleOff")}</option>
          {BackupPeriod.options.map((period) => (
            <option key={period} value={period}>
              {t(`schedule_${period}`)}
            </option>
          ))}
        </select>
      </label>
      {isRefused && <Alert>{t("scheduleRefused")}</Alert>}
      {backsUp && (
        <p ref={speakChanges} class="muted small">
          {asked ? t("backupBusy") : t(WHERE, BACKUP_FOLDER, FILES_KEPT)}{" "}
          {!asked && !failure && checkedAt > backedUpAt && t("scheduleUnchanged", dateAndTime(checkedAt))}
        </p>
      )}
      {asked && <ScheduledProgress />}
      {backsUp && failure && !asked && <ScheduleFailure {...failure} />}
    </>
  );
}
