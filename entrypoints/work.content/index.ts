import { defineContentScript } from "wxt/utils/define-content-script";
import { onceStarted } from "@/lib/browser/content-script";
import { askBackground } from "@/lib/browser/messages";
import { matchesOf, siteAt, WORK_SITES } from "@/lib/sites/registry";
import { WORK_ADAPTERS } from "@/lib/sites/work/adapters";
import { watchWork } from "@/lib/sites/work/watch";
import type { Finding } from "@/lib/sites/work/work-site";

export default defineContentScript({
  matches: matchesOf(WORK_SITES),
  runAt: "document_end",
  noScriptStartedPostMessage: true,
  main(context) {
    const adapter = WORK_ADAPTERS[siteAt(location.href, WORK_SITES)?.id ?? ""];
    if (!adapter) return;
    // Asking finds out that the extension was updated or removed, and then stops everything here.
    const report = async (finding: Finding): Promise<unknown> =>
      context.isValid && askBackground({ type: "find", finding });
    onceStarted(context, (isPaused) => {
      const watch = watchWork(adapter, { report, isPaused }, context.signal);
      return { status: watch.status, settingsChanged: watch.rescan };
    });
  },
});
