import { type Browser, browser } from "wxt/browser";
import type { SiteAnswers } from "@/lib/browser/messages";
import { SiteRequest } from "@/lib/browser/requests";
import { continueIn } from "@/lib/browser/tabs";
import { choicesFor, noteCurrentChat, noteLimit, noteUndo, packetFor, planFor } from "@/lib/handoff/plan";
import type { ChatSite } from "@/lib/sites/chat-site";
import { siteAt } from "@/lib/sites/registry";
import { capture } from "@/lib/store/capture";
import { readSettings } from "@/lib/store/settings";
import { workThroughQueue } from "./jobs";

type Handlers = {
  [Request in SiteRequest as Request["type"]]: (
    request: Request,
    site: ChatSite,
  ) => Promise<SiteAnswers[Request["type"]]>;
};

const HANDLERS: Handlers = {
  isStarted: async () => (await readSettings()).startedAt !== undefined,
  async observe({ observation, chatIds }, site) {
    const url = siteAt(observation.url) === site ? observation.url : undefined;
    await capture({ ...observation, url, origin: "page", source: site.id }, chatIds);
    workThroughQueue();
  },
  enter: ({ chat }, site) => noteCurrentChat(site.id, chat),
  limit: ({ chat, isNew }, site) => noteLimit(site.id, chat, isNew),
  plan: (_, site) => planFor(site.id),
  packet: ({ thread, size }) => packetFor(thread, size),
  choices: ({ draft }) => choicesFor(draft),
  undo: noteUndo,
  continue: ({ target, thread }) => continueIn(target, thread),
};

/** Answers a message, as far as its sender may ask. */
export async function answer(message: unknown, sender: Browser.runtime.MessageSender): Promise<unknown> {
  if (sender.url?.startsWith(browser.runtime.getURL("/"))) return workThroughQueue();
  const site = sender.tab && !sender.tab.incognito ? siteAt(sender.url) : undefined;
  if (!site) throw new Error("This page may not talk to Baton.");
  const request = SiteRequest.parse(message);
  const handle = HANDLERS[request.type] as (request: SiteRequest, site: ChatSite) => Promise<unknown>;
  return handle(request, site);
}
