import { beforeEach, expect, test } from "vitest";
import * as z from "@/lib/events/zod";
import { correctionWith } from "@/lib/store/corrections";
import { db } from "@/lib/store/database";
import { intake } from "@/lib/store/intake/intake";
import {
  mergeThreads,
  moveEvents,
  renameThread,
  setFinished,
  setPrivate,
  splitThread,
} from "@/lib/threads/corrections/correct-thread";
import { undo } from "@/lib/threads/corrections/record";
import { activeThreads } from "@/lib/threads/lookup";
import { settle } from "@/lib/threads/pipeline";
import { threadsStanding } from "@/lib/threads/standing";
import { emptyStore, listing, live, MARCH, NOW, page } from "../../support/log";
import {
  CHATS,
  forget,
  HOUR,
  keysOf,
  metadataOf,
  placementOf,
  rebuild,
  say,
  setDesk,
  snapshot,
  textsIn,
  threadOf,
} from "./desk";

let tides, garden, clinic;
beforeEach(async () => {
  ({ tides, garden, clinic } = await setDesk());
});

const active = async () => (await activeThreads()).map((thread) => thread.id);

test("a name outlasts new messages and a rebuild, and an empty one hands the choice back", async () => {
  await renameThread(tides, "  Harbour\nexport ");
  await say("tides", ["Next I'll profile the export."], { from: 5 });
  await rebuild();
  expect(await metadataOf(tides)).toMatchObject({ id: tides, title: "Harbour export", events: 5, corrected: true });
  await renameThread(tides, "");
  expect((await metadataOf(tides)).title).toBe("About the tides");
});

test("a merged thread has both states, and the old id still leads to it", async () => {
  await mergeThreads(garden, tides);
  await say("garden", ["How deep should the soil be?"], { from: 5 });
  await rebuild();
  expect(await metadataOf(garden)).toMatchObject({ id: tides, events: 9 });
  expect((await textsIn(tides, "decided")).join()).toMatch(/larch.*Postgres/);
});

test("a merge keeps privacy and the user's name, and is finished only if both were", async () => {
  await setPrivate(clinic, true);
  await renameThread(clinic, "Sleep");
  await setFinished(garden, true);
  await mergeThreads(clinic, garden);
  expect(await metadataOf(garden)).toMatchObject({ title: "Sleep", private: true, finished: false });
  await setFinished(garden, true);
  await setFinished(tides, true);
  await renameThread(tides, "Harbour");
  await mergeThreads(garden, tides);
  expect(await metadataOf(clinic)).toMatchObject({ id: tides, title: "Harbour", private: true, finished: true });
});

test("the halves of a split chat stay apart, and the chat goes on in the later one", async () => {
  const { thread: later } = await splitThread(await keysOf("tides3", "tides4"));
  await say("tides", ["Does Postgres need an index on the station readings?", "Yes."], { from: 5 });
  await rebuild();
  const ids = [1, 2, 3, 4, 5, 6].map((place) => `tides${place}`);
  expect(await Promise.all(ids.map(threadOf))).toEqual([tides, tides, later, later, later, later]);
  expect(await textsIn(tides, "decided")).toEqual([]);
  expect(await metadataOf(later)).toMatchObject({ oneOff: false });
});

test("moving a chat's first message leaves the rest of it, and each event keeps its reason", async () => {
  const why = { reason: "subject", shared: ["larch"] };
  await db.placements.update((await keysOf("garden3"))[0], why);
  await moveEvents(await keysOf("tides1"), garden);
  await rebuild();
  expect(await placementOf("tides1")).toMatchObject({ thread: garden, reason: "moved" });
  expect(await placementOf("tides2")).toMatchObject({ thread: tides, reason: "chat" });
  expect(await placementOf("garden1")).toMatchObject({ thread: garden, reason: "first" });
  expect(await placementOf("garden3")).toMatchObject(why);
});

test("undoing a merge or a split sends later messages after their chats", async () => {
  const merged = await mergeThreads(garden, tides);
  await say("garden", ["How deep should the soil be?"], { from: 5 });
  await undo(merged);
  expect([await threadOf("garden1"), await threadOf("garden5")]).toEqual([garden, garden]);

  const split = await splitThread(await keysOf("tides3", "tides4"));
  await say("tides", ["Does it need an index?"], { from: 5 });
  await undo(split);
  expect(await threadOf("tides5")).toBe(tides);
  expect(await db.threads.get(split.thread)).toBeUndefined();
});

