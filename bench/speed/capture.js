import { setTimeout as pause } from "node:timers/promises";
import { groupBy } from "../../lib/events/group-by";
import { letters } from "../../lib/text/fold";
import { history } from "../history/history";
import { percentile } from "./figures.js";

const MESSAGES = 100;
/** Between two messages, for the second look and crystals, which nothing waits for. */
const REST_MS = 900;

/** Runs in the panel, and asks from the tab as its content script would. */
async function observeAndRead({ chat, sightings }) {
  const [tab] = await chrome.tabs.query({ url: "https://chatgpt.com/*" });
  const [{ result }] = await chrome.scripting.executeScript({
    target: { tabId: tab.id },
    args: [{ container: chat, sightings, leaf: sightings.length - 1, isAtEnd: true }],
    func: async (observation) => {
      const ask = (request) => chrome.runtime.sendMessage(request);
      await ask({ type: "enter", chat: observation.container });
      const start = performance.now();
      await ask({ type: "observe", observation, chatIds: [observation.container] });
      const { answer } = await ask({ type: "packet" });
      return { ms: performance.now() - start, packet: answer?.text ?? "" };
    },
  });
  return result;
}

async function timeCaptures({ panel, sites, idle }) {
  await sites.open("chatgpt");
  await idle();
  const lines = history({ events: 3 * MESSAGES, until: Date.now(), seed: 2 }).filter(({ kind }) => kind === "message");
  const shown = new Map();
  const times = [];
  for (const { id, container: chat, actor, text } of lines.slice(0, MESSAGES)) {
    const before = shown.get(chat) ?? [];
    const [time, parent] = [{ at: Date.now(), timing: "witnessed" }, before.length ? before.length - 1 : "root"];
    shown.set(chat, [...before, { ids: [id], idIsSure: true, kind: "message", actor, text, time, parent }]);
    const { ms, packet } = await panel.evaluate(observeAndRead, { chat, sightings: shown.get(chat) });
    times.push({ ms, isCurrent: letters(packet).includes(letters(text).slice(0, 12)) });
    await pause(REST_MS);
  }
  // A packet tidies a few openings, such as one that starts with a link.
  const missed = groupBy(times, ({ isCurrent }) => isCurrent).get(false)?.length ?? 0;
  if (missed > MESSAGES / 20) throw new Error(`${missed} packets lacked the message that was just captured.`);
  return times.map(({ ms }) => ms);
}

const SMALLER = 10_000;

export async function measure(store, stores) {
  const times = await store.use(timeCaptures);
  const beside = store.events > SMALLER ? await stores.of(SMALLER).use(timeCaptures) : undefined;
  return [0.5, 0.95].map((share) => ({
    name: `Event captured to packet current, p${100 * share}`,
    value: percentile(times, share),
    baseline: beside && percentile(beside, share),
  }));
}
