import { browser } from "wxt/browser";
import { db, putMeta, readMeta, write } from "../../store/database";
import { readLinkSettings } from "../../store/link-settings";
import type { LinkStatus } from "../../store/meta";
import type { Answer } from "./connection";
import { HostPort } from "./port";

export const LINK_ALARM = "link";

/** The shortest period that the browser allows. It brings the link back after a crash, or after `baton connect`. */
const ALARM_MINUTES = 0.5;
const RECONNECT_MS = 1000;

let port: HostPort | undefined;

async function note(status: LinkStatus): Promise<void> {
  if (JSON.stringify(status) !== JSON.stringify(await readMeta("linkStatus")))
    await write(() => putMeta("linkStatus", status));
}

const warn = (error: unknown): void => console.error("Baton could not follow the settings of its link.", error);

function connect(answer: Answer): void {
  let wasUp = false;
  port = new HostPort(answer, (status) => {
    inTurn(() => note(status));
    if (status.stage === "connected") wasUp = true;
    else {
      port = undefined;
      if (wasUp) setTimeout(() => followLink(answer), RECONNECT_MS);
    }
  });
}

async function follow(answer: Answer): Promise<void> {
  if ((await readLinkSettings()).level !== "none") {
    if (!(await browser.alarms.get(LINK_ALARM)))
      await browser.alarms.create(LINK_ALARM, { periodInMinutes: ALARM_MINUTES });
    if (!port) connect(answer);
    return;
  }
  port?.close();
  port = undefined;
  await browser.alarms.clear(LINK_ALARM);
  if (await readMeta("linkStatus")) await write(() => db.meta.delete("linkStatus"));
}

const inTurn = (work: () => Promise<void>): Promise<void> =>
  navigator.locks.request("baton-link-life", work).catch(warn);

/** Starts or ends the native host, as the settings now say. Called in the background. */
export const followLink = (answer: Answer): Promise<void> => inTurn(() => follow(answer));
