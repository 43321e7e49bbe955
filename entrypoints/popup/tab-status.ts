import { useEffect, useState } from "preact/hooks";
import { browser } from "wxt/browser";
import type { TabStatus } from "@/lib/browser/tab-messages";
import { statusOf } from "@/lib/browser/tabs";
import { SITES, siteAt } from "@/lib/sites/registry";
import type { Site } from "@/lib/sites/site";
import { isBuried } from "@/lib/store/forgetting/tombstones";
import { conversationOf, eventsIn, findContainer } from "@/lib/store/log";
import type { Settings } from "@/lib/store/settings";
import { pauseOf } from "@/lib/store/settings";
import { t } from "@/lib/ui/translate";

const POLL_MS = 700;

export interface ActiveTab {
  id?: number;
  site?: Site;
  status?: TabStatus;
}

export function useActiveTab(): ActiveTab | undefined {
  const [active, setActive] = useState<ActiveTab>();
  useEffect(() => {
    async function look(): Promise<void> {
      const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
      const site = siteAt(tab?.url, SITES);
      const next = {
        id: tab?.id,
        site,
        status: site && tab?.id !== undefined ? await statusOf(tab.id) : undefined,
      };
      setActive((before) =>
        before && before.site === site && JSON.stringify(before.status) === JSON.stringify(next.status) ? before : next,
      );
    }
    void look();
    const timer = setInterval(look, POLL_MS);
    return () => clearInterval(timer);
  }, []);
  return active;
}

/** A chat's latest id; elsewhere the main page, which is reported before any peek over it. */
export const containerIn = ({ route, chatIds }: TabStatus): string => chatIds.at(route === "work" ? 0 : -1) ?? "";

export interface CaptureStatus {
  tone: "on" | "off" | "fault";
  text: string;
  advice?: string;
  /** Set for a chat that is being recorded. */
  chat?: { id: string; isPartial: boolean };
}

async function workStatus(site: Site, place: string, settings: Settings): Promise<CaptureStatus> {
  if (await isBuried(site.id, place)) return { tone: "off", text: t("statusForgotten") };
  const container = await findContainer(site.id, place);
  if (container) return { tone: "on", text: t("statusWorkSaved", (await eventsIn(container.key)).length) };
  if (place && site.id === "github" && !settings.recordsPrivateRepositories)
    return { tone: "off", text: t("statusPrivate"), advice: t("statusPrivateAdvice") };
  return {
    tone: "on",
    text: t("statusWorkWaiting"),
    advice: t(site.id === "youtube" ? "statusWatchAdvice" : "statusReadAdvice"),
  };
}

/** What is said to be saved is read from the store, never from the page. */
export async function captureStatus({ site, status }: ActiveTab, settings: Settings): Promise<CaptureStatus> {
  const pause = pauseOf(settings, site?.id ?? "", status?.chatIds ?? []);
  if (pause)
    return { tone: "off", text: t(`statusPaused_${pause}`, site?.name ?? ""), advice: t("statusPausedAdvice") };
  if (!site || status?.route === "other") return { tone: "off", text: t("statusElsewhere") };
  if (!status) return { tone: "fault", text: t("statusUnreached"), advice: t("statusUnreachedAdvice") };
  if (status.isTemporary) return { tone: "off", text: t("statusTemporary") };
  if (status.diagnostic)
    return { tone: "fault", text: t("statusUnreadable"), advice: t("statusUnreadableAdvice", site.name) };

  const chat = containerIn(status);
  if (status.route === "work") return workStatus(site, chat, settings);
  if (await isBuried(site.id, chat)) return { tone: "off", text: t("statusForgotten") };
  const container = await findContainer(site.id, chat);
  if (!container) return { tone: "on", text: t(status.isBlank ? "statusReady" : "statusReading") };
  const conversation = await conversationOf(container);
  const count = conversation.branch().length;
  const isPartial = conversation.isPartial();
  const recording = { tone: "on", chat: { id: chat, isPartial } } as const;
  return isPartial
    ? { ...recording, text: t("statusPartial", count), advice: t("statusPartialAdvice") }
    : { ...recording, text: count === 1 ? t("statusSavedOne") : t("statusSaved", count) };
}
