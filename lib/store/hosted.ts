import { type Endpoint, expose, type Remote, wrap } from "comlink";

const START_MS = 15_000;
const POLL_MS = 25;

/**
 * A worker of the offscreen host. A broadcast channel reaches it from any of our pages or workers without passing
 * through the service worker, and it holds a lock while it lives.
 */
export class Hosted<Api> {
  private readonly lock: string;
  private remote?: Remote<Api>;

  /** `subject` begins the sentence of an error. */
  constructor(
    private readonly channel: string,
    private readonly subject: string,
  ) {
    this.lock = `${channel}-alive`;
  }

  /** Called in the worker. */
  serve(api: Api): void {
    expose(api, new BroadcastChannel(this.channel) as Endpoint);
    void navigator.locks.request(this.lock, () => new Promise<never>(() => undefined));
  }

  async isAlive(): Promise<boolean> {
    const { held = [] } = await navigator.locks.query();
    return held.some(({ name, mode }) => name === this.lock && mode === "exclusive");
  }

  /** `startHost` is asked to bring the worker up when there is none. */
  async call<Result>(ask: (remote: Remote<Api>) => Promise<Result>, startHost?: () => Promise<void>): Promise<Result> {
    if (!(await this.isAlive())) await startHost?.();
    for (
      const deadline = Date.now() + START_MS;
      !(await this.isAlive());
      await new Promise((resolve) => setTimeout(resolve, POLL_MS))
    )
      if (Date.now() > deadline) throw new Error(`${this.subject} did not start.`);
    this.remote ??= wrap<Api>(new BroadcastChannel(this.channel) as Endpoint);
    // A call to a worker that dies would never settle; its lock coming free is the sign.
    const watching = new AbortController();
    const death = navigator.locks.request(this.lock, { mode: "shared", signal: watching.signal }, () => {
      throw new Error(`${this.subject} stopped. Try again.`);
    });
    try {
      return await Promise.race([ask(this.remote), death]);
    } finally {
      watching.abort();
    }
  }
}
