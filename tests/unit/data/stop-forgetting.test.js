import { beforeEach, expect, test } from "vitest";
import { changeDataSettings, readDataSettings } from "@/lib/store/data-settings";
import { db, write } from "@/lib/store/database";
import { olderThan, planForgetting } from "@/lib/store/forgetting/plan";
import { readForgetting, stopForgetting } from "@/lib/store/forgetting/progress";
import { beginForgetting, forgetBatch, STEP_EVENTS } from "@/lib/store/forgetting/steps";
import { intake } from "@/lib/store/intake/intake";
import { backup } from "@/lib/threads/backup";
import { applyRetention, finishForgetting } from "@/lib/threads/forget";
import { emptyStore, live, page } from "../../support/log";
import { begin, loggedMarks, markOf, restore, seen, storedMarks } from "./histories";

const CHATS = ["tide table export", "raised garden beds", "insomnia appointment"].map((topic, index) =>
  seen({ index, topic, source: "claude", length: 2 }, "export"),
);
const marksOf = (...chats) => chats.flatMap((chat) => [markOf(chat, 0), markOf(chat, 1)]);

beforeEach(() => begin(CHATS));

/** Keys of events that are not there make the first chat fill a step by itself. */
async function beginLong(target = { kind: "everything" }) {
  const [first, ...rest] = (await planForgetting(target)).sort((a, b) => a.events[0] - b.events[0]);
  const filler = Array.from({ length: STEP_EVENTS - first.events.length }, (_, at) => 1000 + at);
  await beginForgetting([{ ...first, events: [...first.events, ...filler] }, ...rest]);
}

test("a stopped Forget takes what it had marked for good, and leaves the rest whole, in a backup too", async () => {
  await beginLong();
  await write(forgetBatch);
  expect(await readForgetting()).toMatchObject({ isLong: true, canStop: true });
  expect(await stopForgetting()).toEqual({ forgotten: STEP_EVENTS, spared: 4, endedRetention: false });
  await finishForgetting();
  expect([await storedMarks(), await readForgetting()]).toEqual([marksOf(1, 2), undefined]);
  expect(await intake(CHATS)).toEqual({ added: 0, known: 4, withheld: 2 });

  const file = await backup();
  await emptyStore();
  await restore(file);
  expect(await loggedMarks()).toEqual(marksOf(1, 2));
});

test("stopped before its first step, it forgets nothing", async () => {
  await beginLong();
  expect(await stopForgetting()).toMatchObject({ forgotten: 0, spared: STEP_EVENTS + 4 });
  await finishForgetting();
  expect([await loggedMarks(), await db.tombstones.count()]).toEqual([marksOf(0, 1, 2), 0]);
});

test("once all is marked it can't be stopped", async () => {
  await beginLong();
  while ((await readForgetting()).canStop) await write(forgetBatch);
  expect(await stopForgetting()).toBeUndefined();
  await finishForgetting();
  expect(await storedMarks()).toEqual([]);
});

test("a message that is forgotten during a long Forget is not spared with it", async () => {
  await beginLong();
  await intake([page([live("My passport ends 4417", Date.now())])]);
  const { key } = await db.events.toCollection().last();
  await beginForgetting(await planForgetting({ kind: "event", event: key }));
  await write(forgetBatch);
  await stopForgetting();
  await finishForgetting();
  expect([await db.events.get(key), await loggedMarks()]).toEqual([undefined, marksOf(1, 2)]);
});

test("stopping an expiry turns the limit off, so that the rest stays and what went can be imported again", async () => {
  await changeDataSettings({ keepsDays: 30 });
  await beginLong(olderThan(0, Number.MAX_SAFE_INTEGER));
  await write(forgetBatch);
  expect(await stopForgetting()).toMatchObject({ spared: 4, endedRetention: true });
  await finishForgetting();
  await applyRetention();
  expect([(await readDataSettings()).keepsDays, await loggedMarks()]).toEqual([undefined, marksOf(1, 2)]);
  expect((await intake(CHATS)).added).toBe(2);
});
