import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { percentile } from "./figures.js";
import { questionsIn, timeSearches } from "./questions.js";
import { inBrowser, offerFile } from "./stores.js";

const MINISEARCH = path.join(createRequire(import.meta.url).resolve("minisearch"), "../../umd/index.js");
/** The default index takes about a second for each at 100,000 events. */
const QUERIES = 60;
const STARTS = 3;

/** Runs in the panel. Its JSON is in memory before the clock starts. */
async function timeDefaultIndex({ files }, queries) {
  const options = { fields: ["text"] };
  let index = new globalThis.MiniSearch(options);
  for (const [id, line] of (await files[0].text()).trim().split("\n").entries())
    index.add({ id, text: JSON.parse(line).text });
  const searches = queries.map((query) => {
    const start = performance.now();
    if (!index.search(query).length) throw new Error(`The default index finds nothing for ${query}`);
    return performance.now() - start;
  });
  const json = JSON.stringify(index);
  index = undefined;
  const start = performance.now();
  globalThis.MiniSearch.loadJSON(json, options);
  return { searches, load: performance.now() - start };
}

/** Runs in the panel. From opening Search with a query to its first result, with the wait for typing to pause. */
async function timeView(query) {
  const shown = async (selector) => {
    while (!document.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve, 5));
    return document.querySelector(selector);
  };
  const start = performance.now();
  location.assign("#search");
  const field = await shown("search input");
  field.value = query;
  field.dispatchEvent(new InputEvent("input", { bubbles: true }));
  await shown(".search-results a");
  return performance.now() - start;
}

/** The median over some starts of the browser. Each has a query of its own. */
async function timeFirst(profile, queries, time) {
  const times = [];
  for (const query of queries.slice(0, STARTS))
    times.push(
      await inBrowser(profile, async ({ panel }) => {
        if (await panel.evaluate(() => chrome.offscreen.hasDocument()))
          throw new Error("The index is already running.");
        return time(panel, query);
      }),
    );
  return percentile(times, 0.5);
}

export const measure = (store) =>
  store.withCopy(async (profile) => {
    const queries = questionsIn(store, QUERIES);
    await inBrowser(profile, ({ idle }) => idle());
    const inView = await timeFirst(profile, queries, (panel, query) => panel.evaluate(timeView, query));
    const byCommand = await timeFirst(
      profile,
      queries,
      async (panel, query) => (await panel.evaluate(timeSearches, [query]))[0],
    );
    return inBrowser(profile, async ({ panel, output }) => {
      await output("search decided");
      const searches = await panel.evaluate(timeSearches, queries);
      await panel.evaluate(readFileSync(MINISEARCH, "utf8"));
      const plain = await (await offerFile(panel, store.file)).evaluate(timeDefaultIndex, queries);
      const at = (share) => ({ value: percentile(searches, share), baseline: percentile(plain.searches, share) });
      return [
        { name: "Search, p50", ...at(0.5) },
        { name: "Search, p95", ...at(0.95) },
        { name: "First search, in the panel", value: inView, baseline: plain.load },
        { name: "First search, by the command", value: byCommand, baseline: plain.load },
      ];
    });
  });
