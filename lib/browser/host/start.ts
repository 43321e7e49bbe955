import { openHostPage } from "../platform";

/** Starts the page that hosts the search index and the embedder. It outlasts the service worker and the panel. */
export const startHost = (): Promise<void> => navigator.locks.request("baton-host-start", openHostPage);
