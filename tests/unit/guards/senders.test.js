import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { browser } from "wxt/browser";
import { answer } from "@/entrypoints/background/answer";
import { SiteRequest } from "@/lib/browser/requests";
import { continueIn, insertPacket, statusOf } from "@/lib/browser/tabs";
import { MAX_TEXT_LENGTH } from "@/lib/events/event";
import { intake } from "@/lib/store/intake/intake";
import { findContainer } from "@/lib/store/log";
import { changeSettings } from "@/lib/store/settings";
import { setFinished, setPrivate } from "@/lib/threads/corrections/correct-thread";
import { everythingStored, MINUTE, page } from "../../support/log";
import { CHATS, setDesk } from "../corrections/desk";

vi.mock("@/entrypoints/background/jobs", () => ({ workThroughQueue: vi.fn(), followCapture: vi.fn() }));
vi.mock("wxt/browser", () => ({
  browser: {
    tabs: { create: vi.fn(), sendMessage: vi.fn(), get: async () => ({ url: "https://claude.ai/new" }) },
    runtime: { getURL: (path) => `chrome-extension://baton${path}` },
  },
}));

const at = (url, more) => ({ url, tab: { id: 1 }, frameId: 0, ...more });
const CLAUDE = at("https://claude.ai/new");
const GITHUB = at("https://github.com/org/repo");
const ask = (message, sender = CLAUDE) => answer(message, sender);

const observe = (fields) => ({
  type: "observe",
  observation: page(["Hello"], { container: "new", ...fields }),
  chatIds: ["new"],
});
const ITEM = { kind: "comment", actor: "other", id: "c1", text: "Hello" };
const find = (fields) => ({
  type: "find",
  finding: { container: "org/repo#1", url: GITHUB.url, items: [ITEM], ...fields },
});

let tides, clinic;
beforeEach(async () => {
  ({ tides, clinic } = await setDesk());
  await changeSettings(() => ({ startedAt: 1 }));
  browser.tabs.create.mockClear();
});
afterEach(() => vi.useRealTimers());

const PASTE = crypto.randomUUID();
const chatRequests = () => [
  observe(),
  { type: "enter", chat: "tides" },
  { type: "limit", chat: "tides", isNew: false },
  { type: "plan" },
  { type: "packet", thread: tides },
  { type: "choices", draft: "tide table" },
  { type: "undo" },
  { type: "pasted", report: { id: PASTE, since: 1, characters: 5, text: "Hello" } },
  { type: "pasteUpdate", update: { id: PASTE, end: "undone" } },
  { type: "continue", target: "claude", thread: tides },
  { type: "access", chatIds: ["tides"] },
  { type: "run", chatIds: ["tides"], script: "ls" },
];
const OWN_REQUESTS = [
  { type: "wake" },
  { type: "backUp" },
  { type: "wholeChat", tab: 1, source: "claude", chat: "tides" },
  { type: "askShell", script: "cat events.jsonl", scope: { level: "everything" } },
];

async function expectRefused(messages, sender, cause) {
  const before = await everythingStored();
  for (const message of messages) await expect(ask(message, sender), message?.type).rejects.toThrow(cause);
  expect(await everythingStored()).toBe(before);
}

test("a chat's content script is answered whatever the chip and capture ask", async () => {
  const types = SiteRequest.def.options.map(({ shape }) => shape.type.def.values[0]);
  // A work site may ask these two as well.
  const shared = [{ type: "standing" }, { type: "health", isUnreadable: false, wasMarked: false }];
  const requests = [...shared, ...chatRequests()];
  expect(requests.map(({ type }) => type)).toEqual(types);
  for (const message of requests) await ask(message);
});

test.each([
  ["another site", at("https://example.com/")],
  ["a site with a like name", at("https://claude.ai.example.com/")],
  ["a site without TLS", at("http://claude.ai/")],
  ["another extension", at("chrome-extension://other/popup.html")],
  ["a frame in a page", at(CLAUDE.url, { frameId: 4 })],
  ["a frame of GitHub", at(GITHUB.url, { frameId: 4, documentLifecycle: "active" })],
  ["an incognito tab", at(CLAUDE.url, { tab: { id: 1, incognito: true } })],
  ["something with no tab", { url: CLAUDE.url }],
  ["our panel in a frame", at("chrome-extension://baton/sidepanel.html", { frameId: 4 })],
])("%s is refused everything", (_, sender) =>
  expectRefused([{ type: "standing" }, find(), ...chatRequests(), ...OWN_REQUESTS], sender, "may not talk"),
);

