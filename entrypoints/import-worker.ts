import { defineUnlistedScript } from "wxt/utils/define-unlisted-script";
import type { ImportWorker } from "@/lib/browser/client";
import { settleCrystals } from "@/lib/crystals/pipeline";
import { backup } from "@/lib/threads/backup";
import { finishForgetting } from "@/lib/threads/forget";
import { importFiles } from "@/lib/threads/import/import-file";
import { importSample } from "@/lib/threads/import/sample";
import { expose } from "@/lib/workers/expose";

export default defineUnlistedScript(() => {
  const running = new Map<string, AbortController>();
  const api: ImportWorker = {
    importFiles(id, brought, onProgress) {
      const controller = new AbortController();
      running.set(id, controller);
      return importFiles(brought, { onProgress, signal: controller.signal }).finally(() => running.delete(id));
    },
    cancel: (id) => running.get(id)?.abort(),
    addSample: (file) => importSample(file),
    settle: () => finishForgetting().then(settleCrystals),
    backup,
  };
  expose(api);
});
