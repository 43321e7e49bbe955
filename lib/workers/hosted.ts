import { type Endpoint, type Remote, wrap } from "comlink";
import { Fault } from "../text/fault";
import { expose } from "./expose";
import { type Use, usingHost } from "./host-use";

const START_MS = 15_000;
const POLL_MS = 5;
/** A host that was closing when it was asked for has gone by then. */
const ASK_AGAIN_MS = 500;
const ALIVE = "-alive";

/** Called in the host before it closes. The locks of its workers could outlast it, and draw calls that nobody answers. */
export async function retireHosted(): Promise<void> {
  const { held = [] } = await navigator.locks.query();
  for (const { name } of held)
    if (name?.endsWith(ALIVE)) await navigator.locks.request(name, { steal: true }, () => undefined);
}

/**
 * A worker of the offscreen host. A broadcast channel reaches it from any of our pages or workers without passing
 * through the service worker, and it holds a lock while it lives.
 */
export class Hosted<Api> {
  private readonly lock: string;
  private remote?: Remote<Api>;

  /** `subject` begins the sentence of an error, as the shell and scripts have it. */
  constructor(
    private readonly channel: string,
    private readonly subject: string,
    private readonly use: Use = "work",
  ) {
    this.lock = channel + ALIVE;
  }

  /** Called in the worker. */
  serve(api: Api): void {
    expose(api, new BroadcastChannel(this.channel) as Endpoint);
    navigator.locks
      .request(this.lock, () => new Promise<never>(() => undefined))
      .catch((error: unknown) => {
        if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
      });
  }

  /** Resolves once a worker that was terminated has gone. */
  ended(): Promise<void> {
    return navigator.locks.request(this.lock, { mode: "shared" }, () => undefined);
  }

  async isAlive(): Promise<boolean> {
    const { held = [] } = await navigator.locks.query();
    return held.some(({ name, mode }) => name === this.lock && mode === "exclusive");
  }

  /** `startHost` is asked to bring the worker up when there is none. */
  call<Result>(ask: (remote: Remote<Api>) => Promise<Result>, startHost?: () => Promise<void>): Promise<Result> {
    return usingHost(this.use, async () => {
      await this.started(startHost);
      return this.answer(ask);
    });
  }

  private async started(startHost?: () => Promise<void>): Promise<void> {
    if (await this.isAlive()) return;
    await startHost?.();
    const start = performance.now();
    for (let askedAt = start; !(await this.isAlive()); await new Promise((resolve) => setTimeout(resolve, POLL_MS))) {
      if (performance.now() - start > START_MS)
        throw new Fault("notStarted", { message: `${this.subject} did not start.` });
      if (performance.now() - askedAt < ASK_AGAIN_MS) continue;
      await startHost?.();
      askedAt = performance.now();
    }
  }

  private async answer<Result>(ask: (remote: Remote<Api>) => Promise<Result>): Promise<Result> {
    this.remote ??= wrap<Api>(new BroadcastChannel(this.channel) as Endpoint);
    // A call to a worker that dies would never settle; its lock coming free is the sign.
    const watching = new AbortController();
    const death = navigator.locks.request(this.lock, { mode: "shared", signal: watching.signal }, () => {
      throw new Fault("stopped", { message: `${this.subject} stopped. Try again.` });
    });
    try {
      return await Promise.race([ask(this.remote), death]);
    } finally {
      watching.abort();
    }
  }
}
