import { browser } from "wxt/browser";
import type { PageState } from "../sites/capture/chat-page";
import type { Fetched } from "../sites/whole/endpoint";

export interface TabStatus extends PageState {
  /** Set when the page no longer matches its adapter. */
  diagnostic?: string;
  /** The thread whose packet is in the composer. */
  packetOf?: string;
}

/** From the extension to a content script. An `output` with a ticket comes from that preview, and closes it. */
export type TabMessage =
  | { type: "status" }
  | { type: "insert"; thread?: string }
  | { type: "settingsChanged" }
  | { type: "fetchChat"; chat: string }
  | { type: "fetchProgress"; chat: string }
  | { type: "cancelFetch"; chat: string }
  | { type: "output"; text?: string; ticket?: string };

interface TabAnswers {
  status: TabStatus;
  insert: undefined;
  settingsChanged: undefined;
  fetchChat: Fetched;
  /** The bytes that have arrived, while the chat is being read. */
  fetchProgress: number;
  cancelFetch: undefined;
  /** Whether the composer took it. */
  output: boolean;
}

/** Resolves to nothing when the tab has no content script of ours. */
export async function tellTab<Type extends TabMessage["type"]>(
  tab: number,
  message: TabMessage & { type: Type },
): Promise<TabAnswers[Type] | undefined> {
  try {
    return (await browser.tabs.sendMessage(tab, message, { frameId: 0 })) ?? undefined;
  } catch (error) {
    if (
      error instanceof Error &&
      /Receiving end does not exist|No tab with id|closed before|back\/forward cache/.test(error.message)
    )
      return undefined;
    throw error;
  }
}
