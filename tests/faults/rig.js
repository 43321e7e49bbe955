import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { lendDexie } from "../../bench/speed/stores.js";
import { createBackend } from "../standins/server/backend.js";
import { routeSite } from "../standins/server/routes.js";
import { closeHost, isAlone, readSchema, resetStore, wakeWorker } from "../support/extension-state.js";
import { originOf, startBrowser, workerOf } from "../support/launch.js";
import { deleteDatabases, equipKeeper, restoreDump } from "./in-page.js";

const SITES = ["chatgpt", "claude", "gemini"];
const BUILD = path.resolve(".output/chrome-mv3");

let indexClient;

async function bundleIndexClient() {
  const { build } = await import("vite");
  const lib = { entry: "tests/faults/index-client.js", formats: ["iife"], name: "client" };
  const [{ output }] = await build({ configFile: false, logLevel: "warn", build: { lib, write: false } });
  return output[0].code;
}

export async function until(isReached) {
  while (!(await isReached())) await pause(25);
}

/** A browser on a profile of its own, which goes on from where it was whatever is killed. */
export class Rig {
  /** The stand-in sites' chats, which outlast the browser. */
  backend = createBackend();
  /** Of the browsers that were killed, which no parent accounts for. */
  killedSeconds = 0;
  #profile = mkdtempSync(path.join(tmpdir(), "baton-faults-"));
  #schema;
  #panel;

  async start() {
    await this.#launch();
    // By then the service worker has made the store.
    await until(() => this.context.pages().some((page) => page.url().endsWith("/welcome.html")));
    this.#schema = await this.keeper.evaluate(readSchema);
    return this;
  }

  async close() {
    await this.context?.close();
    rmSync(this.#profile, { recursive: true, force: true, maxRetries: 5 });
  }

  async #launch() {
    this.context = await startBrowser({ profile: this.#profile });
    this.origin = originOf(await workerOf(this.context));
    this.browser = await this.context.browser().newBrowserCDPSession();
    for (const site of SITES) await routeSite(this.context, site, this.backend);
    await this.#openKeeper();
  }

  /** A file of the extension in a tab: it runs none of Baton's code, and has the extension's storage and APIs. */
  async #openKeeper() {
    this.keeper = await this.context.newPage();
    await this.keeper.goto(`${this.origin}/icon/16.png`);
    await this.keeper.evaluate(equipKeeper);
    indexClient ??= bundleIndexClient();
    await this.keeper.evaluate(await indexClient);
    this.session = await this.context.newCDPSession(this.keeper);
    await this.session.send("ServiceWorker.enable");
  }

  /** Calls one of the functions of `equipKeeper`. */
  ask(name, ...args) {
    return this.keeper.evaluate(([method, values]) => globalThis.keeper[method](...values), [name, args]);
  }

  wake() {
    return this.keeper.evaluate(wakeWorker);
  }

  async panel() {
    if (this.#panel && !this.#panel.isClosed()) return this.#panel;
    this.#panel = await this.context.newPage();
    // The view that reads least.
    await this.#panel.goto(`${this.origin}/sidepanel.html#crystals`);
    await this.#panel.waitForFunction(() => globalThis.baton);
    return this.#panel;
  }

  closePanel() {
    return this.#panel?.close();
  }

  async sh(script) {
    return (await this.panel()).evaluate((text) => globalThis.baton.sh(text), script);
  }

  /** The contexts that write to the store. */
  async writers() {
    await this.wake();
    const workers = this.#panel?.isClosed() === false ? this.#panel.workers() : [];
    return [this.context.serviceWorkers().at(-1), ...workers.filter((one) => one.url().endsWith("/import-worker.js"))];
  }

  /** Has the search index read the log and store itself. */
  catchUpIndex() {
    return this.keeper.evaluate(() => globalThis.index.catchUp());
  }

  hasHost() {
    return this.keeper.evaluate(() => chrome.offscreen.hasDocument());
  }

  killHost() {
    return this.keeper.evaluate(closeHost);
  }

  killWorker() {
    return this.session.send("ServiceWorker.stopAllWorkers");
  }

  /** The processes of this browser, as it tells them itself. */
  async processes() {
    return (await this.browser.send("SystemInfo.getProcessInfo")).processInfo;
  }

  /** Its other processes go too, or they could finish what they were writing. */
  async killBrowser(processes) {
    const closed = once(this.context, "close");
    for (const { id, type, cpuTime } of processes) {
      try {
        process.kill(id, "SIGKILL");
      } catch (error) {
        if (error.code !== "ESRCH") throw error;
      }
      if (type !== "browser") this.killedSeconds += cpuTime;
    }
    await closed;
    await this.#launch();
  }

  /** Loads the build again, which ends the extension's pages and workers and cuts off its content scripts. */
  async update() {
    const isDone = Promise.all([this.context.waitForEvent("serviceworker"), once(this.keeper, "close")]);
    await this.browser.send("Extensions.loadUnpacked", { path: BUILD });
    await isDone;
    await this.#openKeeper();
  }

  /** Leaves nothing running, and an empty store or that of `dump`. */
  async reset(dump) {
    await this.ask("letGo");
    const tabs = () =>
      this.context.pages().filter((page) => page !== this.keeper && !/offscreen|^about/.test(page.url()));
    do {
      await Promise.all(tabs().map((page) => page.close()));
      await this.killHost();
      await this.killWorker();
    } while (!(await this.keeper.evaluate(isAlone)));
    await this.keeper.evaluate(deleteDatabases);
    if (dump) {
      await lendDexie(this.keeper);
      await this.keeper.evaluate(restoreDump, dump);
    } else await this.keeper.evaluate(resetStore, this.#schema);
    // The search index would mint this, and could not while writes are held up.
    await this.ask("put", "meta", crypto.randomUUID(), "logId");
  }
}
