import { browser } from "wxt/browser";

/** The browser stops a service worker after 30 seconds without a call to it, even while a request is under way. */
const KEEP_ALIVE_MS = 20_000;

export async function stayingAwake<Result>(work: () => Promise<Result>): Promise<Result> {
  const keepAlive = setInterval(() => void browser.runtime.getPlatformInfo(), KEEP_ALIVE_MS);
  try {
    return await work();
  } finally {
    clearInterval(keepAlive);
  }
}
