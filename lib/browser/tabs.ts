import { browser } from "wxt/browser";
import { noteInvitation } from "../handoff/disclosure";
import { noteRequest } from "../handoff/note-occasion";
import { CHAT_SITES, matchesOf, SITES, siteAt } from "../sites/registry";
import { changeSettings, readSettings, type Settings } from "../store/settings";
import { ToldStatus } from "./requests";
import { type TabStatus, tellTab } from "./tab-messages";

async function siteTabs(status?: "complete"): Promise<{ id: number; url?: string }[]> {
  const tabs = await browser.tabs.query({ url: matchesOf(SITES), discarded: false, status });
  return tabs.flatMap(({ id, url }) => (id === undefined ? [] : [{ id, url }]));
}

export async function tellTabsOfSettings(): Promise<void> {
  // A frozen tab answers only when it thaws, so nothing waits for the answers.
  for (const tab of await siteTabs()) void tellTab(tab.id, { type: "settingsChanged" });
}

/** Changes settings, and has open tabs follow at once. */
export async function saveSettings(change: (settings: Settings) => Partial<Settings>): Promise<void> {
  await changeSettings(change);
  await tellTabsOfSettings();
}

/** The user's consent to capture. */
export const start = (): Promise<void> =>
  saveSettings(({ startedAt = Date.now() }) => ({ startedAt, askedSites: SITES.map(({ id }) => id) }));

/** A content script that has not begun its work answers too, with nothing. */
const isUnreached = (tab: number): Promise<boolean> =>
  browser.tabs.sendMessage(tab, { type: "status" }, { frameId: 0 }).then(
    () => false,
    (error: unknown) => String(error).includes("Receiving end does not exist"),
  );

/**
 * The browser runs content scripts only in pages loaded after Baton was installed, updated or turned on again.
 * With `status`, tabs that are loading are left to the browser.
 */
export async function reachOpenTabs(status?: "complete"): Promise<void> {
  const reach = async ({ id: tabId, url }: { id: number; url?: string }): Promise<void> => {
    if (!(await isUnreached(tabId))) return;
    const file = siteAt(url, CHAT_SITES) ? "/content-scripts/content.js" : "/content-scripts/work.js";
    await browser.scripting.executeScript({ target: { tabId }, files: [file] });
  };
  const inTurn = (tab: { id: number }): Promise<void> =>
    navigator.locks.request(`baton-reach-${tab.id}`, () => reach(tab));
  for (const result of await Promise.allSettled((await siteTabs(status)).map(inTurn)))
    if (result.status === "rejected")
      console.warn("Baton could not reach an open tab; it will once the tab reloads.", result.reason);
}

/** What a tab says of itself. Nothing if it has no content script of ours at work, or if the answer is malformed. */
export const statusOf = async (tab: number): Promise<TabStatus | undefined> =>
  ToldStatus.safeParse(await tellTab(tab, { type: "status" })).data;

/** Has a tab insert a packet that the user asked for: this thread's, or the current one's. */
export async function insertPacket(tab: number, thread?: string): Promise<void> {
  const site = siteAt((await browser.tabs.get(tab)).url, CHAT_SITES);
  if (!site) return;
  await noteInvitation({ site: site.id, tab }, thread);
  await tellTab(tab, { type: "insert", thread });
}

/** Opens a new chat on a site, where this thread's packet will be waiting. */
export async function continueIn(target: string, thread: string): Promise<void> {
  const site = CHAT_SITES.find(({ id }) => id === target);
  if (!site) throw new Error(`${target} is not a site that Baton knows.`);
  // The welcome page asks about a site that an update has added.
  if (!(await readSettings()).askedSites.includes(target)) return void (await openWelcome(target));
  await noteRequest(target, thread);
  await browser.tabs.create({ url: site.newChatUrl });
}

/** With `site`, the page offers to turn that site on. */
export const openWelcome = (site?: string): Promise<unknown> =>
  browser.tabs.create({ url: browser.runtime.getURL("/welcome.html") + (site ? `?site=${site}` : "") });
