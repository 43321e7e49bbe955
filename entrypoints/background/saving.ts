import { type Browser, browser } from "wxt/browser";
import { type Part, save } from "@/lib/browser/save";
import { openWelcome } from "@/lib/browser/tabs";
import { t } from "@/lib/ui/translate";
import { workThroughQueue } from "./jobs";

const BADGE_MS = 4000;

/** The id of each menu item and shortcut. */
const PARTS = new Map<string, Part>([
  ["save-page", "page"],
  ["save-selection", "selection"],
]);

export async function addMenuItems(): Promise<void> {
  await browser.contextMenus.removeAll();
  for (const [id, part] of PARTS) browser.contextMenus.create({ id, title: t(`menu_${part}`), contexts: [part] });
}

/** With no window of ours open, the toolbar icon tells the outcome, and its tooltip the cause. */
async function showOnIcon(tabId: number | undefined, isSaved: boolean, title: string): Promise<void> {
  const show = (text: string, tooltip: string): Promise<unknown> =>
    Promise.allSettled([
      browser.action.setBadgeText({ tabId, text }),
      browser.action.setTitle({ tabId, title: tooltip }),
    ]);
  await browser.action.setBadgeBackgroundColor({ tabId, color: isSaved ? "#1a7a45" : "#b3261e" });
  await show(isSaved ? "✓" : "!", title);
  // A fault stays until the tab moves on, so that there is time to read it.
  if (isSaved) setTimeout(() => show("", ""), BADGE_MS);
}

export async function saveFrom(
  id: string | number,
  tab: Browser.tabs.Tab | undefined,
  selected?: string,
): Promise<void> {
  const part = PARTS.get(String(id));
  if (!part) return;
  try {
    const outcome = await save(part, tab, selected);
    workThroughQueue();
    if (outcome === "notStarted") await openWelcome();
    else await showOnIcon(tab?.id, outcome === "added" || outcome === "known", t(`save_${outcome}`));
  } catch (error) {
    await showOnIcon(tab?.id, false, t("failure", error instanceof Error ? error.message : String(error)));
  }
}
