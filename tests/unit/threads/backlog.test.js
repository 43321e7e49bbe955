import fc from "fast-check";
import { beforeEach, expect, test } from "vitest";
import { history } from "@/bench/history/history";
import { db, putMeta, readMeta, write } from "@/lib/store/database";
import { deleteRuns, getRuns } from "@/lib/store/key-runs";
import { LANES } from "@/lib/store/rows";
import { HeldKeys, STORED_KEYS } from "@/lib/threads/assignment/key-index";
import { jobsIn, nextStretch, openBacklog } from "@/lib/threads/backlog";
import { importFile } from "@/lib/threads/import/import-file";
import { historyStep, isBehind, settle } from "@/lib/threads/pipeline";
import { emptyStore, fileOf, NOW } from "../../support/log";

const DAY = 86_400_000;
const LINES = history({ events: 90, until: NOW }).map((line, at) => ({
  ...line,
  at: new Date(NOW - (90 - at) * 0.3 * DAY).toJSON(),
  text: line.text.slice(0, 200),
}));

beforeEach(emptyStore);

test("a large backlog is taken in stretches, of which its newest week is the first", async () => {
  const jobs = (count) => Array.from({ length: count }, (_, at) => ({ event: at, lane: LANES.history, at: NOW - at }));
  await db.jobs.bulkPut(jobs(100));
  expect([await openBacklog(), await readMeta("stretch")]).toEqual([STORED_KEYS, undefined]);
  await db.jobs.bulkPut(jobs(2500));
  expect([await openBacklog(), await readMeta("stretch")]).toEqual([expect.any(HeldKeys), { from: NOW - 7 * DAY }]);
  await db.jobs.put({ event: 9999, lane: LANES.history, at: NOW + DAY });
  await write(nextStretch);
  expect(await jobsIn(LANES.history, await readMeta("stretch")).count()).toBe(2500);
});

test("the newest week has its threads and states before anything older is placed, and then all of it has", async () => {
  await importFile(fileOf(LINES));
  await putMeta("stretch", { from: NOW - 7 * DAY });
  while (await readMeta("stretch")) await write(() => historyStep(STORED_KEYS));
  const recent = await db.events.filter(({ at }) => at >= NOW - 7 * DAY).primaryKeys();
  expect(recent).toHaveLength(23);
  expect(await db.placements.toCollection().primaryKeys()).toEqual(recent);
  expect(await db.states.toCollection().primaryKeys()).toEqual(await db.threads.toCollection().primaryKeys());

  await settle();
  const placements = await db.placements.toArray();
  const threads = await db.threads.toArray();
  expect([placements.length, await isBehind(), await readMeta("stretch")]).toEqual([90, false, undefined]);
  for (const { id, events } of threads) expect(placements.filter(({ thread }) => thread === id)).toHaveLength(events);
  expect(threads.reduce((sum, { events }) => sum + events, 0)).toBe(90);
});

test("keys held in memory find the threads that the store finds, after joins too", async () => {
  await importFile(fileOf(LINES.slice(0, 30)));
  await settle();
  const held = await HeldKeys.read();
  const keys = await db.threads.orderBy("keys").keys();
  await importFile(fileOf(LINES));
  while (await write(() => historyStep(held)));
  expect(await db.threadAliases.count()).toBeGreaterThan(0);
  for (const key of new Set([...keys, ...(await db.threads.orderBy("keys").keys())]))
    expect(held.threadsWith(key), key).toEqual(await STORED_KEYS.threadsWith(key));
});

test("reading and deleting by runs of keys touch exactly the rows asked for", () => {
  const keys = fc.array(fc.nat(40), { maxLength: 25 });
  return fc.assert(
    fc.asyncProperty(keys, keys, async (stored, asked) => {
      await db.jobs.clear();
      await db.jobs.bulkPut(stored.map((event) => ({ event, lane: LANES.live, at: 0 })));
      expect(await getRuns(db.jobs, asked)).toEqual(await db.jobs.bulkGet(asked));
      await write(() => deleteRuns(db.jobs, asked));
      const left = [...new Set(stored)].filter((key) => !asked.includes(key)).sort((a, b) => a - b);
      expect(await db.jobs.toCollection().primaryKeys()).toEqual(left);
    }),
    { numRuns: 40 },
  );
});
