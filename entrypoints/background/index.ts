import { browser } from "wxt/browser";
import { defineBackground } from "wxt/utils/define-background";
import { failedReply } from "@/lib/browser/failed-reply";
import { LINK_ALARM } from "@/lib/browser/link/life";
import type { Reply } from "@/lib/browser/messages";
import { watchWithheld } from "@/lib/browser/platform";
import { insertPacket, openWelcome, reachOpenTabs } from "@/lib/browser/tabs";
import { putMeta, readMeta, write } from "@/lib/store/database";
import { answer } from "./answer";
import { keepBackupsOnSchedule } from "./backups";
import { workThroughQueue } from "./jobs";
import { keepLink } from "./link";
import { addMenuItems, saveFrom } from "./saving";

/** Whatever woke the worker is answered first: the queue's transactions would hold up a paste. */
const CHORES_AFTER_MS = 1000;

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
      (error: unknown) => respond(failedReply(error)),
    );
    return true;
  });
  browser.commands.onCommand.addListener((command, tab) => {
    if (command === "insert-packet" && tab?.id !== undefined) void insertPacket(tab.id);
    else void saveFrom(command, tab);
  });
  browser.contextMenus.onClicked.addListener((click, tab) => void saveFrom(click.menuItemId, tab, click));
  browser.alarms.onAlarm.addListener(({ name }) => {
    if (name !== LINK_ALARM) workThroughQueue();
  });
  browser.runtime.onStartup.addListener(workThroughQueue);
  browser.runtime.onInstalled.addListener(() => void reachOpenTabs());
  watchWithheld(() => void reachOpenTabs());
  // No event tells that Baton was turned on again, or that the worker died before it had reached the tabs.
  void reachOpenTabs("complete");
  void welcomeOnce();
  keepBackupsOnSchedule();
  keepLink();
  setTimeout(() => {
    void addMenuItems();
    workThroughQueue();
  }, CHORES_AFTER_MS);
});
