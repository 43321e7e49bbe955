import { browser } from "wxt/browser";
import type { WholeOutcome } from "@/lib/browser/messages";
import { FetchedChat, type WholeRequest } from "@/lib/browser/requests";
import { tellTab } from "@/lib/browser/tab-messages";
import { statusOf } from "@/lib/browser/tabs";
import { CHAT_SITES, siteAt } from "@/lib/sites/registry";
import { showsChat } from "@/lib/sites/whole/fetch-chat";
import { readPages } from "@/lib/sites/whole/read-pages";
import { captureWhole, whyKeptOut } from "@/lib/store/intake/capture";

const underWay = new Map<string, Promise<WholeOutcome>>();

async function read({ tab, source, chat }: WholeRequest): Promise<WholeOutcome> {
  const status = await statusOf(tab);
  if (!status || siteAt((await browser.tabs.get(tab)).url, CHAT_SITES)?.id !== source) return "left";
  if (status.isTemporary) return "temporary";
  if (!showsChat(status, chat)) return "left";
  const refusal = await whyKeptOut(source, status.chatIds);
  if (refusal) return refusal;

  const answer = await tellTab(tab, { type: "fetchChat", chat });
  // A page that unloads fails its requests first, which looks like the site being down.
  const after = await statusOf(tab);
  if (!answer || !after || !showsChat(after, chat)) return "left";
  const fetched = FetchedChat.parse(answer);
  if ("fault" in fetched) return fetched.fault;
  const observation = readPages(source, chat, fetched.pages);
  return typeof observation === "string" ? observation : captureWhole(observation, status.chatIds);
}

/** Has a tab ask its site for the open chat, and stores it, even if the popup closes. A second press joins the first. */
export function getWholeChat(request: WholeRequest): Promise<WholeOutcome> {
  const name = JSON.stringify([request.source, request.chat]);
  const outcome = underWay.get(name) ?? read(request).finally(() => underWay.delete(name));
  underWay.set(name, outcome);
  return outcome;
}
