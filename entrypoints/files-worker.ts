import { defineUnlistedScript } from "wxt/utils/define-unlisted-script";
import { readPath, readTitles } from "@/lib/browser/files/read-path";
import type { FilesWorker } from "@/lib/browser/files/reader";
import { expose } from "@/lib/workers/expose";

export default defineUnlistedScript(() => expose({ readPath, readTitles } satisfies FilesWorker));
