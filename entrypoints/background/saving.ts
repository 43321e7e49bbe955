import { type Browser, browser } from "wxt/browser";
import { type Part, save } from "@/lib/browser/save";
import { openWelcome } from "@/lib/browser/tabs";
import { failureText } from "@/lib/ui/fault-text";
import { toast } from "@/lib/ui/toast";
import { t } from "@/lib/ui/translate";
import { workThroughQueue } from "./jobs";

const SAVED_MS = 2500;
const FAULT_MS = 8000;

/** The id of each menu item and shortcut. */
const PARTS = new Map<string, Part>([
  ["save-page", "page"],
  ["save-selection", "selection"],
]);

export async function addMenuItems(): Promise<void> {
  await browser.contextMenus.removeAll();
  for (const [id, part] of PARTS) browser.contextMenus.create({ id, title: t(`menu_${part}`), contexts: [part] });
}

/** Tells the outcome on the page, or on the toolbar icon where the page is closed to extensions. */
async function tell(tabId: number | undefined, isSaved: boolean, text: string): Promise<void> {
  if (tabId === undefined) return;
  const shownMs = isSaved ? SAVED_MS : FAULT_MS;
  const [onPage] = await Promise.allSettled([
    browser.scripting.executeScript({ target: { tabId }, func: toast, args: [`Baton: ${text}`, shownMs] }),
  ]);
  if (onPage.status === "fulfilled") return;
  // The browser clears these when the tab moves on.
  await browser.action.setBadgeBackgroundColor({ tabId, color: isSaved ? "#1a7a45" : "#b3261e" });
  await browser.action.setBadgeText({ tabId, text: isSaved ? "✓" : "!" });
  await browser.action.setTitle({ tabId, title: text });
}

export async function saveFrom(
  id: string | number,
  tab: Browser.tabs.Tab | undefined,
  click?: Browser.contextMenus.OnClickData,
): Promise<void> {
  const part = PARTS.get(String(id));
  if (!part) return;
  try {
    const outcome = await save(part, tab, click);
    workThroughQueue();
    if (outcome === "notStarted") await openWelcome();
    else await tell(tab?.id, outcome === "added" || outcome === "known", t(`save_${outcome}`));
  } catch (error) {
    await tell(tab?.id, false, failureText(error));
  }
}
