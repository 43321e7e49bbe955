import { afterEach, expect, test, vi } from "vitest";
import { keepArticle } from "@/lib/ask/wikipedia/articles";
import { confirmCrystal, editCrystal } from "@/lib/crystals/review";
import { MAX_TEXT_LENGTH } from "@/lib/events/event";
import { grant, readGrants } from "@/lib/store/access";
import { changeDataSettings } from "@/lib/store/data-settings";
import { db } from "@/lib/store/database";
import { intake } from "@/lib/store/intake/intake";
import { backup } from "@/lib/threads/backup";
import { applyRetention, forget } from "@/lib/threads/forget";
import { importFile } from "@/lib/threads/import/import-file";
import { settle } from "@/lib/threads/pipeline";
import { emptyStore, exported, live, MARCH, page, texts } from "../../support/log";
import { THREE, take } from "../crystals/sourdough";
import { edited, filesIn, HOUR } from "./histories";

afterEach(() => vi.restoreAllMocks());

const TALK = ["Plan the Kyoto trip", "Take the early train", "And hotels?", "Try Gion"];
const setDay = (day) => vi.spyOn(Date, "now").mockReturnValue(MARCH + day * 24 * HOUR);
const logged = async () => texts(await db.events.toArray());

async function begin(...observations) {
  await emptyStore();
  await intake(observations);
}

async function expireOn(day) {
  setDay(day);
  await changeDataSettings({ keepsDays: 30 });
  await applyRetention();
}

test("what expired on one machine is not deleted on another by its backup", async () => {
  await begin(exported(TALK));
  await expireOn(40);
  const file = await backup();
  await begin(exported(TALK));
  await importFile(file);
  await forget({ kind: "elsewhere" });
  expect(await logged()).toEqual(TALK);
});

test("what expired stays out until the limit is lifted, and what was forgotten stays out for good", async () => {
  await begin(exported(TALK));
  const file = await backup();
  await forget({ kind: "event", event: 3 });
  await expireOn(40);
  await importFile(file);
  expect(await logged()).toEqual([]);
  await changeDataSettings({ keepsDays: undefined });
  await importFile(file);
  expect(await logged()).toEqual(TALK.slice(0, 2));
});

test("a clock that is years ahead for a while expires nothing", async () => {
  await begin(exported(TALK));
  for (const day of [1, 3650, 2]) await expireOn(day);
  expect(await logged()).toEqual(TALK);
  for (const day of [40, 41]) await expireOn(day);
  expect(await logged()).toEqual([]);
});

test("undated messages just met in an old chat do not expire with it", async () => {
  await begin(exported(TALK.slice(0, 2)));
  setDay(40);
  await intake([page(TALK)]);
  await expireOn(40);
  expect(await logged()).toEqual(TALK.slice(2));
});

test.each(["event", "container"])("forgetting by %s there deletes nothing said here after the backup", async (kind) => {
  const first = [live("Please continue with the next step", MARCH), live("One", MARCH + 1)];
  setDay(1);
  await begin(page(first));
  await forget({ kind, event: 1, container: (await db.events.get(1)).container });
  const file = await backup();
  const later = [live(first[0].text, MARCH + 48 * HOUR), live("Two", MARCH + 49 * HOUR)];
  setDay(3);
  await begin(page([...first, ...later]));
  expect((await importFile(file)).forgottenElsewhere).toBe(2);
  await forget({ kind: "elsewhere" });
  expect(await logged()).toEqual(texts(later));
});

test("a crystal's edit outlives a later confirmation on another machine", async () => {
  await emptyStore();
  const [there] = await take(...THREE);
  await confirmCrystal(there.id);
  const file = await backup();
  await emptyStore();
  const [{ id, body }] = await take(...THREE);
  await editCrystal(id, { body: `${body}\n\nMine lives on the fridge.` });
  await db.crystals.update(id, { reviewedAt: 1 });
  await importFile(file);
  expect(await db.crystals.toArray()).toMatchObject([{ body: expect.stringContaining("on the fridge") }]);
});

test("a thread closed to AI there is closed here, where it has another id", async () => {
  const threadOfTalk = async () => {
    await settle();
    return (await db.placements.toCollection().last()).thread;
  };
  await begin(exported(TALK));
  const there = await threadOfTalk();
  await grant("threads", [there], "none");
  const file = await backup();
  await begin(page(["Bake bread"], { container: "bread" }), exported(TALK.slice(0, 2)));
  const here = await threadOfTalk();
  await importFile(file);
  expect([here === there, await threadOfTalk(), (await readGrants()).threads[here]]).toEqual([false, here, "none"]);
});

test("an article that Ask fetched is in no backup, and is forgotten with everything", async () => {
  await begin(exported(TALK));
  await keepArticle({ title: "Insomnia", url: "https://en.wikipedia.org/wiki/Insomnia", text: "Insomnia is…" });
  expect(JSON.stringify(await filesIn(await backup()))).not.toContain("Insomnia");
  await forget({ kind: "everything" });
  expect(await db.objects.count()).toBe(0);
});

test("a backup with a file that a later Baton added is restored", async () => {
  await begin(exported(TALK));
  const file = await edited(await backup(), "baton-backup.json", (text) => text.replace('"rows": {', '$&"labels": 2,'));
  await emptyStore();
  await importFile(file);
  expect(await logged()).toEqual(TALK);
});

test("the longest text, odd ids and many aliases of forgotten threads are restored", async () => {
  const odd = ["__proto__", '"]\\\n\u2028', "\ud800", ""];
  const long = exported(['"\u0001 \n'.repeat(MAX_TEXT_LENGTH / 4)]);
  await begin(long, ...odd.map((id) => exported([{ id, text: `\ufeff${id}\0` }], { container: id })));
  await intake(["_notes", "-x", "メモ", "a".repeat(200)].map((source) => exported(TALK.slice(0, 1), { source })));
  await db.jobs.update(2, { formerThread: "kept" });
  const stale = Array.from({ length: 190 }, (_, at) => ({ id: `a${at}`, thread: "gone" }));
  await db.threadAliases.bulkAdd([...stale, { id: "z", thread: "kept" }]);
  const [file, before] = [await backup(), await db.events.toArray()];
  await emptyStore();
  await importFile(file);
  expect(await db.events.toArray()).toEqual(before);
  expect(await db.threadAliases.toArray()).toEqual([{ id: "z", thread: "kept" }]);
});
