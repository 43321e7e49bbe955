import { existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import puppeteer from "puppeteer-core";
import { FIREFOX_ID } from "../../lib/link/names";
import { serveStandIns } from "../standins/index.js";
import { adaptPage, until, viewOf } from "./firefox-page.js";
import { scriptingIn } from "./scripting.js";
import { startSiteProxy } from "./site-proxy.js";

export const FIREFOX_BUILD = path.resolve(".output/firefox-mv3");

export function findFirefox() {
  if (process.env.FIREFOX_PATH) return process.env.FIREFOX_PATH;
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  return ["firefox-esr", "firefox"]
    .flatMap((name) => folders.map((folder) => path.join(folder, name)))
    .find(existsSync);
}

/** Every request goes to the proxy, and none round it. */
const offlinePrefs = (port) => ({
  "network.proxy.type": 1,
  "network.proxy.http": "127.0.0.1",
  "network.proxy.http_port": port,
  "network.proxy.ssl": "127.0.0.1",
  "network.proxy.ssl_port": port,
  "network.proxy.allow_hijacking_localhost": true,
  "network.proxy.failover_direct": false,
  "network.proxy.allow_bypass": false,
  "network.dns.disabled": true,
  "network.trr.mode": 5,
});

/** Starting a process for each tab, and drawing in software, would take most of a test's time. */
const FRUGAL_PREFS = {
  "dom.ipc.processCount": 1,
  "dom.ipc.keepProcessesAlive.web": 1,
  "dom.ipc.processPrelaunch.enabled": false,
  "layout.frame_rate": 15,
  "ui.prefersReducedMotion": 1,
};

/** Runs a function in the browser's own window, where `extension` is Firefox's record of Baton. Values go as JSON. */
async function inBrowserWindow({ connection }, work, ...values) {
  const { result: tree } = await connection.send("browsingContext.getTree", { "moz:scope": "chrome" });
  const { result } = await connection.send("script.evaluate", {
    expression: `(async (extension) => JSON.stringify(await (${work})(...${JSON.stringify(values)})))(
      WebExtensionPolicy.getByID("${FIREFOX_ID}")?.extension)`,
    target: { context: tree.contexts.find(({ url }) => url.endsWith("/browser.xhtml")).context },
    awaitPromise: true,
  });
  if (result.type === "exception") throw new Error(result.exceptionDetails.text);
  return result.result.value && JSON.parse(result.result.value);
}

/**
 * Starts headless Firefox with a build as a temporary add-on, and opens `sidepanel.html` in a tab. It can reach
 * nothing but the stand-in sites; call `buildStandIns()` once before.
 *
 * @param {object} [options]
 * @param {string} [options.profile] A folder that outlasts the browser. Without one the profile is thrown away.
 * @param {Record<string, string>} [options.env] Added to the environment. `HOME` is a throwaway folder unless given.
 * @param {Record<string, string | number | boolean>} [options.prefs] With `extensions.webextOptionalPermissionPrompts`
 *   false, as it is here, a click that asks for a permission gets it.
 * @param {string} [options.extension] The folder of the build.
 */
export async function launchFirefox({ profile, env, prefs, extension = FIREFOX_BUILD } = {}) {
  const home = mkdtempSync(path.join(tmpdir(), "baton-firefox-"));
  const userDataDir = profile ?? path.join(home, "profile");
  const isNewProfile = !existsSync(path.join(userDataDir, "prefs.js"));
  mkdirSync(userDataDir, { recursive: true });
  const pages = [];
  const proxy = await startSiteProxy(home, (origin) => pages.findLast((page) => page.url().startsWith(origin)) ?? {});
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("XDG_"));
  let browser;
  async function close() {
    await browser?.close();
    proxy.close();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
  try {
    browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: findFirefox(),
      userDataDir,
      env: { ...Object.fromEntries(inherited), HOME: home, ...env },
      // Firefox's own switch for automating extension pages and the browser's window.
      args: ["--remote-allow-system-access"],
      acceptInsecureCerts: true,
      defaultViewport: null,
      networkEnabled: false,
      extraPrefsFirefox: {
        ...offlinePrefs(proxy.port),
        ...FRUGAL_PREFS,
        "extensions.webextOptionalPermissionPrompts": false,
        ...prefs,
      },
    });
    await browser.installExtension(extension);
    return { ...(await openBaton(browser, proxy, pages, isNewProfile)), close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function openBaton(browser, proxy, pages, isNewProfile) {
  const adopt = (page) => pages[pages.push(adaptPage(page, proxy)) - 1];
  const context = { route: proxy.route, newPage: async () => adopt(await browser.newPage()) };
  const inWindow = (work, ...values) => inBrowserWindow(browser, work, ...values);
  const origin = await inWindow(() => `moz-extension://${extension.uuid}`);

  /** The tab that Baton opens at an address that starts so. Puppeteer hears of no navigation to an extension's page. */
  async function opened(address) {
    const isThere = (page) => page.evaluate((start) => location.href.startsWith(start), address).catch(() => false);
    const found = await until(address, async () => {
      for (const page of await browser.pages()) if (await isThere(page)) return page;
    });
    return pages.find((page) => page.puppeteer === found) ?? adopt(found);
  }
  async function openOwn(name) {
    const page = await context.newPage();
    const target = { context: page.puppeteer.mainFrame()._id, url: `${origin}/${name}`, wait: "complete" };
    await browser.connection.send("browsingContext.navigate", target);
    return page;
  }

  // It would otherwise come to the front in the middle of a test.
  if (isNewProfile) await opened(`${origin}/welcome.html`);
  const panel = await openOwn("sidepanel.html");
  await until("the panel", () => panel.evaluate(() => "baton" in globalThis));

  return {
    browser,
    context,
    origin,
    /** `evaluate`, `click` by label, `keyboard` and `text`; see firefox-page.js. */
    panel,
    sites: await serveStandIns(context),
    strayRequests: proxy.strayRequests,
    inWindow,
    opened,
    openOwn,
    ...scriptingIn(panel),
    /** "running", "stopped", or a state in between. */
    backgroundState: () => inWindow(() => extension.backgroundState),
    /** The real sidebar, once something has opened it. */
    sidebar: viewOf(panel, "sidebar"),
    /** Clicks the toolbar button over a tab, which lends that tab to Baton, and gives the real popup. */
    async popup(page) {
      await page.bringToFront();
      await inWindow(() => extension.apiManager.global.browserActionFor(extension).triggerAction(window));
      return viewOf(panel, "popup");
    },
    /** Runs what a shortcut's keys are bound to, since BiDi's keys reach only the page. */
    async pressShortcut(page, letter) {
      await page.bringToFront();
      await inWindow((key) => document.querySelector(`keyset[id^=ext-] key[key=${key}]`).doCommand(), letter);
    },
    /** Does what Firefox does to an event page that has been idle. */
    suspend: () => inWindow(() => extension.terminateBackground({ disableResetIdleForTest: true })),
  };
}
