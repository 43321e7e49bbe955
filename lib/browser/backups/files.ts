import { type Browser, browser } from "wxt/browser";
import type { BackupFailure, BackupFile } from "../../store/backup/schedule-status";
import { localTime } from "../../text/local-time";
import type { Offer } from "./source";

export const DOWNLOADS = { permissions: ["downloads" as const] };

/** Inside the browser's folder for downloads. */
export const BACKUP_FOLDER = "Baton backups";

const POLL_MS = 250;
/** A browser that is set to ask where to save each file waits for the answer. */
const LONGEST_WAIT_MS = 15 * 60_000;

const FAILURES: Record<string, BackupFailure["kind"]> = {
  FILE_NO_SPACE: "noSpace",
  FILE_ACCESS_DENIED: "folder",
  FILE_FAILED: "folder",
  USER_CANCELED: "unanswered",
};

export class BackupError extends Error {
  constructor(readonly failure: BackupFailure) {
    super(failure.detail ?? failure.kind);
  }
}

const find = async (id: number): Promise<Browser.downloads.DownloadItem | undefined> =>
  (await browser.downloads.search({ id }))[0];

/** With the time to the second, no other file comes to have the path of one that was moved away. */
const nameAt = (at: number): string => `baton-backup-${localTime(at).replace("T", "-").replaceAll(":", "")}.zip`;

/** Resolves once the whole file is on the disk. */
export async function saveFile({ url, digest }: Offer): Promise<BackupFile> {
  const filename = `${BACKUP_FOLDER}/${nameAt(Date.now())}`;
  const id = await browser.downloads.download({ url, filename, conflictAction: "uniquify", saveAs: false });
  for (let waited = 0; waited < LONGEST_WAIT_MS; waited += POLL_MS) {
    const item = await find(id);
    if (item?.state === "complete") return { download: id, path: item.filename, digest };
    if (item?.state !== "in_progress")
      throw new BackupError({ kind: FAILURES[item?.error ?? "USER_CANCELED"] ?? "other", detail: item?.error });
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  await browser.downloads.cancel(id);
  throw new BackupError({ kind: "unanswered" });
}

/** Whether the browser still knows it as Baton's own download. After its list is cleared, the id may be another file's. */
export async function isThere({ download, path }: BackupFile): Promise<boolean> {
  const item = await find(download);
  return item?.byExtensionId === browser.runtime.id && item.filename === path && item.exists;
}

/** Says whether Baton is done with the file. One that is in use can't be deleted now, and is tried again next time. */
export async function removeFile(file: BackupFile): Promise<boolean> {
  try {
    if (!(await isThere(file))) return true;
    await browser.downloads.removeFile(file.download);
    await browser.downloads.erase({ id: file.download });
    return true;
  } catch (error) {
    console.warn("Baton could not delete an old backup.", error);
    return false;
  }
}
