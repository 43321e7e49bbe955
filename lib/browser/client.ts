import { proxy, type Remote, wrap } from "comlink";
import { connectIndex } from "../search/index-channel";
import type { ShellResult } from "../shell/wesh";
import type { ImportReport } from "../threads/import-file";
import { embedderSettled } from "./embedder-host";
import { startHost } from "./host";
import { wakeBackground } from "./messages";
import { readerSettled } from "./reader-host";
import { start } from "./tabs";

export interface ImportWorker {
  importFile(file: File, onProgress: (share: number) => void): Promise<ImportReport>;
  addSample(file: File): Promise<ImportReport>;
  settle(): Promise<void>;
}

export interface ShellWorker {
  /** Starts a new session, in the mount unless a folder is given. */
  open(startHost: () => Promise<void>, cwd?: string): void;
  run(script: string): Promise<ShellResult & { cwd: string }>;
}

/** Starts a worker. `failure` rejects if it can't load or crashes, since a call to it would then never settle. */
function spawn<Api>(url: string): { worker: Worker; remote: Remote<Api>; failure: Promise<never> } {
  const worker = new Worker(url);
  const failure = new Promise<never>((_, reject) => {
    worker.addEventListener("error", (event) => reject(new Error(event.message || `${url} could not be loaded.`)));
  });
  return { worker, remote: wrap<Api>(worker), failure };
}

/** A shell in a worker of its own, so that a script that never ends can be stopped. */
export class ShellSession {
  cwd?: string;
  private running?: ReturnType<typeof spawn<ShellWorker>>;
  private interrupted?: () => void;

  async run(script: string, { isFresh = false } = {}): Promise<ShellResult> {
    const isNew = !this.running;
    this.running ??= spawn<ShellWorker>("/shell-worker.js");
    const { remote, failure } = this.running;
    const interruption = new Promise<undefined>((resolve) => {
      this.interrupted = () => resolve(undefined);
    });
    const opened = isNew || isFresh ? remote.open(proxy(startHost), isFresh ? undefined : this.cwd) : undefined;
    const ran = Promise.all([opened, remote.run(script)]).then(([, result]) => result);
    const { cwd = this.cwd, ...result } = (await Promise.race([ran, failure, interruption])) ?? {
      stdout: "",
      stderr: "^C\n",
      exitCode: 130,
    };
    this.cwd = cwd;
    return result;
  }

  /** Ctrl-C. The folder is kept; variables and `/tmp` are lost with the worker. */
  interrupt(): void {
    this.running?.worker.terminate();
    this.running = undefined;
    this.interrupted?.();
  }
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

/** The scripting client, which the panel itself uses. docs/scripting.md describes it. */
export interface Client {
  start(): Promise<void>;
  import(file: File, onProgress?: (share: number) => void): Promise<ImportReport>;
  idle(): Promise<void>;
  sh(script: string): Promise<ShellResult>;
}

export function createClient(): Client {
  const [index, shell] = [connectIndex(startHost), new ShellSession()];
  return {
    start,
    async import(file, onProgress = () => undefined) {
      if (!(file instanceof File)) throw new TypeError("import takes a File.");
      return importing((remote) => remote.importFile(file, proxy(onProgress)));
    },
    async idle() {
      await inImporter((remote) => remote.settle());
      await embedderSettled();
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
