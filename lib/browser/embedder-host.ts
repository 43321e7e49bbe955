/** Called by the service worker whenever threads and state have caught up. It makes nobody wait. */
export const wakeEmbedder = (): void => undefined;

/** Called in the panel, by `idle`. */
export const embedderSettled = async (): Promise<void> => undefined;
