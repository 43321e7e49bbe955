import type { JSX } from "preact";
import { needsReminder } from "@/lib/store/backup/schedule";
import { changeDataSettings, readDataSettings } from "@/lib/store/data-settings";
import { db, hasAny, readMeta } from "@/lib/store/database";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";
import { BackUp } from "./back-up";
import { ScheduleFailure } from "./schedule";

async function readNotice() {
  const settings = await readDataSettings();
  if (settings.backsUp) return { failure: (await readMeta("scheduledBackups"))?.failure };
  // Counting the events would read them all. This is how many there have ever been.
  const events = ((await readMeta("nextEventKey")) ?? 1) - 1;
  const reminds = needsReminder(settings, events, Date.now()) && (await hasAny(db.containers));
  return { reminds, lastAt: settings.backedUpAt };
}

/** Above the feed: that a scheduled backup failed, or that much history has none. */
export function BackupNotice(): JSX.Element | null {
  const { failure, reminds, lastAt } = useLive(readNotice, []) ?? {};
  if (failure) return <ScheduleFailure {...failure} />;
  if (!reminds) return null;
  return (
    <section class="notice stack cards" aria-label={t("backups")}>
      <p>{t("backupReminder")}</p>
      <BackUp lastAt={lastAt} />
      <div class="row">
        <span class="grow muted small">{t("backupReminderSchedule")}</span>
        <button type="button" class="quiet" onClick={() => changeDataSettings({ remindedAt: Date.now() })}>
          {t("backupReminderLater")}
        </button>
      </div>
    </section>
  );
}