test("a finished thread wakes when the user acts in it, but not for old history or others' words", async () => {
  await setFinished(garden, true);
  await say("garden", ["And the screws?", "Stainless."], { from: 5, at: MARCH + 11 * HOUR });
  await say("garden", ["Nice beds."], { from: 7, actor: "other" });
  await rebuild();
  expect(await metadataOf(garden)).toMatchObject({ finished: true, events: 7 });
  expect(await active()).not.toContain(garden);
  await say("garden", ["One plank has split."], { from: 8 });
  expect(await active()).toContain(garden);
});

test("threads go dormant a fortnight behind the latest work, and wake by themselves", async () => {
  expect(await active()).toEqual([clinic, garden, tides]);
  await say("garden", ["How deep should the soil be?"], { from: 5, at: MARCH + 15 * 24 * HOUR });
  expect(await active()).toEqual([garden]);
  expect((await metadataOf(tides)).dormant).toBe(true);
  expect((await threadsStanding("dormant", 9)).map((thread) => thread.id)).toEqual([clinic, tides]);
  await say("tides", ["Is the export done?"], { from: 5, at: MARCH + 16 * 24 * HOUR });
  expect(await active()).toEqual([tides, garden]);
});

test("marks outlast forgetting the events that they were made on, and go with the thread's last event", async () => {
  await setPrivate(clinic, true);
  await say("pharmacy", CHATS.clinic, { at: MARCH + 11 * HOUR });
  expect(await threadOf("pharmacy1")).toBe(clinic);
  await forget("clinic");
  await rebuild();
  expect(await metadataOf(await threadOf("pharmacy1"))).toMatchObject({ id: clinic, private: true });
  await forget("pharmacy");
  expect(await db.corrections.count()).toBe(0);
});

test("a chat that was stored twice keeps its marks when the two are joined", async () => {
  await emptyStore();
  const [prompt, reply] = CHATS.clinic;
  await intake([page([live(prompt, NOW), live(reply, NOW + 1)], { container: "new", isProvisional: true })], NOW);
  await intake([page(["Thanks.", "Sleep well."], { container: "lasting", from: 2 })], NOW + 2);
  await settle();
  const { thread } = (await listing()).find((event) => event.text === prompt);
  await setPrivate(thread, true);
  await intake([page([prompt, reply, "Thanks.", "Sleep well."], { container: "lasting" })], NOW + 3);
  await settle();
  expect(await db.containers.count()).toBe(1);
  expect((await listing()).find((event) => event.text === prompt).thread).toBe(thread);
  expect((await metadataOf(thread)).private).toBe(true);
});

test("what can't be done is refused with its cause, and changes nothing", async () => {
  const renamed = await renameThread(tides, "Harbour");
  await mergeThreads(tides, clinic);
  const before = await snapshot();
  await expect(undo(renamed)).rejects.toThrow(/later correction/);
  await expect(mergeThreads(tides, clinic)).rejects.toThrow(/same thread/);
  await expect(mergeThreads(garden, "nowhere")).rejects.toThrow(/thread is no longer here/);
  await expect(renameThread(garden, "long ".repeat(30))).rejects.toThrow(/at most 100/);
  await expect(splitThread([])).rejects.toThrow(/at least one/);
  await expect(splitThread(await keysOf("garden1", "tides1"))).rejects.toThrow(/one thread/);
  await expect(splitThread(await keysOf("garden1", "garden2", "garden3", "garden4"))).rejects.toThrow(
    /leave something/,
  );
  expect(await snapshot()).toEqual(before);
});

test("corrections can be written as JSON with the events' own ids, and read back", async () => {
  await setFinished(garden, true);
  await mergeThreads(garden, tides);
  const ids = new Map((await db.events.toArray()).map((event) => [event.key, event.id]));
  const rows = (await db.corrections.toArray()).map(({ serial: _, ...row }) => ({
    ...row,
    events: row.events.map((key) => ids.get(key)),
  }));
  const Portable = z.array(correctionWith(z.string()));
  expect(Portable.parse(JSON.parse(JSON.stringify(rows)))).toEqual(rows);
  expect(() => Portable.parse([{ ...rows[0], thread: "../elsewhere" }])).toThrow();
});
