import { type Endpoint, expose, type Remote, wrap } from "comlink";
import type { EventIndex, Hit } from "./event-index";

/** A broadcast channel reaches the index from any of our pages or workers without passing through the service worker. */
const CHANNEL = "baton-index";
/** The index's worker holds this lock while it lives. */
const ALIVE = "baton-index-alive";
const START_MS = 15_000;
const POLL_MS = 25;

export interface Search {
  catchUp(): Promise<void>;
  search(query: string, limit: number): Promise<Hit[]>;
}

export function serveIndex(index: EventIndex): void {
  expose(index, new BroadcastChannel(CHANNEL) as Endpoint);
  void navigator.locks.request(ALIVE, () => new Promise<never>(() => undefined));
}

const isAlive = async (): Promise<boolean> =>
  (await navigator.locks.query()).held?.some((lock) => lock.name === ALIVE && lock.mode === "exclusive") ?? false;

/** A client of the index. `startHost` is asked to bring its worker up when there is none. */
export function connectIndex(startHost: () => Promise<void>): Search {
  const remote: Remote<Search> = wrap(new BroadcastChannel(CHANNEL) as Endpoint);

  async function call<Result>(ask: () => Promise<Result>): Promise<Result> {
    if (!(await isAlive())) await startHost();
    for (
      const deadline = Date.now() + START_MS;
      !(await isAlive());
      await new Promise((resolve) => setTimeout(resolve, POLL_MS))
    )
      if (Date.now() > deadline) throw new Error("The search index did not start.");
    // A call to a worker that dies would never settle; its lock coming free is the sign.
    const watching = new AbortController();
    const death = navigator.locks.request(ALIVE, { mode: "shared", signal: watching.signal }, () => {
      throw new Error("The search index stopped. Try again.");
    });
    try {
      return await Promise.race([ask(), death]);
    } finally {
      watching.abort();
    }
  }

  return {
    catchUp: () => call(() => remote.catchUp()),
    search: (query, limit) => call(() => remote.search(query, limit)),
  };
}
