import { defineContentScript } from "wxt/utils/define-content-script";
import { onceStarted } from "@/lib/browser/content-script";
import { CHAT_SITES, matchesOf, siteAt } from "@/lib/sites/registry";
import { run } from "./run";

export default defineContentScript({
  matches: matchesOf(CHAT_SITES),
  runAt: "document_end",
  noScriptStartedPostMessage: true,
  main(context) {
    const site = siteAt(location.href, CHAT_SITES);
    if (site) onceStarted(context, () => run(site, context));
  },
});
