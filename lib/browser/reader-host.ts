/** Called by the service worker whenever threads and state have caught up. It makes nobody wait. */
export const wakeReader = (): void => undefined;

/** Called in the panel, by `idle`. */
export const readerSettled = async (): Promise<void> => undefined;
