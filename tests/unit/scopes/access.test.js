import { beforeEach, expect, test } from "vitest";
import { containerName } from "@/lib/events/event";
import { packetFor } from "@/lib/handoff/plan";
import { PACKET_BUDGETS } from "@/lib/packet/sizes";
import { EventIndex } from "@/lib/search/event-index";
import { clearGrants, grant, grantGlobally } from "@/lib/store/access";
import { db, putMeta, write } from "@/lib/store/database";
import { capture } from "@/lib/store/intake/capture";
import { intake } from "@/lib/store/intake/intake";
import { requeueThreads } from "@/lib/store/jobs";
import { LANES } from "@/lib/store/rows";
import { changeSettings } from "@/lib/store/settings";
import { mergeThreads, moveEvents, setPrivate, splitThread } from "@/lib/threads/corrections/correct-thread";
import { catchUp } from "@/lib/threads/pipeline";
import { accessAt } from "@/lib/vfs/access";
import { currentPlace, placeOfChat } from "@/lib/vfs/place";
import { recordsIn } from "@/lib/vfs/records-in";
import { exported, live, page } from "../../support/log";
import { CHATS, keysOf, read, say, setDesk } from "../corrections/desk";

let tides, garden, clinic;
beforeEach(async () => {
  ({ tides, garden, clinic } = await setDesk());
});

const accessIn = async (chat) => accessAt(await placeOfChat("claude", [chat]));
const seenFrom = async (chat, level) => recordsIn({ ...(await placeOfChat("claude", [chat])), level, reader: "model" });

test("a model has no access until the user gives it, and a chat follows its thread, and then the global setting", async () => {
  expect(await accessIn("tides")).toEqual({ level: "none", from: "global" });
  await grantGlobally("chat");
  await grant("threads", [tides], "everything");
  expect(await accessIn("tides")).toEqual({ level: "everything", from: "thread" });
  expect(await accessIn("garden")).toEqual({ level: "chat", from: "global" });
  await grant("chats", [containerName("claude", "tides")], "none");
  expect(await accessIn("tides")).toEqual({ level: "none", from: "chat" });
  await grant("chats", [containerName("claude", "tides")]);
  expect((await accessIn("tides")).from).toBe("thread");
  await clearGrants();
  expect(await accessIn("tides")).toEqual({ level: "chat", from: "global" });
});

test("two threads that are merged keep the narrower setting", async () => {
  await grant("threads", [tides], "everything");
  await grant("threads", [garden], "chat");
  await mergeThreads(garden, tides);
  expect(await accessIn("tides")).toEqual({ level: "chat", from: "thread" });
});

test.each([
  ["is split off", async () => splitThread(await keysOf("tides3", "tides4"))],
  ["waits for a rebuild", () => write(() => requeueThreads([tides], LANES.history))],
])("a chat keeps its thread's narrower setting when it %s", async (_, change) => {
  await grantGlobally("everything");
  await grant("threads", [tides], "none");
  await change();
  expect(await accessIn("tides")).toEqual({ level: "none", from: "thread" });
});

test("a chat keeps its thread's narrower setting while its imported end waits to be sorted", async () => {
  await intake([exported(CHATS.tides.slice(0, 2), { source: "claude" })]);
  await catchUp();
  await grantGlobally("everything");
  await grant("threads", [(await placeOfChat("claude", ["chat"])).thread], "none");
  await intake([exported(CHATS.tides, { source: "claude" })]);
  expect(await accessIn("chat")).toEqual({ level: "none", from: "thread" });
});

test("a setting made in a new chat stays when the site gives the chat its id", async () => {
  await changeSettings(() => ({ startedAt: 1 }));
  await grant("chats", [containerName("claude", "local:1")], "thread");
  await capture(page([live("Hello there", Date.now())], { source: "claude", container: "real" }), ["local:1", "real"]);
  expect(await accessIn("real")).toEqual({ level: "thread", from: "chat" });
  expect((await accessAt(await placeOfChat("chatgpt", ["real"]))).level).toBe("none");
});

test("a model sees a private thread from inside it, and never from outside", async () => {
  await setPrivate(clinic, true);
  const threadsFrom = async (chat) => (await (await seenFrom(chat, "everything")).threads()).map(({ id }) => id).sort();
  expect(await threadsFrom("clinic")).toEqual([tides, garden, clinic].sort());
  expect(await threadsFrom("tides")).toEqual([tides, garden].sort());
  await putMeta("lastSent", { at: Date.now(), source: "claude", event: (await keysOf("clinic3"))[0] });
  expect((await currentPlace()).thread).not.toBe(clinic);
});

test("within one chat, its thread has the state of that chat alone", async () => {
  await say("later", ["We'll go with Gnuplot for the tide curves.", "Gnuplot draws them well."]);
  await moveEvents(await keysOf("later1", "later2"), tides);
  const decided = async (level) => read("current-thread/state.md", await seenFrom("later", level));
  expect(await decided("thread")).toMatch(/Gnuplot.*Postgres/s);
  expect(await decided("chat")).toContain("Gnuplot");
  expect(await decided("chat")).not.toContain("Postgres");
});

test("an event that is not placed yet is in no scope, since it may be private", async () => {
  await intake([page([live("A new remark", Date.now())], { source: "claude", container: "fresh" })]);
  expect(await read("events.jsonl")).toContain("A new remark");
  expect(await read("events.jsonl", await seenFrom("fresh", "everything"))).not.toContain("A new remark");
});

test("a binary object with no event is seen only by the reader that it is lent to", async () => {
  await db.objects.put({ id: "lent", name: "Tide.md", at: 1, data: new Blob(["Tides rise."]) });
  const idsIn = async (scope) => (await recordsIn({ reader: "model", ...scope }).objects()).map(({ id }) => id);
  expect(await idsIn({ level: "everything" })).toEqual([]);
  expect(await idsIn({ level: "chat", objects: ["lent"] })).toEqual(["lent"]);
  expect(await idsIn({ level: "none", objects: ["lent"] })).toEqual([]);
});

test("in a scope too wide to index at once, search still finds only what is in it", async () => {
  const [{ key: _, ...event }, placement] = [
    await db.events.get((await keysOf("tides1"))[0]),
    await db.placements.where({ thread: tides }).first(),
  ];
  const keys = Array.from({ length: 1100 }, (_, index) => 5000 + index);
  await db.events.bulkAdd(keys.map((key) => ({ ...event, key, id: `filler${key}`, text: "Filler" })));
  await db.placements.bulkAdd(keys.map((key) => ({ ...placement, event: key })));
  await setPrivate(clinic, true);
  const records = await seenFrom("garden", "everything");
  expect(await records.search(new EventIndex(), "Zolpidem", 5)).toEqual([]);
  expect((await records.search(new EventIndex(), "larch Zolpidem", 5)).map((hit) => hit.event).sort()).toEqual(
    (await keysOf("garden3", "garden4")).sort(),
  );
});

test.each(Object.keys(PACKET_BUDGETS))(
  "a %s packet tells an AI with access how to ask, within its size",
  async (size) => {
    const chat = await placeOfChat("chatgpt", ["local:2"]);
    expect((await packetFor(tides, size, chat)).text).toBe((await packetFor(tides, size)).text);
    await grant("threads", [tides], "thread");
    const { text } = await packetFor(tides, size, chat);
    expect(text).toMatch(/Postgres.*“# baton”/s);
    expect(text.length).toBeLessThanOrEqual(PACKET_BUDGETS[size]);
    expect((await packetFor(tides, size)).text).not.toContain("# baton");
  },
);
