import { beforeEach, expect, test } from "vitest";
import { sortingLeft } from "@/entrypoints/sidepanel/imports/sorting-left";
import { catchUpCrystals, settleCrystals } from "@/lib/crystals/pipeline";
import { queue } from "@/lib/crystals/queue";
import { confirmCrystal } from "@/lib/crystals/review";
import { db, putMeta } from "@/lib/store/database";
import { planForgetting } from "@/lib/store/forgetting/plan";
import { beginForgetting, STEP_EVENTS } from "@/lib/store/forgetting/steps";
import { STAGES } from "@/lib/store/formation";
import { intake } from "@/lib/store/intake/intake";
import { isSortingPaused, pauseSorting, resumeSorting } from "@/lib/store/sorting-pause";
import { finishForgetting, forget } from "@/lib/threads/forget";
import { importFile } from "@/lib/threads/import/import-file";
import { catchUp, isBehind } from "@/lib/threads/pipeline";
import { readAll } from "@/lib/threads/reading/reader";
import { turnOn } from "@/lib/threads/reading/setup";
import { Sysfs } from "@/lib/vfs/sysfs";
import { emptyStore, everythingStored, fileOf, live, page } from "../../support/log";
import { POST, stored, THREE, TIP, take, VIDEO } from "../crystals/sourdough";

/** As the background does. */
const workThroughQueue = () => catchUp().then(catchUpCrystals);

beforeEach(async () => {
  await emptyStore();
  await settleCrystals();
});

async function importPaused() {
  await importFile(fileOf(THREE));
  await pauseSorting();
}

test("paused history waits while a new chat gets its packet, and is sorted on resuming", async () => {
  await importPaused();
  await intake([page([live("We'll go with DuckDB for the export.", Date.now())])]);
  await workThroughQueue();
  const [thread, ...others] = await db.threads.toCollection().primaryKeys();
  expect([others, await db.jobs.count()]).toEqual([[], 3]);
  expect(await new Sysfs().read(`/sys/fs/baton/threads/${thread}/packet.md`)).toContain("DuckDB");

  await resumeSorting();
  await workThroughQueue();
  expect([await isBehind(), await db.crystals.count()]).toEqual([false, 1]);
});

test("a pause holds crystals too", async () => {
  await importFile(fileOf(THREE));
  await catchUp();
  await pauseSorting();
  await workThroughQueue();
  expect(await db.memories.count()).toBe(0);
});

test("waiting until all is sorted ends a pause, also one that comes meanwhile", async () => {
  await importPaused();
  await Promise.all([settleCrystals(), resumeSorting().then(pauseSorting)]);
  expect([await isSortingPaused(), await isBehind(), await db.crystals.count()]).toEqual([false, false, 1]);
});

test("the language model is asked nothing during a pause, and its pass ends", async () => {
  await importPaused();
  await turnOn({ api: "openai", address: "https://models.example/v1", model: "small" }, 200_000, "");
  await expect(readAll(() => Promise.reject(new Error("The model was opened.")))).resolves.toBeUndefined();
});

test("a forgotten source leaves a crystal's title even during a pause", async () => {
  const [{ id, title }] = await take(TIP, { ...VIDEO, title: "Feeding Zebulon the sourdough starter" }, POST);
  expect(title).toContain("Zebulon");
  await confirmCrystal(id);
  await pauseSorting();
  await forget({ kind: "container", container: (await stored("video")).container });
  await workThroughQueue();
  expect(await everythingStored()).not.toMatch(/zebulon/i);
  expect(await isSortingPaused()).toBe(true);
});

test("a rebuild ends a pause, which would leave no thread", async () => {
  await take(...THREE);
  await pauseSorting();
  await putMeta("derivedVersion", 0);
  await workThroughQueue();
  expect([await isSortingPaused(), await db.placements.count()]).toEqual([false, 3]);
});

async function forgetLong(target) {
  const [first, ...rest] = await planForgetting(target);
  // Keys of events that are not there make the plan a long one.
  const filler = Array.from({ length: STEP_EVENTS }, (_, at) => 1000 + at);
  await beginForgetting([{ ...first, events: [...first.events, ...filler] }, ...rest]);
  await finishForgetting();
  await workThroughQueue();
}

test("a long Forget during a pause does not leave the rest of a thread without one", async () => {
  await intake([page(["We'll go with DuckDB for the export.", "Good.", "My passport ends 4417"])]);
  await workThroughQueue();
  await importPaused();
  await forgetLong({ kind: "event", event: 3 });
  const { thread } = (await db.placements.get(1)) ?? {};
  expect(await new Sysfs().read(`/sys/fs/baton/threads/${thread}/packet.md`)).toContain("DuckDB");
});

test("a long Forget that takes its threads whole keeps the pause", async () => {
  await intake([page(["My passport ends 4417"])]);
  await workThroughQueue();
  await importPaused();
  await forgetLong({ kind: "event", event: 1 });
  expect([await isSortingPaused(), await db.jobs.count()]).toEqual([true, 3]);
});

test("the notice counts the earliest step that has much left", async () => {
  const many = (count) => Array.from({ length: count }, (_, at) => at);
  await queue(STAGES.survey, ["thread"]);
  expect(await sortingLeft()).toBeUndefined();
  await queue(STAGES.form, many(70));
  expect(await sortingLeft()).toEqual({ step: 3, left: 70 });
  await queue(STAGES.distil, many(60));
  expect(await sortingLeft()).toEqual({ step: 2, left: 60 });
});
