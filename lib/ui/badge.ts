import { liveQuery } from "dexie";
import { browser } from "wxt/browser";
import { db } from "../store/database";
import { readSettings } from "../store/settings";
import { paced } from "./paced";
import { t } from "./translate";

/** Wider numbers would cover the icon. */
const MOST_COUNTED = 99;

/** Each has white text at a contrast of 4.5 or more. Amber means unreviewed, as in the panel. */
const LOOKS = {
  paused: { text: "II", color: "#5f6368", title: "badgePaused" },
  unreadable: { text: "!", color: "#b3261e", title: "badgeUnreadable" },
  crystals: { text: "", color: "#9a5b00", title: "badgeCrystals" },
} as const;

type TabMark = "paused" | "unreadable";

interface Badge {
  isPaused: boolean;
  unreviewed: number;
}

export const readBadge = async (): Promise<Badge> => ({
  isPaused: (await readSettings()).isPaused,
  unreviewed: await db.crystals.where({ status: "unreviewed" }).count(),
});

/** The badge of every tab that has no mark of its own. The title says it in words, also to a screen reader. */
export async function showBadge({ isPaused, unreviewed }: Badge): Promise<void> {
  const look = LOOKS[isPaused ? "paused" : "crystals"];
  const count = unreviewed > MOST_COUNTED ? `${MOST_COUNTED}+` : unreviewed ? String(unreviewed) : "";
  const text = look.text || count;
  await Promise.all([
    browser.action.setBadgeText({ text }),
    browser.action.setBadgeBackgroundColor({ color: look.color }),
    browser.action.setBadgeTextColor({ color: "#ffffff" }),
    browser.action.setTitle({ title: text ? t(look.title, unreviewed) : "Baton" }),
  ]);
}

/** For a page where the user can pause or review, since the background may be asleep meanwhile. */
export function followBadge(): void {
  const warn = (error: unknown): void => console.warn("Baton could not update its badge.", error);
  liveQuery(paced(readBadge)).subscribe({ next: (badge) => void showBadge(badge).catch(warn), error: warn });
}

/** The browser takes a mark off when its tab loads another page. */
export async function markTab(tabId: number, mark: TabMark | undefined): Promise<void> {
  // Chromium can't take a tab's own colour or title back, so they become those that suit an unmarked tab.
  const look = LOOKS[mark ?? "crystals"];
  await Promise.all([
    browser.action.setBadgeText({ tabId, text: (mark ? look.text : null) as string }),
    browser.action.setBadgeBackgroundColor({ tabId, color: look.color }),
    browser.action.setTitle({ tabId, title: mark ? t(look.title) : "Baton" }),
  ]);
}
