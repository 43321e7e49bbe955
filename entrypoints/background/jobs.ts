import { browser } from "wxt/browser";
import { wakeEmbedder } from "@/lib/browser/host/embedder";
import { wakeIndex } from "@/lib/browser/host/search-index";
import { wakeReader } from "@/lib/browser/language-model";
import { areCrystalsBehind, catchUpCrystals } from "@/lib/crystals/pipeline";
import { readMeta } from "@/lib/store/database";
import { isSortingPaused } from "@/lib/store/sorting-pause";
import { applyRetention, finishForgetting } from "@/lib/threads/forget";
import { besideQueue, catchUp, catchUpLive, isBehind } from "@/lib/threads/pipeline";
import { retrySetAside } from "@/lib/threads/set-aside/record";
import { readBadge, showBadge } from "@/lib/ui/badge";

const ALARM = "catch-up";
/** The shortest period that the browser allows. */
const ALARM_MINUTES = 0.5;

/** After a capture, the second look, crystals and the index wait so long. Their transactions would hold up its readers. */
const LULL_MS = 400;

let running = false;
let isWanted = false;
let isLull = false;

/** The alarm stands only while there is work, and brings back a worker that was stopped in the middle of it. */
const setAlarm = (): Promise<void> => browser.alarms.create(ALARM, { periodInMinutes: ALARM_MINUTES });

const warn = (error: unknown): void =>
  console.error("Baton could not work through its queue, and will try again.", error);

/** Paused work needs no alarm, since whatever resumes it also sees it through. */
async function isWorkLeft(): Promise<boolean> {
  if (await readMeta("forgetting")) return true;
  return !(await isSortingPaused()) && ((await isBehind()) || (await areCrystalsBehind()));
}

async function run(): Promise<void> {
  await setAlarm();
  while (isWanted) {
    isWanted = false;
    await besideQueue("finish forgetting", finishForgetting);
    await besideQueue("forget old events", applyRetention);
    await besideQueue("retry what it set aside", () => retrySetAside(browser.runtime.getManifest().version));
    await catchUp();
    wakeEmbedder();
    await besideQueue("work on crystals", catchUpCrystals);
    await besideQueue("update its badge", async () => showBadge(await readBadge()));
    wakeReader();
    wakeIndex();
  }
  if (!(await isWorkLeft()) && !isLull) await browser.alarms.clear(ALARM);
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
      warn(error);
    })
    .finally(() => {
      running = false;
      if (isWanted) workThroughQueue();
    });
}

/** Takes what was just captured through to its packet now, and works through the rest of the queue soon. */
export function followCapture(): void {
  catchUpLive().catch(warn);
  if (isLull) return;
  isLull = true;
  setAlarm().catch(warn);
  setTimeout(() => {
    isLull = false;
    workThroughQueue();
  }, LULL_MS);
}
