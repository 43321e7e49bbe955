import { proxy, type Remote } from "comlink";
import { connectIndex } from "../search/index-channel";
import { SCRIPTING, type ShellResult } from "../shell/options";
import type { ImportReport } from "../threads/import-file";
import { embedderSettled } from "./embedder-host";
import { startHost } from "./host";
import { wakeBackground } from "./messages";
import { readerSettled } from "./reader-host";
import { ShellSession } from "./shell-session";
import { spawn } from "./spawn";
import { start } from "./tabs";

export interface ImportWorker {
  importFile(file: File, onProgress: (share: number) => void): Promise<ImportReport>;
  addSample(file: File): Promise<ImportReport>;
  settle(): Promise<void>;
}

let importer: ReturnType<typeof spawn<ImportWorker>> | undefined;

function inImporter<Result>(work: (remote: Remote<ImportWorker>) => Promise<Result>): Promise<Result> {
  importer ??= spawn<ImportWorker>("/import-worker.js");
  return Promise.race([work(importer.remote), importer.failure]);
}

async function importing(work: (remote: Remote<ImportWorker>) => Promise<ImportReport>): Promise<ImportReport> {
  try {
    const [report] = await Promise.all([inImporter(work), wakeBackground()]);
    return report;
  } finally {
    await wakeBackground();
  }
}

export const addSample = (file: File): Promise<ImportReport> => importing((remote) => remote.addSample(file));

/** The scripting client, which the panel itself uses. docs/shell.md describes it. */
export interface Client {
  start(): Promise<void>;
  import(file: File, onProgress?: (share: number) => void): Promise<ImportReport>;
  idle(): Promise<void>;
  sh(script: string): Promise<ShellResult>;
}

export function createClient(): Client {
  const [index, shell] = [connectIndex(startHost), new ShellSession(SCRIPTING, startHost)];
  return {
    start,
    async import(file, onProgress = () => undefined) {
      if (!(file instanceof File)) throw new TypeError("import takes a File.");
      return importing((remote) => remote.importFile(file, proxy(onProgress)));
    },
    async idle() {
      await inImporter((remote) => remote.settle());
      await embedderSettled();
      // Crystals wait for meanings, and the language model works on the crystals.
      await inImporter((remote) => remote.settle());
      await readerSettled();
      await inImporter((remote) => remote.settle());
      await index.catchUp();
    },
    async sh(script) {
      if (typeof script !== "string") throw new TypeError("sh takes a script as a string.");
      return shell.run(script, { isFresh: true });
    },
  };
}
