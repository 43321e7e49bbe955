import { defineContentScript } from "wxt/utils/define-content-script";
import { askBackground } from "@/lib/browser/messages";
import { CHAT_SITES, matchesOf } from "@/lib/sites/registry";

/** Has the service worker start while a chat site loads, so that a paste need not wait for it. It reads nothing of the page. */
export default defineContentScript({
  matches: matchesOf(CHAT_SITES),
  runAt: "document_start",
  noScriptStartedPostMessage: true,
  main() {
    askBackground({ type: "standing" }).catch((error: unknown) => console.warn("Baton:", error));
  },
});
