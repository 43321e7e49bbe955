import { type Browser, browser } from "wxt/browser";
import type { SiteAnswers } from "@/lib/browser/messages";
import { type Health, SiteRequest, WorkRequest } from "@/lib/browser/requests";
import { HAS_RUN_BUTTON } from "@/lib/browser/run-flag";
import { continueIn } from "@/lib/browser/tabs";
import { mayBeOffered, mayHavePacket, mayOffer } from "@/lib/handoff/disclosure";
import { noteCurrentChat, noteLimit, noteUndo } from "@/lib/handoff/note-occasion";
import { choicesFor, packetFor, planFor } from "@/lib/handoff/plan";
import { recordPaste, updatePaste } from "@/lib/handoff/record-paste";
import type { ChatSite } from "@/lib/sites/chat-site";
import { CHAT_SITES, siteAt, WORK_SITES } from "@/lib/sites/registry";
import type { Site } from "@/lib/sites/site";
import { capture } from "@/lib/store/intake/capture";
import { captureWork } from "@/lib/store/intake/capture-work";
import { isStartedOn, pauseOf, readSettings } from "@/lib/store/settings";
import { markTab } from "@/lib/ui/badge";
import { placeOfChat } from "@/lib/vfs/place";
import type { Place } from "@/lib/vfs/scope";
import { followCapture } from "./jobs";
import { answerOwnPage } from "./own-pages";
import { answerPreview, scopeOfChat, ticketFor } from "./runs";

type Handlers = {
  [Request in SiteRequest as Request["type"]]: (
    request: Request,
    site: ChatSite,
    tab: number,
  ) => Promise<SiteAnswers[Request["type"]]>;
};

async function standing(site: Site): Promise<SiteAnswers["standing"]> {
  const settings = await readSettings();
  return { isStarted: isStartedOn(settings, site.id), isPaused: pauseOf(settings, site.id, []) !== undefined };
}

async function requireStart(site: Site): Promise<void> {
  if (!(await standing(site)).isStarted) throw new Error(`Baton has not been turned on for ${site.name}.`);
}

async function markHealth({ chatIds, isUnreadable, wasMarked }: Health, site: Site, tab: number): Promise<boolean> {
  const mark = pauseOf(await readSettings(), site.id, chatIds) ? "paused" : isUnreadable ? "unreadable" : undefined;
  if (mark || wasMarked) await markTab(tab, mark);
  return mark !== undefined;
}

/** A tab's own document has a frame id too while it is prerendered, cached or being left. */
const isSubframe = ({ frameId, documentLifecycle = "active" }: Browser.runtime.MessageSender): boolean =>
  Boolean(frameId) && documentLifecycle === "active";

/** The place of a chat whose AI may be told how to ask for a command. */
const invited = async (site: ChatSite, chatIds: string[]): Promise<Place | undefined> =>
  HAS_RUN_BUTTON && chatIds.length ? placeOfChat(site.id, chatIds) : undefined;

const HANDLERS: Handlers = {
  standing: (_, site) => standing(site),
  health: markHealth,
  async observe({ observation, chatIds }, site) {
    const url = siteAt(observation.url, [site]) ? observation.url : undefined;
    await capture({ ...observation, url, origin: "page", source: site.id }, chatIds);
    followCapture();
  },
  enter: ({ chat }, site) => noteCurrentChat(site.id, chat),
  async limit({ chat, isNew }, site, tab) {
    const thread = await noteLimit(site.id, chat, isNew);
    return (await mayBeOffered({ site: site.id, tab })) ? thread : undefined;
  },
  plan: async ({ chatIds }, site) => planFor(site.id, await invited(site, chatIds)),
  async packet({ thread, size, chatIds }, site, tab) {
    if (!(await mayHavePacket({ site: site.id, tab }, thread))) return undefined;
    return packetFor(thread, size, await invited(site, chatIds));
  },
  choices: async ({ draft }, site, tab) => ((await mayBeOffered({ site: site.id, tab })) ? choicesFor(draft) : []),
  undo: noteUndo,
  async continue({ target, thread }, site, tab) {
    if (!(await mayOffer({ site: site.id, tab }, thread))) throw new Error("That thread is not on offer here.");
    await continueIn(target, thread);
  },
  pasted: async ({ report, chatIds }, site) => recordPaste(site.id, report, await invited(site, chatIds)),
  pasteUpdate: ({ update }, site) => updatePaste(site.id, update),
  access: async ({ chatIds }, site) => (HAS_RUN_BUTTON ? (await scopeOfChat(site, chatIds)).level : "none"),
  run: async ({ chatIds, script }, site, tab) => (HAS_RUN_BUTTON ? ticketFor(tab, site, chatIds, script) : undefined),
};

async function answerWork(message: unknown, site: Site, tab: number): Promise<unknown> {
  const request = WorkRequest.parse(message);
  if (request.type === "standing") return standing(site);
  await requireStart(site);
  if (request.type === "health") return markHealth(request, site, tab);
  const { finding } = request;
  if (![finding.url, ...finding.items.flatMap((item) => item.link ?? [])].every((url) => siteAt(url, [site])))
    throw new Error(`A page of ${site.name} may only report its own addresses.`);
  await captureWork(site.id, finding);
  return followCapture();
}

/** Answers a message, as far as its sender may ask. */
export async function answer(message: unknown, sender: Browser.runtime.MessageSender): Promise<unknown> {
  const tab = sender.tab?.id ?? browser.tabs.TAB_ID_NONE;
  if (sender.url?.startsWith(browser.runtime.getURL("/"))) {
    // The only page of ours that a site can open, or hold in a frame, is the preview.
    if (HAS_RUN_BUTTON && new URL(sender.url).pathname === "/run-preview.html") return answerPreview(message, tab);
    if (!sender.frameId) return answerOwnPage(message);
  }
  const url = sender.tab && !sender.tab.incognito && !isSubframe(sender) ? sender.url : undefined;
  const [site, workSite] = [siteAt(url, CHAT_SITES), siteAt(url, WORK_SITES)];
  if (workSite) return answerWork(message, workSite, tab);
  if (!site) throw new Error("This page may not talk to Baton.");
  const request = SiteRequest.parse(message);
  if (request.type !== "standing") await requireStart(site);
  const handle = HANDLERS[request.type] as (request: SiteRequest, site: ChatSite, tab: number) => Promise<unknown>;
  return handle(request, site, tab);
}
