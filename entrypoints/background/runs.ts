import { runForModel } from "@/lib/browser/host/runs";
import type { Preview } from "@/lib/browser/messages";
import { PreviewRequest } from "@/lib/browser/requests";
import { tellTab } from "@/lib/browser/tab-messages";
import { outputText } from "@/lib/packet/output";
import { LIMITS } from "@/lib/shell/options";
import type { ChatSite } from "@/lib/sites/chat-site";
import { catchUpLive } from "@/lib/threads/pipeline";
import { accessAt } from "@/lib/vfs/access";
import { placeOfChat } from "@/lib/vfs/place";
import type { Place, Scope } from "@/lib/vfs/scope";

/**
 * The last click on Run in each tab, until its preview collects it. A page can embed the preview too, but it has no
 * ticket. The output goes to the preview alone, and reaches the tab only when the user passes it on.
 */
const clicks = new Map<number, { ticket: string; script: string; site: ChatSite; chatIds: string[] }>();

async function placeOnceSorted(site: ChatSite, chatIds: readonly string[]): Promise<Place> {
  await catchUpLive();
  return placeOfChat(site.id, chatIds);
}

export async function scopeOfChat(site: ChatSite, chatIds: readonly string[]): Promise<Scope> {
  const first = await placeOnceSorted(site, chatIds);
  // A chat's thread is that of its last message, which has none if it was stored just after the queue was found empty.
  const place = first.chat && !first.thread ? await placeOnceSorted(site, chatIds) : first;
  return { ...place, level: chatIds.length ? (await accessAt(place)).level : "none", reader: "model" };
}

/** Nothing if the chat has no access. */
export async function ticketFor(
  tab: number,
  site: ChatSite,
  chatIds: string[],
  script: string,
): Promise<string | undefined> {
  if ((await scopeOfChat(site, chatIds)).level === "none") return undefined;
  const ticket = crypto.randomUUID();
  clicks.set(tab, { ticket, script, site, chatIds });
  return ticket;
}

async function preview(tab: number, ticket: string): Promise<Preview | undefined> {
  const click = clicks.get(tab);
  if (click?.ticket !== ticket) return undefined;
  clicks.delete(tab);
  const scope = await scopeOfChat(click.site, click.chatIds);
  const result = await runForModel(click.script, scope, LIMITS.model);
  return { site: click.site.name, level: scope.level, text: outputText(click.script, result) };
}

/** All that the preview frame in a tab may ask. */
export async function answerPreview(message: unknown, tab: number): Promise<unknown> {
  const request = PreviewRequest.parse(message);
  return request.type === "preview" ? preview(tab, request.ticket) : tellTab(tab, request);
}
