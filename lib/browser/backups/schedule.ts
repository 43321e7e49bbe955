import { browser } from "wxt/browser";
import { FILES_KEPT, isBackupDue } from "../../store/backup/schedule";
import type { BackupFailure, BackupFile, ScheduleStatus } from "../../store/backup/schedule-status";
import { changeDataSettings, readDataSettings } from "../../store/data-settings";
import { putMeta, readMeta, write } from "../../store/database";
import { messageOf } from "../../text/error-message";
import { phraseOf } from "../../text/phrase-of";
import { isImporting } from "../../threads/pipeline";
import { startHost } from "../host/start";
import { stayingAwake } from "../stay-awake";
import { BackupError, DOWNLOADS, isThere, removeFile, saveFile } from "./files";
import { BACKUP_LOCK, hostedBackups, type Source } from "./source";

export const BACKUP_ALARM = "backup";

/** An alarm only asks whether a backup is due, so none is missed while the browser is shut or asleep. */
const LOOKS = { delayInMinutes: 1, periodInMinutes: 30 };

const readScheduleStatus = async (): Promise<ScheduleStatus> => (await readMeta("scheduledBackups")) ?? { files: [] };

const note = (change: Partial<ScheduleStatus>): Promise<unknown> =>
  write(async () => putMeta("scheduledBackups", { ...(await readScheduleStatus()), ...change }));

/** Nothing if the file `last` holds all there is. */
async function offerAfter(last: BackupFile | undefined, source: Source): ReturnType<Source["offer"]> {
  if (!last || !(await isThere(last))) return source.offer();
  // Asking about a file has the browser look at the disk, and only a later answer says what it found.
  return (await source.offer(last.digest)) ?? ((await isThere(last)) ? undefined : source.offer());
}

/** One call to the host, from start to end, since the blob goes if the host closes. */
const saveAfter = (last: BackupFile | undefined): Promise<BackupFile | "cancelled" | undefined> =>
  hostedBackups.call(async (source) => {
    const offer = await offerAfter(last, source);
    return typeof offer === "object" ? saveFile(offer) : offer;
  }, startHost);

async function backUp(): Promise<void> {
  if (!(await browser.permissions.contains(DOWNLOADS))) throw new BackupError({ kind: "permission" });
  const [{ files }, checkedAt] = [await readScheduleStatus(), Date.now()];
  const saved = await saveAfter(files.at(-1));
  if (saved === "cancelled") return;
  if (saved) files.push(saved);
  await note({ files, checkedAt, failure: undefined });
  if (saved) await changeDataSettings({ backedUpAt: checkedAt });
  const stuck: BackupFile[] = [];
  for (const file of files.slice(0, -FILES_KEPT)) if (!(await removeFile(file))) stuck.push(file);
  await note({ files: [...stuck, ...files.slice(-FILES_KEPT)] });
}

const failureOf = (error: unknown): BackupFailure =>
  error instanceof BackupError ? error.failure : { kind: "other", detail: messageOf(error), phrase: phraseOf(error) };

async function isDue(): Promise<boolean> {
  const [settings, status, sent] = await Promise.all([readDataSettings(), readScheduleStatus(), readMeta("lastSent")]);
  return isBackupDue(settings, status, sent?.at, Date.now()) && !(await isImporting());
}

/** Makes a backup if one is due, or at the user's word. A failure is stored for the panel to show. */
export function backUpOnSchedule({ isAsked = false } = {}): Promise<void> {
  return navigator.locks.request(BACKUP_LOCK, async () => {
    if (!(isAsked ? (await readDataSettings()).backsUp : await isDue())) return;
    await stayingAwake(async () => {
      try {
        // Stands if the browser is shut or crashes before the end.
        await note({ triedAt: Date.now() });
        await backUp();
      } catch (error) {
        await note({ failure: failureOf(error) });
      }
    });
  });
}

/** Sets or clears the alarm. The browser may drop alarms when it restarts or updates Baton. */
export async function followSchedule(): Promise<void> {
  if (!(await readDataSettings()).backsUp) await browser.alarms.clear(BACKUP_ALARM);
  else if (!(await browser.alarms.get(BACKUP_ALARM))) await browser.alarms.create(BACKUP_ALARM, LOOKS);
}
