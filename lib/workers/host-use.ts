/**
 * Locks that are held, shared, by whoever is using the offscreen host, which closes only with both to itself. A panel
 * waits for a terminal's output for as long as it is open, and that must not keep the index in memory.
 */
export const USES = { work: "baton-host-work", terminal: "baton-host-terminal" } as const;
export type Use = keyof typeof USES;

/** Work that needs the host between its calls, such as a download from it, holds a lock whose name starts so. */
export const BUSY = "baton-busy-";

/** The host hears on this channel that a use is over. */
export const USED = "baton-host-used";

let channel: BroadcastChannel | undefined;

/** Keeps the host open for some work. */
export const usingHost = <Result>(use: Use, work: () => Promise<Result>): Promise<Result> =>
  navigator.locks.request(USES[use], { mode: "shared" }, () =>
    work().finally(() => {
      channel ??= new BroadcastChannel(USED);
      channel.postMessage(use);
    }),
  );
