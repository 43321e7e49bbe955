/**
 * A request to the model is made in the service worker, where no `AbortSignal` of the asker's can reach. A Web Lock
 * can: the asker holds one while it waits, and the browser frees it even when the panel closes or Ctrl-C ends a worker.
 */
export function whileWanted<Result>(signal: AbortSignal, ask: (lock: string) => Promise<Result>): Promise<Result> {
  const lock = `baton-ask-${crypto.randomUUID()}`;
  return navigator.locks.request(lock, () => unlessStopped(signal, () => ask(lock)));
}

/** The other end: aborts once the asker has let go. */
export function signalOf(lock: string): AbortSignal {
  const controller = new AbortController();
  void navigator.locks.request(lock, async () => controller.abort());
  return controller.signal;
}

/** Rejects with the signal's reason as soon as it aborts, without waiting for the work. */
export function unlessStopped<Result>(signal: AbortSignal, work: () => Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const stop = (): void => reject(signal.reason);
    signal.addEventListener("abort", stop);
    work()
      .then(resolve, reject)
      .finally(() => signal.removeEventListener("abort", stop));
  });
}
