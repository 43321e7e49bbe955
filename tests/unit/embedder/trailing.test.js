import { beforeEach, expect, test, vi } from "vitest";
import { db } from "@/lib/store/database";
import { intake } from "@/lib/store/intake/intake";
import { embedQuery } from "@/lib/threads/embedder/channel";
import { MEANING_VERSION, meaningsOf } from "@/lib/threads/embedder/meaning";
import { importFile } from "@/lib/threads/import/import-file";
import { catchUp, catchUpLive, isBehind } from "@/lib/threads/pipeline";
import { forgetContainer } from "../../support/forget";
import { freshComputer } from "./computer.js";
import { TINY } from "./tiny-model.js";

vi.mock("@/lib/threads/embedder/meaning", { spy: true });
vi.mock("@/lib/models/embedding/catalogue", async (original) => ({
  ...(await original()),
  MODEL: (await import("./tiny-model.js")).TINY,
}));

let computer;
beforeEach(async () => {
  computer = await freshComputer();
});

beforeEach(() => void meaningsOf.mockClear());

const ASK = "How do I speed up the tide table export?";
const REPLY = "Profile it first, and then cache the predictions for each station.";

/** Messages a minute apart, which the file lists with the latest first. */
async function importHistory(count) {
  const lines = Array.from({ length: count }, (_, index) => {
    const at = new Date(Date.UTC(2025, 0, 1, 0, index));
    const fields = { source: "claude", kind: "message", actor: "user", container: `old${index % 3}` };
    return JSON.stringify({ ...fields, id: `m${index}`, at, text: `Tide ${index}` });
  });
  await importFile(new File([lines.reverse().join("\n")], "history.jsonl"));
  await catchUp();
}

async function see(...texts) {
  const sightings = texts.map((text, index) => ({
    ids: [`live${index}`],
    idIsSure: true,
    kind: "message",
    actor: index % 2 ? "assistant" : "user",
    text,
    parent: index ? index - 1 : "root",
  }));
  await intake([{ origin: "page", source: "chatgpt", container: "live", sightings }]);
  await catchUpLive();
}

const embeddedTexts = () => meaningsOf.mock.calls.flatMap(([events]) => events.map(({ text }) => text));
const keysIn = (table) => table.toCollection().primaryKeys();
const staleThreads = () => db.threads.orderBy("staleIn").count();

/** Does something while the model is busy with the next batch. */
function meanwhile(act) {
  computer.onEmbed = async () => {
    computer.onEmbed = () => undefined;
    await act();
  };
}

test("history is read once, latest first, and its threads are then brought up to date", async () => {
  await importHistory(20);
  await computer.turnOn();
  computer.restart();
  await computer.embedder.finish();
  expect(embeddedTexts()).toEqual(Array.from({ length: 20 }, (_, index) => `Tide ${19 - index}`));
  expect(await keysIn(db.meanings)).toEqual(await keysIn(db.events));
  expect([await staleThreads(), computer.pipelineWakes]).toEqual([await db.threads.count(), 1]);
  await catchUp();
  expect(await isBehind()).toBe(false);
});

test("a message captured during a backlog is in its thread at once, and goes before the rest", async () => {
  await computer.turnOn();
  await importHistory(40);
  meanwhile(async () => {
    await see(ASK);
    expect([await db.placements.count(), await db.meanings.count()]).toEqual([41, 0]);
  });
  await computer.embedder.finish();
  expect(meaningsOf.mock.calls[1][0][0].text).toBe(ASK);
  expect([await db.meanings.count(), computer.pipelineWakes]).toEqual([41, 2]);
});

test("the status tells how far a backlog has come", async () => {
  await computer.turnOn();
  await importHistory(20);
  const shown = new Map();
  computer.onEmbed = async () => shown.set(await db.meanings.count(), (await computer.status()).backlog);
  await computer.embedder.finish();
  expect([...shown.values()]).toEqual([undefined, { done: 8, total: 20 }, { done: 16, total: 20 }]);
  expect((await computer.status()).backlog).toBeUndefined();
});

