import { beforeEach, describe, expect, test } from "vitest";
import { containerName } from "@/lib/events/event";
import { EventIndex } from "@/lib/search/event-index";
import { readMeta } from "@/lib/store/database";
import { removeSample } from "@/lib/store/forgetting/steps";
import { capture } from "@/lib/store/intake/capture";
import { intake } from "@/lib/store/intake/intake";
import { findContainer } from "@/lib/store/log";
import { changeSettings } from "@/lib/store/settings";
import { settle } from "@/lib/threads/pipeline";
import { forgetContainer } from "../../support/forget";
import { emptyStore, everythingStored, exported, listing, live, MINUTE, NOW, page, texts } from "../../support/log";

const set = (settings) => changeSettings(() => settings);
const see = (observation, ids = [observation.container]) => capture(observation, ids);
const stored = async () => texts(await listing());
const forget = async (id = "chat") => forgetContainer((await findContainer("chatgpt", id)).key);
const RESUMED = { isPaused: false, pausedSites: [], pausedChats: [] };

const SAID = [
  "Plan the launch",
  "Start with a list.",
  "My salary at Zanzibar Ltd",
  "Zanzibar pays well.",
  "Back to it",
];
const sent = (said, fields = () => ({})) => said.map((text, index) => live(text, NOW + index * MINUTE, fields(index)));
const PUBLIC = SAID.filter((text) => !text.includes("Zanzibar"));

beforeEach(async () => {
  await emptyStore();
  await set({ startedAt: NOW });
});

test("nothing is captured before Start", async () => {
  await set({ startedAt: undefined });
  await see(page(sent(SAID)));
  expect(await stored()).toEqual([]);
});

describe.each([
  ["sure ids", (index) => ({ id: `id-${index}` })],
  ["no ids", () => ({})],
])("on a site with %s", (_, idOf) => {
  async function talkThrough(pause, said = SAID) {
    const messages = sent(said, idOf);
    await see(page(messages.slice(0, 2)));
    await set(pause);
    await see(page(messages.slice(0, 4)));
    await set(RESUMED);
    await see(page(messages));
  }

  test.each([
    ["everything", { isPaused: true }],
    ["the site", { pausedSites: ["chatgpt"] }],
    ["the chat", { pausedChats: [containerName("chatgpt", "chat")] }],
  ])("what was said while %s was paused stays out after resuming and reloading", async (_, pause) => {
    await talkThrough(pause);
    await see(page(SAID.map((text, index) => ({ text, ...idOf(index) }))));
    expect(await stored()).toEqual(PUBLIC);
    expect(await everythingStored()).not.toMatch(/zanzibar/i);
  });

  test("what was said while paused stays out of an import", async () => {
    await talkThrough({ isPaused: true });
    expect(await intake([exported(SAID)])).toEqual({ added: 0, known: 3, withheld: 2 });
    expect(await stored()).toEqual(PUBLIC);
  });

  test("a word said while paused can be said again afterwards", async () => {
    await talkThrough({ isPaused: true }, ["Plan the launch", "Shall I?", "ok", "Here it is.", "ok"]);
    expect(await stored()).toEqual(["Plan the launch", "Shall I?", "ok"]);
  });
});

describe("a pause", () => {
  test("of one site or chat leaves the others on", async () => {
    await set({ pausedSites: ["claude"], pausedChats: [containerName("chatgpt", "other")] });
    await see(page(sent(PUBLIC)));
    expect(await stored()).toEqual(PUBLIC);
  });

  test("of a new chat holds once the chat has its id", async () => {
    await set({ pausedChats: [containerName("chatgpt", "local:1")] });
    await see(page(sent(SAID.slice(0, 2))), ["local:1", "chat"]);
    await see(page(sent(SAID)));
    expect(await stored()).toEqual([]);
  });

  test("that ends before a new chat has its id still keeps its first message out, and the reply to it", async () => {
    const messages = sent(["About Zanzibar", "Go on."]);
    await set({ isPaused: true });
    await see(page(messages.slice(0, 1), { container: "local:1", isProvisional: true }));
    await set(RESUMED);
    await see(page(messages), ["local:1", "chat"]);
    await see(page(["About Zanzibar", "Go on.", "About Oslo"]));
    expect(await stored()).toEqual(["About Oslo"]);
  });

  test("leaves nothing to carry to the next site", async () => {
    await see(page(sent(SAID.slice(0, 2))));
    expect(await readMeta("lastSent")).toMatchObject({ at: NOW, source: "chatgpt" });
    await set({ isPaused: true });
    await see(page(sent(SAID)));
    expect(await readMeta("lastSent")).toBeUndefined();
  });
});

describe("a forgotten chat", () => {
  test("is gone from every table and from search, and other chats stay", async () => {
    const index = new EventIndex();
    await see(page(sent(SAID), { title: "Zanzibar" }));
    await see(page(sent(PUBLIC), { source: "claude" }));
    await settle();
    expect(await index.search("Zanzibar", 10)).toHaveLength(2);
    await forget();
    expect(await everythingStored()).not.toMatch(/zanzibar/i);
    await settle();
    expect(await index.search("Zanzibar", 10)).toEqual([]);
    expect(await stored()).toEqual(PUBLIC);
    expect((await listing()).every((event) => event.thread)).toBe(true);
  });

  test("comes back by neither a visit nor an import", async () => {
    await see(page(sent(SAID.slice(0, 2))));
    await forget();
    await see(page(sent(SAID)));
    expect(await intake([exported(SAID)])).toEqual({ added: 0, known: 0, withheld: 5 });
    expect(await stored()).toEqual([]);
  });

  test("that had only a provisional id stays out under its lasting one", async () => {
    await see(page(sent(SAID.slice(0, 2)), { container: "local:1", isProvisional: true }));
    await forget("local:1");
    await see(page(sent(SAID)), ["local:1", "chat"]);
    await see(page(SAID));
    expect(await stored()).toEqual([]);
  });
});

test("the sample can be removed and added again, and real chats stay", async () => {
  const sample = exported(["Sample"], { container: "sample", isSample: true });
  await intake([sample, exported(PUBLIC)]);
  await removeSample();
  expect(await stored()).toEqual(PUBLIC);
  expect((await intake([sample])).added).toBe(1);
});
