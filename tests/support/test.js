import { test as base, expect } from "@playwright/test";
import { launch } from "./launch.js";

export { chipOf } from "./chip.js";
export { expect };

export const test = base.extend({
  /** Whether Start has been pressed. */
  isStarted: [true, { option: true }],
  baton: async ({ isStarted }, use) => {
    const baton = await launch();
    const faults = [];
    baton.context.on("weberror", (error) => faults.push(error.error().stack));
    baton.context.on("console", (message) => /^Baton/.test(message.text()) && faults.push(message.text()));
    if (isStarted) await baton.start();
    await use(baton);
    // Work that the browser's shutdown cuts short is no fault.
    const beforeClosing = [...faults];
    await baton.context.close();
    expect(beforeClosing, "errors in any page").toEqual([]);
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
  await expect.poll(async () => (await baton.events()).some(isStored)).toBe(true);
  return tab;
}

/** Long enough for Baton to have acted on a page, where a test must show that it did not. */
export const giveItTime = (page) => page.waitForTimeout(2500);

export const numbered = (count) =>
  Array.from(
    { length: count },
    (_, index) => `${index % 2 ? "Answer" : "Question"} number ${index} about lighthouses.`,
  );

/** Details for a test that is repeated over sites or layouts. Only `npm run test:all` runs the repeats. */
export const repeatUnless = (isMain) => ({ tag: isMain ? [] : "@repeat" });
