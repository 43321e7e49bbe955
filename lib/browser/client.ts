import { proxy, type Remote } from "comlink";
import { type Brought, broughtOf, type Importable } from "../importers/files/brought";
import { connectIndex } from "../search/index-channel";
import { SCRIPTING, type ShellResult } from "../shell/options";
import { isSortingPaused, resumeSorting } from "../store/sorting-pause";
import { type ImportReport, orThrow, type Tally } from "../threads/import/report";
import { Quiet } from "../workers/quiet";
import { spawn } from "../workers/spawn";
import { embedderSettled } from "./host/embedder";
import { startHost } from "./host/start";
import { readerSettled } from "./language-model";
import { wakeBackground } from "./messages";
import { ShellSession } from "./shell-session";
import { start } from "./tabs";

export interface ImportWorker {
  importFiles(id: string, brought: Brought[], onProgress: (share: number) => void): Promise<Tally>;
  cancel(id: string): void;
  addSample(file: File): Promise<ImportReport>;
  settle(): Promise<void>;
  backup(): Promise<File>;
}

let importer: ReturnType<typeof spawn<ImportWorker>> | undefined;

function stopImporter(): void {
  importer?.worker.terminate();
  importer = undefined;
}

const importerQuiet = new Quiet(stopImporter);

function inImporter<Result>(work: (remote: Remote<ImportWorker>) => Promise<Result>): Promise<Result> {
  if (!importer) {
    importer = spawn<ImportWorker>("/import-worker.js");
    importer.failure.catch(stopImporter);
  }
  const { remote, failure } = importer;
  return importerQuiet.during(() => Promise.race([work(remote), failure]));
}

async function importing<Report>(work: (remote: Remote<ImportWorker>) => Promise<Report>): Promise<Report> {
  try {
    const [report] = await Promise.all([inImporter(work), wakeBackground()]);
    return report;
  } finally {
    await wakeBackground();
  }
}

export const addSample = (file: File): Promise<ImportReport> => importing((remote) => remote.addSample(file));

const backup = (): Promise<File> => inImporter((remote) => remote.backup());

interface ImportOptions {
  onProgress?: (share: number) => void;
  signal?: AbortSignal;
}

/** Resolves to the report, also of an import that failed or was cancelled. */
export function bring(brought: Brought[], { onProgress, signal }: ImportOptions): Promise<Tally> {
  const id = crypto.randomUUID();
  return importing(async (remote) => {
    const report = remote.importFiles(
      id,
      brought,
      proxy((share) => onProgress?.(share)),
    );
    const cancel = (): void => void remote.cancel(id);
    if (signal?.aborted) cancel();
    signal?.addEventListener("abort", cancel);
    return report.finally(() => signal?.removeEventListener("abort", cancel));
  });
}

/** The scripting client, which the panel itself uses. docs/shell.md describes it. */
export interface Client {
  start(): Promise<void>;
  import(files: Importable, options?: ImportOptions | ImportOptions["onProgress"]): Promise<ImportReport>;
  idle(): Promise<void>;
  sh(script: string): Promise<ShellResult>;
  backup(): Promise<File>;
}

export function createClient(): Client {
  const [index, shell] = [connectIndex(startHost), new ShellSession(SCRIPTING, startHost)];
  const shellQuiet = new Quiet(() => shell.close());
  return {
    start,
    backup,
    async import(files, options = {}) {
      return orThrow(await bring(broughtOf(files), typeof options === "function" ? { onProgress: options } : options));
    },
    async idle() {
      // The background goes on with what was paused, should this page close.
      if (await isSortingPaused()) await resumeSorting().then(wakeBackground);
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
      return shellQuiet.during(() => shell.run(script, { isFresh: true }));
    },
  };
}
