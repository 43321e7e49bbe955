import { browser } from "wxt/browser";
import { unlessStopped } from "@/lib/ask/model/wanted";
import type { WholeOutcome } from "@/lib/browser/messages";
import { FetchedChat, type WholeRequest } from "@/lib/browser/requests";
import { tellTab } from "@/lib/browser/tab-messages";
import { statusOf } from "@/lib/browser/tabs";
import { CHAT_SITES, siteAt } from "@/lib/sites/registry";
import { showsChat } from "@/lib/sites/whole/fetch-chat";
import { readPages } from "@/lib/sites/whole/read-pages";
import { captureWhole, whyKeptOut } from "@/lib/store/intake/capture";

interface Read {
  tab: number;
  stop: AbortController;
  outcome: Promise<WholeOutcome>;
}

const underWay = new Map<string, Read>();

async function read({ tab, source, chat }: WholeRequest, signal: AbortSignal): Promise<WholeOutcome> {
  // A frozen tab answers only when it thaws, and Cancel does not wait for that.
  const statusNow = () => unlessStopped(signal, () => statusOf(tab));
  const status = await statusNow();
  if (!status || siteAt((await browser.tabs.get(tab)).url, CHAT_SITES)?.id !== source) return "left";
  if (status.isTemporary) return "temporary";
  if (!showsChat(status, chat)) return "left";
  const refusal = await whyKeptOut(source, status.chatIds);
  if (refusal) return refusal;

  const answer = await unlessStopped(signal, () => tellTab(tab, { type: "fetchChat", chat }));
  // A page that unloads fails its requests first, which looks like the site being down.
  const after = await statusNow();
  if (!answer || !after || !showsChat(after, chat)) return "left";
  const fetched = FetchedChat.parse(answer);
  if ("fault" in fetched) return fetched.fault;
  // From here it is too late to cancel: all that the site gave is stored in one transaction.
  const observation = readPages(source, chat, fetched.pages);
  return typeof observation === "string" ? observation : captureWhole(observation, status.chatIds);
}

function begin(name: string, request: WholeRequest): Read {
  const stop = new AbortController();
  const outcome = read(request, stop.signal)
    .catch((error: unknown): WholeOutcome => {
      if (error === stop.signal.reason) return "cancelled";
      throw error;
    })
    .finally(() => underWay.delete(name));
  const begun = { tab: request.tab, stop, outcome };
  underWay.set(name, begun);
  return begun;
}

/** Has a tab ask its site for the open chat, and stores it, even if the popup closes. A second press joins the first. */
export async function answerWholeChat(request: WholeRequest): Promise<WholeOutcome | undefined> {
  const { step, source, chat } = request;
  const name = JSON.stringify([source, chat]);
  const known = underWay.get(name);
  if (step === "get") return (known ?? begin(name, request)).outcome;
  if (step === "cancel") {
    known?.stop.abort();
    // The tab may be reading for a service worker that has died since.
    tellTab(known?.tab ?? request.tab, { type: "cancelFetch", chat }).catch((error: unknown) =>
      console.warn("Baton could not tell a tab to stop reading its chat.", error),
    );
  }
  return known?.outcome;
}
