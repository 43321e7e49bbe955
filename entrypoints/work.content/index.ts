import { defineContentScript } from "wxt/utils/define-content-script";
import { onceStarted } from "@/lib/browser/content-script";
import { ask } from "@/lib/browser/messages";
import { matchesOf, siteAt, WORK_SITES } from "@/lib/sites/registry";
import { WORK_ADAPTERS } from "@/lib/sites/work/adapters";
import { watchWork } from "@/lib/sites/work/watch";

export default defineContentScript({
  matches: matchesOf(WORK_SITES),
  runAt: "document_end",
  noScriptStartedPostMessage: true,
  main(context) {
    const adapter = WORK_ADAPTERS[siteAt(location.href, WORK_SITES)?.id ?? ""];
    if (!adapter) return;
    onceStarted(context, () => {
      // Asking finds out that the extension was updated or removed, and then stops everything here.
      const watch = watchWork(
        adapter,
        async (finding) => context.isValid && ask({ type: "find", finding }),
        context.signal,
      );
      return { status: watch.status, settingsChanged: watch.rescan };
    });
  },
});
