// Where Firefox's extension API differs from Chromium's. What differs inside a site's page is in lib/sites/platform.ts.
import { browser } from "wxt/browser";
import { IS_FIREFOX } from "../sites/platform";
import { matchesOf } from "../sites/registry";
import type { Site } from "../sites/site";

/** The parts that only Firefox has, which WXT's types leave out. */
interface FirefoxApi {
  sidebarAction: { open(): Promise<void> };
  commands: { openShortcutSettings(): Promise<void> };
  runtime: { getBackgroundPage(): Promise<Window> };
}

const firefox = (): FirefoxApi => browser as unknown as FirefoxApi;

const HOST_PAGE = "/offscreen.html";
/** Firefox suspends an event page after 30 seconds without a call to the browser, whatever its frames and workers do. */
const KEEP_ALIVE_MS = 10_000;

/** Firefox forgets a download when it quits, and Baton can delete only a backup that the browser knows as its own. */
export const FORGETS_DOWNLOADS = IS_FIREFOX;

/** Call it straight from a click. */
export const openPanel = (): Promise<void> =>
  IS_FIREFOX ? firefox().sidebarAction.open() : browser.sidePanel.open({ windowId: browser.windows.WINDOW_ID_CURRENT });

export const openShortcutSettings = (): Promise<unknown> =>
  IS_FIREFOX
    ? firefox().commands.openShortcutSettings()
    : browser.tabs.create({ url: "chrome://extensions/shortcuts" });

/**
 * Opens the host's page unless it is open. Firefox has no offscreen document, so there it is a frame of the event page.
 * A frame's messages reach the background's listener, as the event page's own would not, and its workers and locks go
 * when it is removed.
 */
export async function openHostPage(): Promise<void> {
  if (IS_FIREFOX) {
    const { document } = await firefox().runtime.getBackgroundPage();
    if (document.querySelector("iframe")) return;
    document.body.append(Object.assign(document.createElement("iframe"), { src: browser.runtime.getURL(HOST_PAGE) }));
  } else if (!(await browser.runtime.getContexts({ contextTypes: ["OFFSCREEN_DOCUMENT"] })).length)
    await browser.offscreen.createDocument({
      url: HOST_PAGE,
      reasons: ["WORKERS"],
      justification: "Keeps the search index and the embedding model in workers.",
    });
}

/** Called in the host's page, which then lasts until `closeHostPage`. */
export function holdHostPage(): void {
  if (!IS_FIREFOX) return;
  // Only a call through the event page's own `browser` counts.
  const call = (): void => void (parent as Window & { browser?: typeof browser }).browser?.runtime.getPlatformInfo();
  call();
  setInterval(call, KEEP_ALIVE_MS);
}

/** Called in the host's page. */
export const closeHostPage = (): void => (IS_FIREFOX ? frameElement?.remove() : close());

/** Those of `sites` that Firefox keeps Baton out of: the user can withdraw each, and an update's are never granted. */
export async function withheldOf(sites: readonly Site[]): Promise<Site[]> {
  if (!IS_FIREFOX) return [];
  const granted = await Promise.all(sites.map((site) => browser.permissions.contains({ origins: matchesOf([site]) })));
  return sites.filter((_, index) => !granted[index]);
}

/** Calls `listener` when the answer of `withheldOf` may have changed, until the function that it returns is called. */
export function watchWithheld(listener: () => void): () => void {
  const changes = IS_FIREFOX ? [browser.permissions.onAdded, browser.permissions.onRemoved] : [];
  for (const change of changes) change.addListener(listener);
  return () => {
    for (const change of changes) change.removeListener(listener);
  };
}
