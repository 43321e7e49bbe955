import { isDeepStrictEqual } from "node:util";
import { closeHost, isAlone, lastingState, readSchema, resetStore, wakeWorker } from "./extension-state.js";
import { openBaton, originOf, startBrowser, stopWorker, untilWelcomed, workerOf } from "./launch.js";

/** Calls whose effect on a context outlasts its pages, and which `reset` does not take back. */
const LASTING_CALLS = [
  ...["addInitScript", "exposeBinding", "exposeFunction", "routeFromHAR", "routeWebSocket", "setOffline"],
  ...["setExtraHTTPHeaders", "setGeolocation", "setStorageState", "setDefaultTimeout", "setDefaultNavigationTimeout"],
];
const CLOCK_CALLS = ["install", "fastForward", "pauseAt", "resume", "runFor", "setFixedTime", "setSystemTime"];
/** All but the registration of the service worker. */
const EXTENSION_STORAGE = "indexeddb,file_systems,local_storage,cache_storage";

function onCall(target, names, listener) {
  for (const name of names) {
    const original = target[name].bind(target);
    target[name] = (...args) => {
      listener();
      return original(...args);
    };
  }
}

/**
 * A browser for one test after another, since a new one costs more processor time than a reset. Each test has
 * new pages, workers, storage and stand-in sites. If it changes anything else, the next test has a new browser.
 */
export class SharedBrowser {
  #context;
  /** A file of the extension in a tab: it runs none of Baton's code, and has the extension's storage and APIs. */
  #keeper;
  #options;
  #origin;
  #schema;
  #firstState;
  #isSpent;
  #visited = new Set();
  #sessions = new Set();

  /** `options` are the test's, such as its time zone, which Playwright gives to a browser only as it starts. */
  async open(options) {
    if (!isDeepStrictEqual(options, this.#options)) await this.close();
    this.#options = options;
    if (!this.#context) await this.#start();
    await this.#keeper.evaluate(wakeWorker);
    return openBaton(this.#context);
  }

  async reset() {
    const isSpent = this.#isSpent || this.#keeper.isClosed() || (await this.#state()) !== this.#firstState;
    await (isSpent ? this.close() : this.#clear());
  }

  async close() {
    const context = this.#context;
    this.#context = undefined;
    await context?.close();
  }

  async #start() {
    this.#context = await startBrowser();
    this.#isSpent = false;
    this.#sessions.clear();
    this.#origin = originOf(await workerOf(this.#context));
    this.#keeper = await this.#context.newPage();
    await this.#keeper.goto(`${this.#origin}/icon/16.png`);
    await untilWelcomed(this.#context, this.#origin);
    this.#schema = await this.#keeper.evaluate(readSchema);
    this.#watch();
    await this.#clear();
    this.#firstState = await this.#state();
  }

  #watch() {
    const context = this.#context;
    const spend = () => {
      this.#isSpent = true;
    };
    onCall(context, LASTING_CALLS, spend);
    onCall(context.clock, CLOCK_CALLS, spend);
    const browser = context.browser();
    const newSession = browser.newBrowserCDPSession.bind(browser);
    browser.newBrowserCDPSession = async () => {
      const session = await newSession();
      this.#sessions.add(session);
      return session.on("close", () => this.#sessions.delete(session));
    };
    const visit = (frame) => {
      if (frame.url().startsWith("http")) this.#visited.add(new URL(frame.url()).origin);
      // Settings are changed there.
      if (frame.url().startsWith("chrome:")) spend();
    };
    context.on("page", (page) => {
      page.frames().forEach(visit);
      page.on("framenavigated", visit).on("download", spend);
    });
  }

  async #state() {
    const listeners = this.#context.eventNames().map((name) => [name, this.#context.listenerCount(name)]);
    return JSON.stringify([listeners.sort(), await this.#keeper.evaluate(lastingState)]);
  }

  async #clear() {
    const [context, keeper] = [this.#context, this.#keeper];
    const tabs = () => context.pages().filter((page) => page !== keeper && !page.url().endsWith("/offscreen.html"));
    const closeTabs = () => Promise.all(tabs().map((page) => page.close()));
    await closeTabs();
    await Promise.all([...this.#sessions].map((session) => session.detach()));
    this.#sessions.clear();
    // Playwright waits for ever to tell a stopped service worker that routing ends or begins.
    await keeper.evaluate(wakeWorker);
    await context.unrouteAll({ behavior: "ignoreErrors" });
    await context.route(/^https?:/, (route) => route.abort());
    // The service worker can open the offscreen document or a tab, and those or an alarm can wake it.
    do {
      await closeTabs();
      await keeper.evaluate(closeHost);
      await stopWorker(context, keeper);
    } while (!(await keeper.evaluate(isAlone)) || tabs().length > 0);

    await Promise.all([context.clearCookies(), context.clearPermissions()]);
    const session = await context.newCDPSession(keeper);
    const clear = (origin, storageTypes) => session.send("Storage.clearDataForOrigin", { origin, storageTypes });
    for (const origin of this.#visited) await clear(origin, "all");
    this.#visited.clear();
    await clear(this.#origin, EXTENSION_STORAGE);
    await session.detach();
    await keeper.evaluate(resetStore, this.#schema);
    await keeper.evaluate(() => navigator.clipboard.writeText(""));
  }
}
