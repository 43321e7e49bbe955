import { proxy } from "comlink";
import type { AskServices } from "../ask/services";
import type { Completion } from "../shell/completion";
import type { ShellOptions, ShellResult } from "../shell/options";
import { askServices } from "./ask-services";
import { spawn } from "./spawn";

export interface ShellWorker {
  /** Starts a new session. */
  open(options: ShellOptions, startHost: () => Promise<void>, services: AskServices): void;
  run(script: string): Promise<ShellResult & { cwd: string }>;
  complete(line: string): Promise<Completion>;
}

type Running = ReturnType<typeof spawn<ShellWorker>>;

/** A shell in a worker of its own, so that a script that never ends can be stopped. */
export class ShellSession {
  cwd?: string;
  private running?: Running;
  private interrupted?: () => void;

  constructor(
    private readonly options: ShellOptions,
    private readonly startHost: () => Promise<void>,
  ) {
    this.cwd = options.cwd;
  }

  private worker(isFresh = false): Running {
    const isNew = !this.running;
    this.running ??= spawn<ShellWorker>("/shell-worker.js");
    const options = isFresh ? this.options : { ...this.options, cwd: this.cwd };
    if (isNew || isFresh) void this.running.remote.open(options, proxy(this.startHost), proxy(askServices()));
    return this.running;
  }

  async run(script: string, { isFresh = false } = {}): Promise<ShellResult> {
    const { remote, failure } = this.worker(isFresh);
    const interruption = new Promise<undefined>((resolve) => {
      this.interrupted = () => resolve(undefined);
    });
    const { cwd = this.cwd, ...result } = (await Promise.race([remote.run(script), failure, interruption])) ?? {
      stdout: "",
      stderr: "^C\n",
      exitCode: 130,
    };
    this.cwd = cwd;
    return result;
  }

  complete(line: string): Promise<Completion> {
    const { remote, failure } = this.worker();
    return Promise.race([remote.complete(line), failure]);
  }

  /** Ctrl-C. The folder is kept; variables and `/tmp` are lost with the worker. */
  interrupt(): void {
    this.close();
    this.interrupted?.();
  }

  close(): void {
    this.running?.worker.terminate();
    this.running = undefined;
  }
}