test("a browser that closes in the middle loses neither meanings nor the threads that wait for them", async () => {
  await computer.turnOn();
  await importHistory(8);
  await see(ASK);
  await new Promise((resolve) => {
    computer.onEmbed = async () => (await db.meanings.count()) && new Promise(() => resolve());
    computer.embedder.wake();
  });
  computer.onEmbed = () => undefined;
  computer.restart();
  await computer.embedder.finish();
  expect(embeddedTexts().filter((text) => text === ASK)).toHaveLength(1);
  expect([await db.meanings.count(), await staleThreads()]).toEqual([9, await db.threads.count()]);
});

test("a chat that is forgotten while the model reads it leaves no meaning", async () => {
  await computer.turnOn();
  await see(ASK, REPLY);
  meanwhile(async () => forgetContainer((await keysIn(db.containers))[0]));
  await computer.embedder.finish();
  expect(embeddedTexts()).toContain(REPLY);
  expect(await db.meanings.count()).toBe(0);
});

test.each(["while", "after"])(
  "a reply that is completed %s it is read gets the meaning of its whole text",
  async (when) => {
    await computer.turnOn();
    await see(ASK, REPLY.slice(0, 30));
    if (when === "while") meanwhile(() => see(ASK, REPLY));
    await computer.embedder.finish();
    await see(ASK, REPLY);
    if (when === "after") expect(await db.meanings.count()).toBe(1);
    await computer.embedder.finish();
    expect(embeddedTexts()).toEqual([REPLY.slice(0, 30), ASK, REPLY]);
    expect(await db.meanings.toCollection().last()).toEqual((await meaningsOf.mock.results.at(-1).value)[0]);
  },
);

test("removing the model deletes its files and meanings, also those under way, and refreshes the threads", async () => {
  await importHistory(3);
  await computer.turnOn();
  await see(ASK);
  await catchUp();
  let removal;
  meanwhile(async () => {
    removal = computer.embedder.remove();
    await expect.poll(async () => (await computer.status()).stage).toBe("removing");
  });
  await computer.embedder.finish();
  await removal;
  expect([await computer.status(), await db.meanings.count(), computer.disk.files.size]).toEqual([undefined, 0, 0]);
  expect([await staleThreads(), await db.events.count()]).toEqual([await db.threads.count(), 4]);
});

test("a model that crashes says why, and nothing is skipped when it is tried again", async () => {
  await computer.turnOn();
  await importHistory(3);
  meanwhile(() => Promise.reject(new RangeError("Out of memory")));
  await computer.embedder.finish();
  expect((await computer.status()).fault).toEqual({ reason: "crashed", detail: "Out of memory" });
  expect(await embedQuery(ASK)).toBeUndefined();
  await computer.turnOn();
  expect(await db.meanings.count()).toBe(3);
});

test("meanings made by older code are dropped before a thread reads them, and made again with no download", async () => {
  await importHistory(3);
  await computer.turnOn();
  await db.meta.put({ ...(await computer.status()), meaningVersion: MEANING_VERSION - 1 }, "embedderStatus");
  computer.requests = [];
  computer.restart();
  await catchUp();
  expect(await db.meanings.count()).toBe(0);
  await computer.embedder.finish();
  expect([await db.meanings.count(), computer.requests]).toEqual([3, []]);
});

test("an update that brings another model asks before downloading it, and then keeps that one alone", async () => {
  await importHistory(3);
  await computer.turnOn();
  computer.requests = [];
  computer.restart({ ...TINY, name: "newer" });
  await computer.embedder.finish();
  expect((await computer.status()).fault.reason).toBe("outdated");
  expect([await db.meanings.count(), computer.requests]).toEqual([0, []]);
  await computer.turnOn();
  expect(await db.meanings.count()).toBe(3);
  expect([...computer.disk.files.keys()].map((path) => path.includes("newer"))).toEqual([true, true]);
});
