import { afterEach, expect, test, vi } from "vitest";
import { db, putMeta, write } from "@/lib/store/database";
import { loadSet } from "@/lib/threads/assignment/load-set";
import { renameThread, setPrivate } from "@/lib/threads/corrections/correct-thread";
import { toVector } from "@/lib/threads/embedder/vectors";
import { importFile } from "@/lib/threads/import/import-file";
import { findThread } from "@/lib/threads/lookup";
import { DERIVED_VERSION, settle } from "@/lib/threads/pipeline";
import { joinSameWork } from "@/lib/threads/review/join";
import { tell } from "./story.js";

afterEach(() => vi.useRealTimers());

const chat = (container, hours, ...texts) =>
  texts.map((text, at) => [container, at % 2 ? "assistant" : "user", text, { hours: at ? 0 : hours }]);
const REGISTERS = chat(
  "a",
  0,
  "I want to digitise the parish registers.",
  "Photograph each baptism page flat.",
  "The binding is tight.",
  "Use a cradle.",
);
const LOAF = chat("b", 5, "My sourdough loaf is dense.", "Proof it longer.", "The crust is pale.", "Bake it hotter.");

/** Stands in for the model: events with the same number point the same way. */
async function mean(directions) {
  const events = await db.events.toArray();
  await write(async () => {
    for (const { key, container, id } of events) {
      const direction = directions[Number(id.slice(1))];
      const vector = toVector(Array.from({ length: 64 }, (_, at) => Number(Math.floor(at / 16) === direction)));
      if (direction !== undefined) await db.meanings.put({ event: key, container, vector, sentences: new Map() });
    }
    await db.threads.toCollection().modify({ staleIn: 1 });
  });
  await settle();
  const placements = await db.placements.bulkGet(events.map(({ key }) => key));
  const threads = [...new Set(placements.map(({ thread }) => thread))];
  return { groups: placements.map(({ thread }) => threads.indexOf(thread)), placements };
}

const LEDGERS = chat("c", 5, "Vicar's ledgers: which camera?", "Any mirrorless will do.");

test("a chat in other words joins its work by meaning, says so, and its id still leads there", async () => {
  const before = await tell(...REGISTERS, ...LOAF, ...LEDGERS);
  expect(before.groups).toEqual([0, 0, 0, 0, 1, 1, 1, 1, 2, 2]);
  const { groups, placements } = await mean([0, 0, 0, 0, 1, 1, 1, 1, 0, 0]);
  expect(groups).toEqual([0, 0, 0, 0, 1, 1, 1, 1, 0, 0]);
  expect(placements[8].reason).toBe("meaning");
  expect((await findThread(before.threads[8])).id).toBe(before.threads[0]);
});

test("with the model on, a thread is not joined until all its events have meanings", async () => {
  await tell(...REGISTERS, ...LOAF, ...LEDGERS);
  await putMeta("embedderStatus", { stage: "on" });
  expect((await mean([0, 0, 0, 0, 1, 1, 1, 1, 0])).groups.at(-1)).toBe(2);
});

test.each(["isPrivate", "isFixed"])("threads that the user has marked %s are left apart", async (mark) => {
  const { threads } = await tell(...REGISTERS, ...LOAF, ...LEDGERS);
  if (mark === "isPrivate") await setPrivate(threads[8], true);
  else for (const at of [0, 8]) await renameThread(threads[at], `Work ${at}`);
  expect((await mean([0, 0, 0, 0, 1, 1, 1, 1, 0, 0])).groups.at(-1)).toBe(2);
});

test("a thread begun today needs more evidence than one that has stayed small", async () => {
  const { threads } = await tell(...REGISTERS, ...LEDGERS);
  const worth = new Proxy({}, { get: (_, sign) => (sign === "bias" ? 2 : 0) });
  const leftOn = async (day) => {
    const set = await loadSet(threads);
    vi.useFakeTimers({ toFake: ["Date"], now: Date.UTC(2026, 4, day, 20) });
    joinSameWork(set, threads, { words: worth, meaning: worth });
    return set.threads.size;
  };
  expect([await leftOn(4), await leftOn(14)]).toEqual([2, 1]);
});

test("turns of a chat that drifted without saying so move to the work that they are about", async () => {
  const drifted = chat("b", 3, "And the steam tray?", "Keep it.", "Good.", "Yes.");
  const more = chat("a", 3, "Does ink fade in daylight?", "Slowly.", "How slowly?", "Over years.");
  const story = [...REGISTERS, ...LOAF, ...more.map(([, ...rest]) => ["b", ...rest]), ...drifted];
  expect((await tell(...story)).groups.slice(4)).toEqual(Array(12).fill(1));
  const { groups, placements } = await mean([0, 0, 0, 0, 1, 1, 1, 1, 0, 0, 0, 0, 1, 1, 1, 1]);
  expect(groups).toEqual([0, 0, 0, 0, 1, 1, 1, 1, 0, 0, 0, 0, 1, 1, 1, 1]);
  expect(placements[8].reason).toBe("meaning");
  expect(await db.threads.filter(({ isFixed }) => isFixed).count()).toBe(0);
});

test("a note that only came next is set aside once its meaning is known, and stays aside", async () => {
  const story = [...REGISTERS, ["n", "user", "dentist on Friday", { kind: "note", source: "note" }]];
  expect((await tell(...story)).groups.at(-1)).toBe(0);
  expect((await mean([0, 0, 0, 0, 2])).groups).toEqual([0, 0, 0, 0, 1]);
  expect((await mean([0, 0, 0, 0, 2])).groups).toEqual([0, 0, 0, 0, 1]);
});

test("a thread that the second look made keeps its id through a rebuild", async () => {
  await tell(
    ...LEDGERS,
    ...LOAF,
    ...REGISTERS.map(([container, actor, text]) => [container, actor, text, { hours: 3 }]),
  );
  const { groups, placements } = await mean([0, 0, 1, 1, 1, 1, 0, 0, 0, 0]);
  expect(groups.at(-1)).toBe(0);
  await putMeta("derivedVersion", DERIVED_VERSION - 1);
  await settle();
  expect((await db.placements.toArray()).map(({ thread }) => thread)).toEqual(placements.map(({ thread }) => thread));
});

test("recent threads get another look the next day, with no new event", async () => {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.UTC(2026, 4, 5) });
  const { threads } = await tell(...REGISTERS, ...LEDGERS);
  await db.threads.toCollection().modify({ vector: toVector(Array(64).fill(1)) });
  await settle();
  expect(await db.threads.count()).toBe(2);
  vi.setSystemTime(Date.UTC(2026, 4, 20));
  await settle();
  expect((await findThread(threads.at(-1))).id).toBe(threads[0]);
});

test("what is said next in a private chat stays private, whatever it sounds like", async () => {
  const { threads } = await tell(...LOAF, ...REGISTERS);
  await setPrivate(threads[0], true);
  const text = "Unrelated: I want to digitise the parish registers.";
  const event = { id: "more", at: "2026-05-06T09:00:00Z", source: "claude", kind: "message", actor: "user" };
  await importFile(new File([JSON.stringify({ ...event, container: "b", text })], "more.jsonl"));
  await settle();
  expect((await db.placements.toCollection().last()).thread).toBe(threads[0]);
});