test("each kind of sender is refused what belongs to another", async () => {
  await expectRefused([find(), ...OWN_REQUESTS, { type: "preview", ticket: "t" }], CLAUDE);
  await expectRefused([...chatRequests(), ...OWN_REQUESTS], GITHUB);
  for (const frameId of [0, 4])
    await expectRefused(
      [...chatRequests(), ...OWN_REQUESTS],
      at("chrome-extension://baton/run-preview.html#t", { frameId }),
    );
});

test("a page that is being left is still heard", async () => {
  await ask(find(), at(GITHUB.url, { frameId: 4, documentLifecycle: "pending_deletion" }));
  expect(await findContainer("github", "org/repo#1")).toBeDefined();
});

test.each([
  ["before Start", { startedAt: undefined }],
  ["on a site that was never turned on", { askedSites: [] }],
])("%s a content script learns only that", async (_, settings) => {
  await changeSettings(() => settings);
  expect(await ask({ type: "standing" })).toEqual({ isStarted: false, isPaused: false });
  await expectRefused(chatRequests(), CLAUDE, "not been turned on");
  await expectRefused([find()], GITHUB, "not been turned on");
});

test("what a page reports is filed under its own site, with its own addresses", async () => {
  await ask(observe({ source: "gemini", origin: "file", url: "https://example.com/", isSample: true }));
  expect(await findContainer("gemini", "new")).toBeUndefined();
  const { url, isSample } = await findContainer("claude", "new");
  expect([url, isSample]).toEqual([undefined, undefined]);
  const elsewhere = [find({ url: CLAUDE.url }), find({ items: [{ ...ITEM, link: "javascript:alert(1)" }] })];
  await expectRefused(elsewhere, GITHUB, "its own addresses");
});

test("a malformed or oversized message is refused, and changes nothing", async () => {
  const [sighting] = observe().observation.sightings;
  const tooLong = "x".repeat(MAX_TEXT_LENGTH + 1);
  await expectRefused([
    ...fc.sample(fc.anything(), 50),
    observe({ title: tooLong }),
    observe({ sightings: [{ ...sighting, text: tooLong }] }),
    observe({ sightings: [{ ...sighting, parent: 0 }] }),
    observe({ sightings: [{ ...sighting, kind: "commit" }] }),
    observe({ sightings: Array(50_001).fill(sighting) }),
    { ...observe(), chatIds: Array(101).fill("new") },
    { type: "choices", draft: "x".repeat(2001) },
  ]);
});

test("a tab's malformed status is taken as none", async () => {
  browser.tabs.sendMessage.mockResolvedValueOnce({ route: "chat", chatIds: "tides" });
  expect(await statusOf(1)).toBeUndefined();
});

describe("a content script gets only what its chip would show", () => {
  const packet = async (thread, sender) => (await ask({ type: "packet", thread }, sender))?.thread.id;

  test.each([
    ["private", setPrivate],
    ["finished", setFinished],
  ])("not a %s thread, though it knows the id", async (_, mark) => {
    expect(await packet(clinic)).toBe(clinic);
    await mark(clinic, true);
    expect(await packet(clinic)).toBeUndefined();
    await expectRefused([{ type: "continue", target: "claude", thread: clinic }], CLAUDE, "not on offer");
    expect(browser.tabs.create).not.toHaveBeenCalled();
  });

  test.each([
    ["Continue in", () => continueIn("claude", clinic)],
    ["the popup", () => insertPacket(1, clinic)],
  ])("a private thread that the user sent by %s, on that site and for half an hour", async (_, send) => {
    await setPrivate(clinic, true);
    await setPrivate(tides, true);
    await send();
    expect([await packet(clinic), await packet(tides)]).toEqual([clinic, undefined]);
    expect(await packet(clinic, at("https://chatgpt.com/"))).toBeUndefined();
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 31 * MINUTE });
    expect(await packet(clinic)).toBeUndefined();
  });

  test.each([
    ["the handoff is off", { handoff: { claude: "off" } }],
    ["the site is paused", { pausedSites: ["claude"] }],
    ["Baton is paused", { isPaused: true }],
  ])("nothing while %s, until the shortcut is pressed in its tab", async (_, settings) => {
    const told = async (sender) => [
      await packet(undefined, sender),
      await packet(tides, sender),
      (await ask({ type: "choices", draft: "" }, sender))[0],
      await ask({ type: "limit", chat: "tides", isNew: false }, sender),
    ];
    await intake([page(CHATS.tides, { source: "claude", container: "tides" })]);
    await changeSettings(() => settings);
    expect((await told()).filter(Boolean)).toEqual([]);
    await expectRefused([{ type: "continue", target: "claude", thread: tides }], CLAUDE, "not on offer");
    await insertPacket(1);
    expect(await told()).not.toContain(undefined);
    expect((await told(at(CLAUDE.url, { tab: { id: 2 } }))).filter(Boolean)).toEqual([]);
  });
});
