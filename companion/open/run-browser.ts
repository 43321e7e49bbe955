import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import { setTimeout as delay } from "node:timers/promises";
import { STOP_SIGNALS } from "../system";
import { browserArguments } from "./browser-arguments";
import { BRANDS, type Browser } from "./browsers";
import { connectDevTools } from "./devtools-pipe";
import type { Profile } from "./profile";

/** Long enough for a first start, which may wait for the user to unlock a keychain. */
const LOAD_TIMEOUT_MS = 120_000;
/** The browser's own children can hold its stderr open after it has ended. */
const LAST_WORDS_TIMEOUT_MS = 500;
const LAST_WORDS_LENGTH = 1_500;
/** Chromium's exit code for handing its window to the browser that already has the profile. */
const HANDED_OVER = 24;

/** Resolves when the browser has been closed, and rejects with the reason if it fails. */
export async function runBrowser(browser: Browser, profile: Profile, extraArguments: string[]): Promise<void> {
  const { title, loadsBy } = BRANDS[browser.name];
  const child = spawn(browser.path, [...browserArguments(browser, profile), ...extraArguments], {
    stdio: loadsBy === "pipe" ? ["ignore", "ignore", "pipe", "pipe", "pipe"] : ["ignore", "ignore", "pipe"],
    // Ctrl-C would otherwise reach all the browser's processes at once, while they are writing to disk.
    detached: true,
  });
  let stopping = false;
  const stop = (): void => {
    // npm and tsx both pass Ctrl-C on, and Chromium takes a second signal as an order to die without saving.
    if (!stopping) askToQuit(child);
    stopping = true;
  };
  for (const signal of STOP_SIGNALS) process.on(signal, stop);

  const ended = waitForEnd(child, title, () => stopping);
  try {
    if (loadsBy === "pipe") await Promise.race([ended, loadThroughPipe(child, profile.extension)]);
    await ended;
  } catch (error) {
    stop();
    await Promise.allSettled([ended]);
    throw error;
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
    for (const stream of child.stdio) stream?.destroy();
  }
}

async function loadThroughPipe(child: ChildProcess, extension: string): Promise<void> {
  const send = connectDevTools(child.stdio[3] as Writable, child.stdio[4] as Readable);
  const timeout = delay(LOAD_TIMEOUT_MS, undefined, { ref: false }).then(() => {
    throw new Error("The browser did not answer the request to load Baton. A policy may forbid remote debugging.");
  });
  await Promise.race([send("Extensions.loadUnpacked", { path: extension }), timeout]);
}

async function waitForEnd(child: ChildProcess, title: string, wasStopped: () => boolean): Promise<void> {
  let lastWords = "";
  child.stderr?.setEncoding("utf8").on("data", (text: string) => {
    lastWords = (lastWords + text).slice(-LAST_WORDS_LENGTH);
  });
  const drained = new Promise((resolve) => child.once("close", resolve));
  const [code, signal] = await once(child, "exit").catch((cause: Error) => {
    throw new Error(`${title} could not be started: ${cause.message}`, { cause });
  });
  if (code === 0 || code === HANDED_OVER || wasStopped()) return;
  await Promise.race([drained, delay(LAST_WORDS_TIMEOUT_MS)]);
  throw new Error(`${title} ended with ${signal ?? `exit code ${code}`}.\n${lastWords}`.trim());
}

function askToQuit(child: ChildProcess): void {
  if (child.pid === undefined || child.exitCode !== null) return;
  if (process.platform !== "win32") {
    child.kill("SIGINT");
    return;
  }
  // On Windows any signal kills outright, whereas taskkill without /f asks the window to close.
  execFile("taskkill", ["/pid", String(child.pid)], (error) => {
    if (error) console.error(`Close the browser's window to stop. ${error.message}`);
  });
}
