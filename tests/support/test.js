import { test as base, expect } from "@playwright/test";
import { launch } from "./launch.js";
import { SharedBrowser } from "./shared-browser.js";

export { chipOf } from "./chip.js";
export { expect };

export const test = base.extend({
  /** Whether Start has been pressed. */
  isStarted: [true, { option: true }],
  /** Whether the test needs a browser that no other test has used, or will. The welcome page opens only in a new one. */
  hasOwnBrowser: [Boolean(process.env.OWN_BROWSERS), { option: true }],
  sharedBrowser: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const browser = new SharedBrowser();
      await use(browser);
      await browser.close();
    },
    { scope: "worker" },
  ],
  baton: async ({ isStarted, hasOwnBrowser, sharedBrowser, _combinedContextOptions }, use, info) => {
    const isShared = isStarted && !hasOwnBrowser;
    const baton = isShared ? await sharedBrowser.open(_combinedContextOptions) : await launch();
    const faults = [];
    const onError = (error) => faults.push(error.error().stack);
    const onMessage = (message) => /^Baton/.test(message.text()) && faults.push(message.text());
    baton.context.on("weberror", onError).on("console", onMessage);
    if (isStarted) await baton.start();
    await use(baton);
    // Work that the end of the test cuts short is no fault.
    baton.context.off("weberror", onError).off("console", onMessage);
    if (!isShared) await baton.context.close();
    else if (info.status === "passed") await sharedBrowser.reset();
    else await sharedBrowser.close();
    expect(faults, "errors in any page").toEqual([]);
    expect(baton.strayRequests, "requests to other origins").toEqual([]);
  },
  sites: ({ baton }, use) => use(baton.sites),
});

export const WORK = [
  [
    "I want to speed up the tide table export for the harbour office.",
    "Profile it first. You could also cache the predictions in Redis.",
  ],
  ["We'll go with DuckDB for the export.", "DuckDB reads the station files directly, so the export gets simpler."],
];

/** Talks about one piece of work in a new chat, and waits until it is all stored, under its lasting id. */
export async function talk(baton, site, exchanges = WORK, { getsId = true } = {}) {
  const tab = await baton.sites.open(site);
  for (const [prompt, reply] of exchanges) await tab.say(prompt, reply);
  const isStored = ({ text, url }) => text === exchanges.at(-1)[1] && (!getsId || url === tab.page.url());
  await expect.poll(async () => (await baton.events()).some(isStored), { timeout: 20_000 }).toBe(true);
  return tab;
}

/** Long enough for Baton to have acted on a page, where a test must show that it did not. */
export const giveItTime = (page) => page.waitForTimeout(2500);

export const numbered = (count) =>
  Array.from(
    { length: count },
    (_, index) => `${index % 2 ? "Answer" : "Question"} number ${index} about lighthouses.`,
  );

/** Details for a test that CI has no time for. Only `npm run test:all` runs it. */
export const NOT_IN_CI = { tag: "@repeat" };

/** The same, for all but one of a test's repeats over sites or layouts. */
export const repeatUnless = (isMain) => (isMain ? {} : NOT_IN_CI);

/** Answers the question that a destructive button asks. */
export const confirmIn = (page, answer) =>
  page.getByRole("dialog").getByRole("button", { name: answer, exact: true }).click();
