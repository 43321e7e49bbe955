import { browser } from "wxt/browser";
import { defineContentScript } from "wxt/utils/define-content-script";
import { ask, type TabMessage, type TabStatus } from "@/lib/browser/messages";
import { SITE_MATCHES, siteAt } from "@/lib/sites/registry";
import { type Running, run } from "./run";

export default defineContentScript({
  matches: SITE_MATCHES,
  runAt: "document_end",
  noScriptStartedPostMessage: true,
  main(context) {
    const site = siteAt(location.href);
    if (!site) return;
    let running: Running | undefined;

    // Until the user has pressed Start, the page is not even read.
    const followSettings = async (): Promise<void> => {
      if (running) running.settingsChanged();
      else if (await ask({ type: "isStarted" })) running ??= run(site, context);
    };
    browser.runtime.onMessage.addListener((message: TabMessage, _, respond: (status?: TabStatus) => void) => {
      if (context.isInvalid) return;
      if (message.type === "insert") running?.insert();
      if (message.type === "settingsChanged") void followSettings();
      respond(message.type === "status" ? running?.status() : undefined);
    });
    void followSettings();
  },
});
