import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { chromium, expect } from "@playwright/test";
import { findBrowser } from "../../companion/open/find-browser";
import { serveStandIns } from "../standins/index.js";
import { parseLines } from "./json-lines.js";
import { scriptingIn } from "./scripting.js";

// Makes the real popup and side panel arrive as pages.
process.env.PW_CHROMIUM_ATTACH_TO_OTHER = "1";

const BUILD = path.resolve(".output/chrome-mv3");
export const ROOT = "/sys/fs/baton";

/** This list replaces Playwright's. The address bar's popups take a sixth of a short test's processor time. */
const UNWANTED_FEATURES = [
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "PreloadTopChromeWebUI", "AimEnabled"],
  ...["AvoidUnnecessaryBeforeUnloadCheckSync", "AvoidCorsURLLoaderRestartOnRedirect", "DestroyProfileOnBrowserClose"],
  ...["HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "LensOverlay", "MediaRouter", "PaintHolding", "Translate"],
  ...["OptimizationHints", "NetworkTimeServiceQuerying", "PreconnectToSearch"],
];

/** Starts the production build in a browser that can reach nothing but the stand-in sites. */
export async function launch(options = {}) {
  const isNew = !options.profile || !existsSync(path.join(options.profile, "Default"));
  const baton = await openBaton(await startBrowser(options));
  if (isNew) {
    // A tab that is behind another draws a frame a second, and every click there waits for two.
    await untilWelcomed(baton.context, baton.origin);
    await baton.panel.bringToFront();
  }
  return baton;
}

/** The welcome page opens in front, once in a profile's life, after the service worker has made the store. */
export const untilWelcomed = (context, origin) =>
  expect
    .poll(() => context.pages().map((page) => page.url()), { timeout: 60_000, intervals: [100] })
    .toContain(`${origin}/welcome.html`);

export async function startBrowser({ profile = "", language = "en-US", args = [], build = BUILD, ...options } = {}) {
  const browser = findBrowser();
  // Branded Chrome ignores --load-extension.
  const isBranded = browser.name === "chrome";
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: browser.path,
    headless: true,
    viewport: null,
    ignoreDefaultArgs: ["--disable-extensions"],
    env: { ...process.env, LANGUAGE: language.replace("-", "_") },
    args: [
      ...(isBranded ? [] : [`--load-extension=${build}`]),
      "--enable-unsafe-extension-debugging",
      `--lang=${language}`,
      "--window-size=1280,900",
      `--disable-features=${UNWANTED_FEATURES}`,
      "--disable-quic",
      "--host-resolver-rules=MAP * ~NOTFOUND",
      "--no-proxy-server",
      ...args,
    ],
    ...options,
  });
  if (isBranded)
    await (await context.browser().newBrowserCDPSession()).send("Extensions.loadUnpacked", { path: build });
  return context;
}

export const workerOf = async (context) => context.serviceWorkers()[0] ?? context.waitForEvent("serviceworker");
export const originOf = (worker) => `chrome-extension://${new URL(worker.url()).host}`;

/** Serves new stand-in sites and opens the panel. */
export async function openBaton(context) {
  const strayRequests = [];
  await context.route(/^https?:/, (route) => {
    strayRequests.push(route.request().url());
    return route.abort();
  });
  const sites = await serveStandIns(context);
  const worker = await workerOf(context);
  const origin = originOf(worker);
  const panel = await context.newPage();
  await panel.goto(`${origin}/sidepanel.html`);
  await panel.waitForFunction(() => globalThis.baton);

  const scripting = scriptingIn(panel);
  const { sh, idle, output } = scripting;
  /** The page that `open` makes appear, such as the popup. */
  async function opened(name, open) {
    const before = new Set(context.pages());
    await open();
    for (;;) {
      const fresh = context.pages().filter((one) => !before.has(one));
      const page = fresh.find((one) => one.url().includes(name));
      if (page) return page;
      // A tab that the extension opens can start loading before requests are routed to the stand-ins.
      const failed = fresh.find((one) => one.url().startsWith("chrome-error:"));
      // A reload is refused while the error page is still being committed, and is tried again in the next round.
      await failed?.reload().catch(() => undefined);
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }

  return {
    context,
    sites,
    worker,
    origin,
    panel,
    strayRequests,
    opened,
    ...scripting,
    /** The metadata of every chat. */
    async chats() {
      await idle();
      return parseLines(await output('for chat in $(ls chats); do jq -c . "chats/$chat/metadata.json"; done'));
    },
    /** The texts on the current branch of the only chat. */
    async branch() {
      await idle();
      return parseLines((await sh("jq -c .text chats/*/content-json/*.json")).stdout);
    },
    async import(name, content) {
      const report = await panel.evaluate(
        ([file, text]) => globalThis.baton.import(new File([text], file)),
        [name, content],
      );
      await idle();
      return report;
    },
    importFixture(name) {
      return this.import(name, readFileSync(path.resolve("tests/fixtures", name), "utf8"));
    },
    /** What the toolbar icon shows over a tab, or with none, over any tab that has no mark. */
    badge: (page) =>
      panel.evaluate(async (url) => {
        const tabId = url && (await chrome.tabs.query({ url }))[0].id;
        return { text: await chrome.action.getBadgeText({ tabId }), title: await chrome.action.getTitle({ tabId }) };
      }, page?.url()),
    /** Opens the real popup over a tab. */
    async popup(page) {
      await page.bringToFront();
      return opened("popup.html", () => panel.evaluate(() => chrome.action.openPopup()));
    },
    /** Clicks the toolbar icon, which unlike `popup` lends the tab to the extension. */
    async clickIcon(page) {
      await page.bringToFront();
      const session = await context.browser().newBrowserCDPSession();
      const { targetInfos } = await session.send("Target.getTargets", { filter: [{ type: "tab" }] });
      const { targetId } = targetInfos.find((target) => target.url === page.url());
      return opened("popup.html", () =>
        session.send("Extensions.triggerAction", { id: new URL(origin).host, targetId }),
      );
    },
    /** Fires what a context menu item would, which can't be chosen in a headless browser. */
    async chooseMenuItem(page, info) {
      await page.bringToFront();
      await worker.evaluate(async (details) => {
        const [tab] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
        chrome.contextMenus.onClicked.dispatch(details, tab);
      }, info);
    },
    /** Browser shortcuts can't be pressed in a headless browser, so this fires the event that one would. */
    async pressShortcut(page, command = "insert-packet") {
      await page.bringToFront();
      await worker.evaluate(async (name) => {
        const [tab] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
        chrome.commands.onCommand.dispatch(name, tab);
      }, command);
    },
    /** Stops the service worker, and proves it by a mark that only the old one had. */
    async killWorker() {
      await worker.evaluate(() => Object.assign(globalThis, { isFirstLife: true }) && undefined);
      await stopWorker(context, panel);
    },
  };
}

export async function stopWorker(context, page) {
  const session = await context.newCDPSession(page);
  const stopped = new Promise((resolve) => {
    session.on(
      "ServiceWorker.workerVersionUpdated",
      ({ versions }) => versions.some((one) => one.runningStatus === "stopped") && resolve(),
    );
  });
  await session.send("ServiceWorker.enable");
  await session.send("ServiceWorker.stopAllWorkers");
  await stopped;
  await session.detach();
}
