import { browser } from "wxt/browser";
import { BACKUP_ALARM, backUpOnSchedule, followSchedule } from "@/lib/browser/backups/schedule";

const warn = (error: unknown): void => console.error("Baton could not keep to its schedule of backups.", error);

/** Call as the service worker starts. */
export function keepBackupsOnSchedule(): void {
  browser.alarms.onAlarm.addListener(({ name }) => {
    if (name === BACKUP_ALARM) backUpOnSchedule().catch(warn);
  });
  followSchedule().catch(warn);
}
