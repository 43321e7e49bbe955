import { type Browser, browser } from "wxt/browser";
import type { Clipping } from "../sites/clip";
import { keepArticle, keepSelection, type Outcome } from "../store/intake/keep";
import { readSettings } from "../store/settings";

export type Part = "page" | "selection";
export type SaveOutcome = Outcome | "notStarted" | "closedPage" | "noArticle" | "noSelection";

async function clip(part: Part, tabId: number): Promise<Clipping | undefined> {
  try {
    const [injection] = await browser.scripting.executeScript({ target: { tabId }, files: [`/clip-${part}.js`] });
    return (injection?.result as Clipping | null) ?? undefined;
  } catch (error) {
    // The browser's own pages, its stores and its PDF viewer are closed to extensions, each with another message.
    console.info("This page can't be read.", error);
    return undefined;
  }
}

/**
 * Saves a tab's article or selection. It needs no access to the site: opening the popup, choosing the menu item or
 * pressing the shortcut lends that tab to the extension. `selectionText` is the plain text that the context menu gives,
 * which also covers a selection in a frame or a PDF.
 */
export async function save(
  part: Part,
  tab: Browser.tabs.Tab | undefined,
  { selectionText: selected, frameId }: Pick<Browser.contextMenus.OnClickData, "selectionText" | "frameId"> = {},
): Promise<SaveOutcome> {
  if ((await readSettings()).startedAt === undefined) return "notStarted";
  const clipping = tab?.id === undefined ? undefined : await clip(part, tab.id);
  if (part === "page") return !clipping ? "closedPage" : clipping.text ? keepArticle(clipping) : "noArticle";
  // The top frame may hold an older selection than the one that was clicked.
  if (clipping?.text && !frameId) return keepSelection(clipping);
  if (selected && tab?.url) return keepSelection({ url: tab.url, title: tab.title ?? "", text: selected });
  return clipping ? "noSelection" : "closedPage";
}
