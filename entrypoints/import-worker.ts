import { expose } from "comlink";
import { defineUnlistedScript } from "wxt/utils/define-unlisted-script";
import type { ImportWorker } from "@/lib/browser/client";
import { settleCrystals } from "@/lib/crystals/pipeline";
import { importFile } from "@/lib/threads/import-file";
import { importSample } from "@/lib/threads/sample";

export default defineUnlistedScript(() => {
  const api: ImportWorker = {
    importFile: (file, onProgress) => importFile(file, { onProgress }),
    addSample: (file) => importSample(file),
    settle: settleCrystals,
  };
  expose(api);
});
