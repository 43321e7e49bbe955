import { type Command, defineCommand } from "just-bash/browser";
import { INTERRUPTED, type ShellResult, timedOut } from "../options";

export type StopReason = Pick<ShellResult, "stderr" | "exitCode">;

/** Ends one script early and gently: at Ctrl-C, at its time limit, or when the shell asks. */
export class Stop {
  private readonly controller = new AbortController();
  private readonly deadline: number;
  private readonly timer: ReturnType<typeof setTimeout>;
  private cause?: StopReason;

  constructor(private readonly milliseconds: number) {
    this.deadline = performance.now() + milliseconds;
    this.timer = setTimeout(() => this.now(timedOut(milliseconds)), milliseconds);
  }

  /** Looks at the clock too, since no timer fires during a loop that never waits. */
  get reason(): StopReason | undefined {
    if (performance.now() > this.deadline) this.now(timedOut(this.milliseconds));
    return this.cause;
  }

  now(reason: StopReason = INTERRUPTED): void {
    this.cause ??= reason;
    this.controller.abort();
  }

  release(): void {
    clearTimeout(this.timer);
  }

  /** The command, told of the stop by its `signal` and not waited for after it. The library then revokes its files. */
  guard(command: Command): Command {
    return defineCommand(command.name, (args, context) => {
      const signal = AbortSignal.any([this.controller.signal, ...(context.signal ? [context.signal] : [])]);
      return new Promise((resolve, reject) => {
        const leave = (): void => resolve({ stdout: "", stderr: "", exitCode: INTERRUPTED.exitCode });
        if (signal.aborted) return leave();
        signal.addEventListener("abort", leave);
        // A copy would read `stdin`, which counts as using it up.
        command
          .execute(args, Object.create(context, { signal: { value: signal } }))
          .then(resolve, reject)
          .finally(() => signal.removeEventListener("abort", leave));
      });
    });
  }
}
