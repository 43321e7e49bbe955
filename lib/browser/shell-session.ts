import { proxy } from "comlink";
import type { AskServices } from "../ask/services";
import type { Completion } from "../shell/completion";
import { INTERRUPTED, type ShellOptions, type ShellResult, timedOut } from "../shell/options";
import type { SavedSession } from "../shell/wesh";
import { messageOf } from "../text/error-message";
import { spawn } from "../workers/spawn";
import { askServices } from "./ask-services";

export interface ShellWorker {
  /** Starts a new session, or goes on from a saved one. */
  open(
    options: ShellOptions,
    startHost: () => Promise<void>,
    services: AskServices,
    saved?: SavedSession,
  ): Promise<void>;
  run(script: string): Promise<ShellResult>;
  save(): Promise<SavedSession>;
  complete(line: string): Promise<Completion>;
  interrupt(): void;
}

/** How long a script has to stop by itself before its worker is terminated. */
const GRACE_MS = { interrupt: 700, timeLimit: 1500 };
const RESTARTED = "wesh: the shell was restarted; this script's output and changes are lost, and all else is kept\n";

type Ending = Omit<ShellResult, "stdout">;
type Running = ReturnType<typeof spawn<ShellWorker>> & { opened: Promise<void>; ended: Promise<never>; end(): void };

/** A shell in a worker of its own, so that a script that never ends can be stopped. */
export class ShellSession {
  cwd?: string;
  private running?: Running;
  private saved?: SavedSession;
  private queue: Promise<unknown> = Promise.resolve();
  private unfinished = 0;
  private closings = 0;
  /** The script that is running: how to ask it to stop, and how to give up on it. */
  private current?: { interrupt(): void; abandon(ending: Ending): void };

  constructor(
    private readonly options: ShellOptions,
    private readonly startHost: () => Promise<void>,
  ) {
    this.cwd = options.cwd;
  }

  private open(remote: Running["remote"], saved?: SavedSession): Promise<void> {
    return remote.open(this.options, proxy(this.startHost), proxy(askServices()), saved);
  }

  private worker(): Running {
    if (this.running) return this.running;
    const spawned = spawn<ShellWorker>("/shell-worker.js");
    let end = (): void => undefined;
    const ended = new Promise<never>((_, reject) => {
      end = () => reject(new Error("The shell was stopped."));
      spawned.failure.catch(reject);
    });
    const running = { ...spawned, opened: this.open(spawned.remote, this.saved), ended, end };
    ended.catch(() => this.running === running && this.terminate());
    this.running = running;
    return running;
  }

  private terminate(): void {
    this.running?.worker.terminate();
    this.running?.end();
    this.running = undefined;
  }

  /** Scripts run one at a time, in the order given. `isFresh` starts from a new session, and saves none. */
  run(script: string, { isFresh = false } = {}): Promise<ShellResult> {
    const { closings } = this;
    const start = async (): Promise<ShellResult> =>
      closings === this.closings ? this.runNow(script, isFresh) : { stdout: "", ...INTERRUPTED };
    // With nothing ahead it starts at once, so that a Ctrl-C straight after it finds it.
    const result = this.unfinished++ ? this.queue.then(start) : start();
    const leave = (): number => this.unfinished--;
    this.queue = result.then(leave, leave);
    return result;
  }

  private runNow(script: string, isFresh: boolean): Promise<ShellResult> {
    const { remote, opened, ended } = this.worker();
    const timers: ReturnType<typeof setTimeout>[] = [];
    return new Promise((resolve) => {
      let [isStarted, isOver] = [false, false];
      const finish = (result: ShellResult): void => {
        if (isOver) return;
        isOver = true;
        for (const timer of timers) clearTimeout(timer);
        this.current = undefined;
        resolve(result);
      };
      const abandon = (ending: Ending): void => {
        if (isOver) return;
        finish({ stdout: "", ...ending });
        this.terminate();
      };
      const abandonAfter = (delay: number, { stderr, exitCode }: Ending): void => {
        timers.push(setTimeout(() => abandon({ stderr: stderr + RESTARTED, exitCode }), delay));
      };
      const work = async (): Promise<void> => {
        await opened;
        if (isFresh) await this.open(remote);
        if (isOver) return;
        isStarted = true;
        const { milliseconds } = this.options.limits;
        abandonAfter(milliseconds + GRACE_MS.timeLimit, timedOut(milliseconds));
        const result = await remote.run(script);
        if (!isFresh) this.keep(await remote.save());
        finish(result);
      };
      this.current = {
        abandon,
        interrupt() {
          if (!isStarted) return finish({ stdout: "", ...INTERRUPTED });
          void remote.interrupt();
          abandonAfter(GRACE_MS.interrupt, INTERRUPTED);
        },
      };
      Promise.race([work(), ended]).catch((error: unknown) =>
        abandon({ stderr: `wesh: ${messageOf(error)}\n${RESTARTED}`, exitCode: 1 }),
      );
    });
  }

  private keep({ state, tmp = this.saved?.tmp }: SavedSession): void {
    this.saved = { state, tmp };
    this.cwd = state.cwd;
  }

  complete(line: string): Promise<Completion> {
    const { remote, opened, ended } = this.worker();
    return Promise.race([opened.then(() => remote.complete(line)), ended]);
  }

  /** Ctrl-C. A script that doesn't stop is terminated, and the session goes on from where it was before it. */
  interrupt(): void {
    this.current?.interrupt();
  }

  /** Ends the script that is running, those that wait, and the worker. A later `run` starts another. */
  close(): void {
    this.closings++;
    this.current?.abandon(INTERRUPTED);
    this.terminate();
  }
}
