import { expose } from "comlink";
import { defineUnlistedScript } from "wxt/utils/define-unlisted-script";
import type { ImportWorker } from "@/lib/browser/client";
import { catchUpCrystals } from "@/lib/crystals/pipeline";
import { importFile } from "@/lib/threads/import-file";
import { settle } from "@/lib/threads/pipeline";
import { importSample } from "@/lib/threads/sample";

export default defineUnlistedScript(() => {
  const api: ImportWorker = {
    importFile: (file, onProgress) => importFile(file, { onProgress }),
    addSample: (file) => importSample(file),
    settle: () => settle().then(catchUpCrystals),
  };
  expose(api);
});
