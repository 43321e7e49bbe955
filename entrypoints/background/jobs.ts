import { browser } from "wxt/browser";
import { wakeEmbedder } from "@/lib/browser/embedder-host";
import { wakeIndex } from "@/lib/browser/index-host";
import { wakeReader } from "@/lib/browser/reader-host";
import { areCrystalsBehind, catchUpCrystals } from "@/lib/crystals/pipeline";
import { applyRetention, finishForgetting } from "@/lib/threads/forget";
import { besideQueue, catchUp, isBehind } from "@/lib/threads/pipeline";
import { retrySetAside } from "@/lib/threads/set-aside/record";

const ALARM = "catch-up";
/** The shortest period that the browser allows. */
const ALARM_MINUTES = 0.5;

let running = false;
let isWanted = false;

async function run(): Promise<void> {
  // The alarm stands only while there is work, and brings back a worker that was stopped in the middle of it.
  await browser.alarms.create(ALARM, { periodInMinutes: ALARM_MINUTES });
  while (isWanted) {
    isWanted = false;
    await besideQueue("finish forgetting", finishForgetting);
    await besideQueue("forget old events", applyRetention);
    await besideQueue("retry what it set aside", () => retrySetAside(browser.runtime.getManifest().version));
    await catchUp();
    wakeEmbedder();
    await catchUpCrystals();
    wakeReader();
    wakeIndex();
  }
  if (!(await isBehind()) && !(await areCrystalsBehind())) await browser.alarms.clear(ALARM);
}

/** Works through the queue, without making the caller wait. */
export function workThroughQueue(): void {
  wakeIndex();
  isWanted = true;
  if (running) return;
  running = true;
  run()
    .catch((error: unknown) => {
      isWanted = false;
      console.error("Baton could not work through its queue, and will try again.", error);
    })
    .finally(() => {
      running = false;
      if (isWanted) workThroughQueue();
    });
}
