// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { PageReader } from "@/lib/sites/capture/read-page";
import { watchChats } from "@/lib/sites/capture/watch";
import { claude } from "@/lib/sites/claude";

const MESSAGES = 120;
const [transcript] = claude.layouts;

let described;
let stop;
const layout = {
  ...transcript,
  ids(message) {
    described++;
    return transcript.ids(message);
  },
};
// happy-dom can't parse the selectors of Claude's noise.
const site = { ...claude, layouts: [layout], noise: "template" };

const row = (index, text = `Message ${index}`) =>
  `<div data-testid="transcript-row" data-index="${index}" data-perf-row="${index % 2 ? "assistant" : "human"}">
    <div ${index % 2 ? 'class="standard-markdown"' : 'data-testid="user-message"'}>${text}</div></div>`;
const rowAt = (index) => document.querySelector(`[data-index="${index}"]`);

async function pass(ms) {
  for (let passed = 0; passed < ms; passed += 50) await vi.advanceTimersByTimeAsync(50);
}

/** As a page that is out of time at every chance. */
function readInSlices(reader, between = () => undefined) {
  for (let slices = 1; ; slices++) {
    const { messages, isUnfinished } = reader.read(-1);
    if (!isUnfinished) return { messages, slices };
    between(slices);
  }
}

beforeEach(() => {
  window.happyDOM.setURL("https://claude.ai/chat/long");
  document.body.innerHTML = `<main>${Array.from({ length: MESSAGES }, (_, index) => row(index)).join("")}</main>`;
  vi.useFakeTimers();
  described = 0;
  stop = new AbortController();
});

afterEach(() => {
  stop.abort();
  vi.useRealTimers();
});

test("a long chat that is read in slices has each message looked at once, and then only its end", () => {
  const reader = new PageReader(site);
  expect(readInSlices(reader).slices).toBeGreaterThan(MESSAGES / 2);
  expect(described).toBe(MESSAGES);
  expect(readInSlices(reader).messages).toHaveLength(MESSAGES);
  expect(described).toBe(MESSAGES + 10);
});

test("a message that changes between slices is read as it is at the end, also if one changes every time", () => {
  const reader = new PageReader(site);
  const { messages, slices } = readInSlices(reader, (slice) => {
    rowAt(1).firstElementChild.textContent = `Version ${slice}`;
    rowAt(1).setAttribute("data-turn-key", `id-${slice}`);
    reader.invalidate(rowAt(1));
  });
  expect(messages[1]).toMatchObject({ text: `Version ${slices - 1}`, ids: [`id-${slices - 1}`] });
});

test("while a reply streams the chat is not read again, and its end is seen with a notice beside it", async () => {
  const [observed, limited] = [vi.fn(async () => undefined), vi.fn()];
  const reply = rowAt(MESSAGES - 1);
  reply.setAttribute("data-perf-row-streaming", "true");
  watchChats(site, { observed, limited, changed: () => undefined }, stop.signal);
  await pass(3000);
  described = 0;
  for (let word = 0; word < 20; word++) {
    reply.firstElementChild.textContent = `Word ${word}`;
    await pass(200);
  }
  expect(described).toBe(0);

  reply.insertAdjacentHTML("beforeend", "<p>Usage limit reached</p>");
  reply.setAttribute("data-perf-row-streaming", "false");
  await pass(1500);
  expect(observed.mock.lastCall[0].sightings.at(-1).text).toBe("Word 19");
  expect(limited).toHaveBeenCalledOnce();
});

test("a limit notice after a long chat is found", async () => {
  const limited = vi.fn();
  document.body.insertAdjacentHTML("beforeend", "<p>Usage limit reached</p>");
  watchChats(site, { observed: async () => undefined, limited, changed: () => undefined }, stop.signal);
  await pass(2000);
  expect(limited).toHaveBeenCalledOnce();
});
