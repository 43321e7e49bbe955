import { browser } from "wxt/browser";

/** Starts the page that hosts the search index and the embedder. It outlasts the service worker and the panel. */
export function startHost(): Promise<void> {
  return navigator.locks.request("baton-host-start", async () => {
    if ((await browser.runtime.getContexts({ contextTypes: ["OFFSCREEN_DOCUMENT"] })).length) return;
    await browser.offscreen.createDocument({
      url: "/offscreen.html",
      reasons: ["WORKERS"],
      justification: "Keeps the search index and the embedding model in workers.",
    });
  });
}
