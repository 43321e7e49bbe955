/** The part of the Web Locks API that the store uses, for running it on Node 20. Every lock is exclusive. */
export function installWebLocks(): void {
  const tails = new Map<string, Promise<unknown>>();
  const locks = {
    async request(name: string, work: () => unknown): Promise<unknown> {
      const result = (tails.get(name) ?? Promise.resolve()).then(work);
      const tail = Promise.allSettled([result]);
      tails.set(name, tail);
      try {
        return await result;
      } finally {
        if (tails.get(name) === tail) tails.delete(name);
      }
    },
    query: async () => ({ held: [...tails.keys()].map((name) => ({ name })) }),
  };
  if (!("navigator" in globalThis)) Object.assign(globalThis, { navigator: {} });
  Object.defineProperty(navigator, "locks", { value: locks, configurable: true });
}
