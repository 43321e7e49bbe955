/** Called in the offscreen host. */
export const serveTerminals = (): void => undefined;
