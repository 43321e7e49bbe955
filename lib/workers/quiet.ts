/** Longer than the pauses of someone who is searching or reading. Starting a worker again takes under a second. */
export const QUIET_MS = 60_000;

/** Calls `release` once nothing has been done for a while. */
export class Quiet {
  private unfinished = 0;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly release: () => void) {}

  async during<Result>(work: () => Promise<Result>): Promise<Result> {
    this.unfinished++;
    clearTimeout(this.timer);
    try {
      return await work();
    } finally {
      this.unfinished--;
      this.restart();
    }
  }

  /** The quiet spell begins anew. */
  restart(): void {
    clearTimeout(this.timer);
    if (!this.unfinished) this.timer = setTimeout(this.release, QUIET_MS);
  }
}
