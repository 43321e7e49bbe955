import { browser } from "wxt/browser";
import { defineBackground } from "wxt/utils/define-background";
import { type Reply, tellTab } from "@/lib/browser/messages";
import { openWelcome, reachOpenTabs } from "@/lib/browser/tabs";
import { putMeta, readMeta, write } from "@/lib/store/database";
import { answer } from "./answer";
import { keepBackupsOnSchedule } from "./backups";
import { workThroughQueue } from "./jobs";
import { addMenuItems, saveFrom } from "./saving";

/** An unpacked extension is reported as installed at nearly every start, and now and then not at all. */
async function welcomeOnce(): Promise<void> {
  if (await readMeta("welcomedAt")) return;
  await write(() => putMeta("welcomedAt", Date.now()));
  await openWelcome();
}

export default defineBackground(() => {
  browser.runtime.onMessage.addListener((message: unknown, sender, respond: (reply: Reply) => void) => {
    answer(message, sender).then(
      (result) => respond({ answer: result }),
      (error: unknown) => respond({ error: error instanceof Error ? error.message : String(error) }),
    );
    return true;
  });
  browser.commands.onCommand.addListener((command, tab) => {
    if (command === "insert-packet" && tab?.id !== undefined) void tellTab(tab.id, { type: "insert" });
    else void saveFrom(command, tab);
  });
  browser.contextMenus.onClicked.addListener((click, tab) => void saveFrom(click.menuItemId, tab, click));
  browser.alarms.onAlarm.addListener(workThroughQueue);
  browser.runtime.onStartup.addListener(workThroughQueue);
  browser.runtime.onInstalled.addListener(() => void reachOpenTabs());
  void welcomeOnce();
  void addMenuItems();
  keepBackupsOnSchedule();
  workThroughQueue();
});
