import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { browser } from "wxt/browser";
import { answer } from "@/entrypoints/background/answer";
import { CHAT_SITES } from "@/lib/sites/registry";
import { fetchChat, LIMITS } from "@/lib/sites/whole/fetch-chat";
import { Fetches } from "@/lib/sites/whole/fetches";
import { readMeta } from "@/lib/store/database";
import { intake, withhold } from "@/lib/store/intake/intake";
import { findContainer } from "@/lib/store/log";
import { changeSettings } from "@/lib/store/settings";
import { createBackend } from "../../standins/server/backend";
import { addMessage } from "../../standins/server/chat-tree";
import { answerEndpoint, GEMINI_VALUES, TOKEN } from "../../standins/server/whole-chat";
import { forgetContainer } from "../../support/forget";
import { chat, emptyStore, exported, live, MARCH, NOW, page, texts } from "../../support/log";

vi.mock("@/entrypoints/background/jobs", () => ({ workThroughQueue: vi.fn() }));
vi.mock("wxt/browser", () => ({
  browser: { tabs: {}, runtime: { getURL: (path) => `chrome-extension://baton${path}` } },
}));

beforeEach(async () => {
  await emptyStore();
  await changeSettings(() => ({ startedAt: NOW }));
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const SAID = Array.from({ length: 20 }, (_, index) => `${index % 2 ? "Answer" : "Question"} ${index} on weirs.`);
const POPUP = () => ({ url: browser.runtime.getURL("/popup.html") });

/** A tab with a chat open, of which the page has shown the last four messages. `before` may answer for the site. */
async function openTab(source, { before, cookie = "", ...options } = {}) {
  const backend = createBackend();
  const held = backend.seed(source, { messages: SAID, time: MARCH });
  const origin = `https://${CHAT_SITES.find(({ id }) => id === source).hosts[0]}`;
  const tab = { held, requests: [], answers: [], state: { route: "chat", chatIds: [held.id], isTemporary: false } };
  vi.stubGlobal("location", { origin, pathname: `${options.account ?? ""}/app/${held.id}` });
  vi.stubGlobal("document", { cookie, querySelectorAll: () => [{ textContent: GEMINI_VALUES }] });
  vi.stubGlobal("fetch", async (address, init) => {
    const request = { url: new URL(address), headers: {}, ...init };
    tab.requests.push(request.url.pathname);
    const { status, body } = (await before?.(tab, request)) ?? answerEndpoint(source, [held], request, options);
    return new Response(body, { status });
  });
  tab.fetches = new Fetches(source, () => tab.state);
  browser.tabs.get = async () => ({ url: origin });
  browser.tabs.sendMessage = async (_, message) => {
    if (message.type === "status") return { startedAt: NOW, isBlank: false, hasMessages: true, ...tab.state };
    if (message.type === "cancelFetch") return tab.fetches.cancel(message.chat);
    tab.answers.push(await tab.fetches.start(message.chat));
    return tab.answers.at(-1);
  };
  const idsOf = (index) =>
    ({
      chatgpt: { id: held.messages[index].id },
      claude: { position: index },
      gemini: { ids: [`${"qr"[index % 2]}_${held.messages[index | 1].id}`] },
    })[source];
  /** The page spells a reply its own way, and names a prompt's picture. */
  const shown = (index) => (index % 2 ? `**${SAID[index]}** ¹` : `${SAID[index]}\n\n[Attachment: Picture]`);
  tab.look = (from, to) =>
    page(
      SAID.slice(from, to).map((_, index) => ({ text: shown(from + index), ...idsOf(from + index) })),
      { source, container: held.id, from },
    );
  tab.stored = () => chat(held.id, source);
  tab.get = (sender = POPUP()) => answer({ type: "wholeChat", tab: 1, source, chat: held.id }, sender);
  tab.ask = (step) => answer({ type: "wholeChat", step, tab: 1, source, chat: held.id }, POPUP());
  await intake([tab.look(16, 20)], NOW);
  return tab;
}

const count = async (tab) => (await tab.stored()).order.length;

describe.each([
  ["chatgpt", {}, 21],
  ["chatgpt", { hasTree: false }, 20],
  ["claude", { cookie: "a=b; lastActiveOrg=former" }, 21],
  ["gemini", { account: "/u/2" }, 21],
])("on %s %o", (source, options, all) => {
  test("a partial chat becomes whole and dated, with no copies, and nothing counts as just sent", async () => {
    const tab = await openTab(source, options);
    const { held } = tab;
    const { leaf } = held;
    addMessage(held, { parent: held.messages[2].id, role: "assistant", text: "A retry that was not kept." });
    held.leaf = leaf;
    expect(await tab.get()).toBe("whole");
    await intake([tab.look(4, 10)], NOW);
    await tab.get();

    const stored = await tab.stored();
    expect(texts(stored.branch()).map((text) => /\w[\w ]+\./.exec(text)[0])).toEqual(SAID);
    expect([stored.order.length, stored.isPartial(), stored.order[0].at]).toEqual([all, false, MARCH]);
    expect(new Set(stored.order.map(({ timing }) => timing))).toEqual(new Set(["source"]));
    expect(await readMeta("lastSent")).toBeUndefined();
    expect(JSON.stringify(tab.answers)).not.toContain(TOKEN);
  });
});

test.each(["before", "after"])("a Gemini export with ids of its own adds no copies %s the read", async (order) => {
  const tab = await openTab("gemini");
  const steps = [() => intake([exported(SAID, { source: "gemini", container: tab.held.id })]), tab.get];
  for (const step of order === "before" ? steps : steps.toReversed()) await step();
  expect(await count(tab)).toBe(20);
});

test("Claude's organisation is taken from its cookie, in one request", async () => {
  const tab = await openTab("claude", { cookie: "lastActiveOrg=home" });
  expect([await tab.get(), tab.requests.length]).toEqual(["whole", 1]);
});

test("what was said during a pause stays out", async () => {
  const tab = await openTab("claude");
  await withhold(page([live(SAID[6], NOW)], { source: "claude", container: tab.held.id, from: 6 }));
  await tab.get();
  expect(texts((await tab.stored()).order).slice(0, 8)).toEqual([...SAID.slice(0, 6), SAID[8], SAID[9]]);
});

describe("nothing is added, and the cause is named,", () => {
  const body = (value) => () => ({ status: 200, body: JSON.stringify(value) });
  const pastSession = (give) => (tab, request) => (tab.requests.length > 1 ? give(tab, request) : undefined);
  const endless = ({ requests }) =>
    body({ messages: [], page_info: { has_previous_page: true, start_cursor: `${requests.length}` } })();
  const other = { uuid: "other", chat_messages: [{ uuid: "m", sender: "human", text: "Another chat" }] };
  const pause = () => changeSettings(() => ({ isPaused: true })).then(() => undefined);
  const leave = (tab) => void tab.state.chatIds.splice(0, 1, "other");

  test.each([
    ["signed out", "chatgpt", body({}), "signedOut", 1],
    ["refused", "claude", () => ({ status: 401 }), "signedOut", 1],
    ["asked to slow down", "chatgpt", pastSession(() => ({ status: 429 })), "tooOften", 2],
    ["offline", "gemini", () => Promise.reject(new TypeError("Failed to fetch")), "unavailable", 1],
    ["given a web page", "gemini", () => ({ status: 200, body: "<html>" }), "changed", 1],
    ["given a new shape", "chatgpt", pastSession(body({ turns: [] })), "changed", 3],
    ["given another chat", "claude", pastSession(body(other)), "changed", 2],
    ["told that the chat is temporary", "chatgpt", pastSession(body({ is_temporary_chat: true })), "temporary", 3],
    ["given pages without end", "chatgpt", pastSession(endless), "tooLong", LIMITS.requests],
    ["given too much", "claude", () => ({ status: 200, body: new Uint8Array(LIMITS.bytes + 1) }), "tooLong", 1],
    ["the user goes to another chat", "gemini", leave, "left", 1],
    ["the user pauses meanwhile", "gemini", pause, "paused", 3],
  ])("when %s", async (_, source, before, outcome, requests) => {
    const tab = await openTab(source, { before });
    expect([await tab.get(), tab.requests.length, await count(tab)]).toEqual([outcome, requests, 4]);
  });

  test("when the site never answers", async () => {
    const before = (_, { signal }) =>
      new Promise((_, reject) => {
        signal.onabort = reject;
        vi.advanceTimersByTime(LIMITS.milliseconds);
      });
    const tab = await openTab("claude", { before });
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    expect(await fetchChat("claude", tab.held.id, () => tab.state)).toEqual({ fault: "tooSlow" });
  });

  test.each([
    ["paused", pause],
    ["temporary", (tab) => Object.assign(tab.state, { isTemporary: true })],
    ["forgotten", async (tab) => forgetContainer((await findContainer("claude", tab.held.id)).key)],
    ["left", leave],
  ])("without asking the site, when the chat is %s", async (outcome, change) => {
    const tab = await openTab("claude");
    await change(tab);
    expect([await tab.get(), tab.requests]).toEqual([outcome, []]);
  });
});

describe("Cancel", () => {
  /** A tab whose site does not answer its second request, the one after which ChatGPT has another endpoint to try. */
  async function stalled(source) {
    const tab = await openTab(source, {
      before({ requests }, { signal }) {
        if (requests.length !== 2) return undefined;
        tab.signal = signal;
        return new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
      },
    });
    return tab;
  }
  const untilStalled = (tab) => vi.waitFor(() => expect(tab.signal).toBeDefined(), { timeout: 20_000 });

  test.each(["chatgpt", "claude", "gemini"])(
    "ends the request to %s, adds nothing, and allows a new read",
    async (source) => {
      const tab = await stalled(source);
      const first = tab.get();
      await untilStalled(tab);
      expect(tab.fetches.bytesOf(tab.held.id)).toBeGreaterThan(0);
      expect(await Promise.all([first, tab.ask("join"), tab.ask("cancel")])).toEqual(Array(3).fill("cancelled"));
      expect([tab.signal.aborted, await count(tab), (await tab.stored()).isPartial()]).toEqual([true, 4, true]);
      expect([tab.requests.length, tab.fetches.bytesOf(tab.held.id)]).toEqual([2, undefined]);
      expect(await tab.get()).toBe("whole");
    },
  );

  test("pressed at once, lets no request go", async () => {
    const tab = await openTab("claude");
    const [outcome] = await Promise.all([tab.get(), tab.ask("cancel")]);
    expect([outcome, tab.requests]).toEqual(["cancelled", []]);
  });

  test("does not wait for a frozen tab", async () => {
    const tab = await openTab("claude");
    browser.tabs.sendMessage = () => new Promise(() => undefined);
    expect(await Promise.all([tab.get(), tab.ask("cancel")])).toEqual(["cancelled", "cancelled"]);
  });

  test("reaches a read that has outlasted its service worker", async () => {
    const tab = await stalled("gemini");
    const fetched = tab.fetches.start(tab.held.id);
    await untilStalled(tab);
    await tab.ask("cancel");
    expect(await fetched).toEqual({ fault: "cancelled" });
  });
});

test("a popup that joins a read which has just ended starts no other", async () => {
  const tab = await openTab("claude");
  expect([await tab.ask("join"), tab.requests]).toEqual([undefined, []]);
});

test("nothing in a site's page can start a read", async () => {
  const tab = await openTab("claude");
  await expect(tab.get({ url: "https://claude.ai/chat/x", tab: { id: 1 } })).rejects.toThrow();
  expect(tab.requests).toEqual([]);
});
