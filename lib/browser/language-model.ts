import { browser } from "wxt/browser";
import { crystallizeWithModel } from "../crystals/model/pass";
import { type Connection, connect } from "../models/language/connect";
import { ModelError } from "../models/language/failure";
import type { LanguageModel } from "../models/language/model";
import { isSortingPaused } from "../store/sorting-pause";
import { type Open, readAll } from "../threads/reading/reader";
import { readSetup } from "../threads/reading/setup";
import { readStatus } from "../threads/reading/status";
import { stayingAwake } from "./stay-awake";

/** Any alarm has the service worker go through its queue, and then call `wakeReader`. */
const ALARM = "read";
const ALARM_MINUTES = 1;
const SHORTEST_ALARM_MS = 30_000;

/** The host permission that a connection needs. Such a permission covers every port. */
export function accessTo({ api, address }: Connection): { origins: string[] } {
  if (api === "chrome") return { origins: [] };
  const { protocol, hostname } = new URL(address);
  return { origins: [`${protocol}//${hostname}/*`] };
}

/** A model remembers which parameters its server refused, so the last one is used again. */
let last: { name: string; model: LanguageModel } | undefined;

/** Many servers answer any origin, so the browser alone would not stop requests once the user takes access away. */
export const openModel: Open = async (connection, key) => {
  if (!(await browser.permissions.contains(accessTo(connection)))) throw new ModelError("permission");
  const name = JSON.stringify([connection, key]);
  if (last?.name !== name) last = { name, model: connect(connection, { key }) };
  return last.model;
};

async function pass(): Promise<void> {
  if ((await readSetup())?.isOn) {
    // Brings back a worker that is stopped in the middle.
    await browser.alarms.create(ALARM, { periodInMinutes: ALARM_MINUTES });
    await stayingAwake(readerSettled);
  }
  const { trouble } = await readStatus();
  // During a pause no try is made that could end the trouble, and resuming wakes the reader.
  if (trouble && !(await isSortingPaused()))
    await browser.alarms.create(ALARM, { when: Math.max(trouble.until, Date.now() + SHORTEST_ALARM_MS) });
  else await browser.alarms.clear(ALARM);
}

let passes = Promise.resolve();
let isWaiting = false;

/** Called by the service worker whenever threads and state have caught up. It makes nobody wait. */
export function wakeReader(): void {
  if (isWaiting) return;
  isWaiting = true;
  passes = passes
    .then(() => {
      isWaiting = false;
      return pass();
    })
    .catch((error: unknown) =>
      console.error("Baton could not have the language model read, and will try again.", error),
    );
}

/** Called in the panel, by `idle`. It does not wait out a failure or a spent budget. */
export const readerSettled = (): Promise<void> => readAll(openModel).then(() => crystallizeWithModel(openModel));
