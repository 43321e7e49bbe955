import { setTimeout as pause } from "node:timers/promises";
import { stopWorker } from "../../tests/support/launch.js";
import { longChat } from "../history/history";
import { percentile } from "./figures.js";
import { withoutBaton } from "./without-baton.js";

const TRIALS = 20;
const EXCHANGES = 3;
/** Long enough for the queue to be worked through, and for a closed page's process to go. */
const REST_MS = 300;

/** ChatGPT's editor takes a paste, which is the quickest way in and so the hardest baseline. Claude's takes `insertText`. */
const CASES = [
  { name: "ChatGPT, composer there at load", site: "chatgpt", composerDelayMs: 0 },
  { name: "ChatGPT, composer 500 ms later", site: "chatgpt", composerDelayMs: 500 },
  { name: "Claude, composer there at load", site: "claude", composerDelayMs: 0 },
  { name: "Claude, composer 500 ms later", site: "claude", composerDelayMs: 500 },
];

/** Runs in a site's page, before its scripts. Given a text, it inserts that itself as soon as there is a composer. */
function watchComposer(text) {
  function insert(editor) {
    editor.focus();
    if (location.host === "claude.ai") return document.execCommand("insertText", false, text);
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    return editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }
  let readyAt;
  globalThis.filled = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      const editor = document.querySelector('[data-stand-in="composer"]');
      if (editor && readyAt === undefined) {
        readyAt = performance.now();
        if (text) insert(editor);
      }
      if (!/«Baton packet \w+ ends/.test(editor?.textContent ?? "")) return;
      observer.disconnect();
      resolve(performance.now() - readyAt);
    });
    observer.observe(document, { subtree: true, childList: true, characterData: true });
  });
}

/** Opens a new chat, and gives the time from its composer to the packet in it. */
async function timeNewChat({ context, sites }, { site, composerDelayMs }, text) {
  sites.configure(site, { composerDelayMs });
  const page = await context.newPage();
  await page.addInitScript(watchComposer, text);
  await page.goto(site === "claude" ? "https://claude.ai/new" : "https://chatgpt.com/");
  const ms = await page.evaluate(() =>
    Promise.race([
      globalThis.filled,
      new Promise((_, reject) => setTimeout(reject, 20_000, new Error("No packet was inserted."))),
    ]),
  );
  const draft = await sites.tab(page).draft();
  await page.close();
  return { ms, draft };
}

/** Makes the occasion for a paste, and leaves no page of Baton's open to keep its process alive. */
async function workElsewhere({ context, sites }) {
  const tab = await sites.open("gemini");
  const lines = longChat({ events: 2 * EXCHANGES, until: Date.now(), seed: 2 });
  // Replies this long fill a packet of the default size.
  const reply = lines.map(({ text }) => text).join("\n\n");
  for (const { text } of lines.filter(({ actor }) => actor === "user")) await tab.say(text, reply);
  await pause(10 * REST_MS);
  const blank = await context.newPage();
  for (const page of context.pages()) if (page !== blank) await page.close();
  return blank;
}

async function timeCases(baton, bare) {
  const blank = await workElsewhere(baton);
  // The stand-ins' scripts are compiled at their first use.
  const { draft: packet } = await timeNewChat(baton, CASES[0]);
  await timeNewChat(bare, CASES[0], packet);
  const figures = [];
  for (const one of CASES) {
    const [times, baselines] = [[], []];
    for (let trial = 0; trial < TRIALS; trial++) {
      await stopWorker(baton.context, blank);
      await pause(REST_MS);
      const { ms, draft } = await timeNewChat(baton, one);
      times.push(ms);
      await pause(REST_MS);
      baselines.push((await timeNewChat(bare, one, draft)).ms);
    }
    for (const [label, share] of Object.entries({ median: 0.5, p95: 0.95 }))
      figures.push({
        name: `Paste, ${one.name}, ${label}`,
        value: percentile(times, share),
        baseline: percentile(baselines, share),
      });
  }
  return [{ name: "Paste, the packet", value: packet.length, unit: "characters" }, ...figures];
}

export const measure = (store) => store.use((baton) => withoutBaton((bare) => timeCases(baton, bare)));
