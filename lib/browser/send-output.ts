import { browser } from "wxt/browser";
import { outputText } from "../packet/output";
import type { ShellResult } from "../shell/options";
import { CHAT_SITES, siteAt } from "../sites/registry";
import { tellTab } from "./tab-messages";

/** `noChat`: the tab in view is not an AI chat. `refused`: its composer did not take the text. */
export type Sent = "inserted" | "noChat" | "refused";

/** Puts a command and its output, without colour, into the composer of the tab in view. It is never sent. */
export async function sendOutput(script: string, result: ShellResult): Promise<Sent> {
  const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
  if (tab?.id === undefined || !siteAt(tab.url, CHAT_SITES)) return "noChat";
  const isInserted = await tellTab(tab.id, { type: "output", text: outputText(script, result) });
  return isInserted ? "inserted" : isInserted === false ? "refused" : "noChat";
}
