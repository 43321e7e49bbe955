import { defineUnlistedScript } from "wxt/utils/define-unlisted-script";
import type { ExportWorker } from "@/lib/browser/export-worker";
import { exportInto } from "@/lib/export/export";
import { FolderTarget } from "@/lib/export/folder-target";
import { ZipTarget } from "@/lib/export/zip-target";
import { backup, backupUnless } from "@/lib/threads/backup";
import { expose } from "@/lib/workers/expose";

export default defineUnlistedScript(() => {
  const controller = new AbortController();
  const api: ExportWorker = {
    backup,
    backupUnless,
    async exportMarkdown({ folder, ...options }, onProgress) {
      const target = folder ? await FolderTarget.open(folder) : new ZipTarget();
      return exportInto(target, { ...options, onProgress, signal: controller.signal });
    },
    cancel: () => controller.abort(),
  };
  expose(api);
});
