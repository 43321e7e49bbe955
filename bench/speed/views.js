import { longChat } from "../history/history";
import { percentile } from "./figures.js";

const FEW_EVENTS = 100;
const CHAT_MESSAGES = 2000;
const TRIALS = 7;

/** `shows` is there once the view has its content from the store. */
const POPUP = { name: "the popup", page: "popup.html", shows: "section h1" };
const FEED = { name: "the feed", page: "sidepanel.html", shows: ".thread-card" };

const chatView = ({ source, container, id }) => ({
  name: `a chat of ${CHAT_MESSAGES} messages`,
  page: `sidepanel.html#chat/${source}/${container}/${id}`,
  shows: "article.message .event-place a",
});

/** Runs in a page, before its scripts. Counts the rows and keys that it is given, and notes when it has been drawn. */
function watchOpening(selector) {
  let rows = 0;
  const count = (name, result) => {
    rows += name === "count" ? result : name.startsWith("getAll") ? result.length : 1;
  };
  for (const { prototype } of [IDBObjectStore, IDBIndex])
    for (const name of ["get", "getAll", "getAllKeys", "getAllRecords", "count", "openCursor", "openKeyCursor"]) {
      const original = prototype[name];
      if (original)
        prototype[name] = function (...args) {
          const request = original.apply(this, args);
          request.addEventListener("success", () => count(name, request.result));
          return request;
        };
    }
  globalThis.opened = new Promise((resolve, reject) => {
    setTimeout(reject, 60_000, new Error(`${location.href} did not show ${selector}.`));
    new MutationObserver((_, observer) => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve({ ms: performance.now(), rows })));
    }).observe(document, { subtree: true, childList: true });
  });
}

async function open({ context, origin }, { page: address, shows }) {
  const page = await context.newPage();
  await page.setViewportSize({ width: 360, height: 800 });
  await page.addInitScript(watchOpening, shows);
  await page.goto(`${origin}/${address}`);
  const opening = await page.evaluate(() => globalThis.opened);
  await page.close();
  return opening;
}

/** The two browsers take turns. The first turn of each compiles the scripts, and is left out. */
async function compare(many, few, view) {
  const trials = [];
  for (let trial = 0; trial <= TRIALS; trial++) trials.push([await open(many, view), await open(few, view)]);
  const figure = (field) => {
    const median = (side) =>
      percentile(
        trials.slice(1).map((pair) => pair[side][field]),
        0.5,
      );
    return { value: median(0), baseline: median(1) };
  };
  return [
    { name: `Opening ${view.name}`, ...figure("ms") },
    { name: `Opening ${view.name}, rows and keys read`, unit: "rows", ...figure("rows") },
  ];
}

async function timeViews(many, few) {
  const figures = [await compare(many, few, POPUP), await compare(many, few, FEED)];
  const lines = longChat({ events: CHAT_MESSAGES, until: Date.now() });
  for (const baton of [many, few])
    await baton.import("chat.jsonl", lines.map((line) => JSON.stringify(line)).join("\n"));
  return [...figures, await compare(many, few, chatView(lines.at(-1)))].flat();
}

export const measure = (store, stores) => store.use((many) => stores.of(FEW_EVENTS).use((few) => timeViews(many, few)));
