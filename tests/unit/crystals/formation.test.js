import { readFileSync } from "node:fs";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { areCrystalsBehind, catchUpCrystals } from "@/lib/crystals/pipeline";
import { confirmCrystal, dismissCrystal } from "@/lib/crystals/review";
import { FORMATION_VERSION } from "@/lib/crystals/upkeep";
import { wrap } from "@/lib/events/envelope";
import { idOf, MODEL } from "@/lib/models/embedding/catalogue";
import { passagesOf } from "@/lib/store/citations";
import { db, putMeta } from "@/lib/store/database";
import { removeSample } from "@/lib/store/forgetting/steps";
import { setPrivate, splitThread } from "@/lib/threads/corrections/correct-thread";
import { MEANING_VERSION } from "@/lib/threads/embedder/meaning";
import { importFile } from "@/lib/threads/import/import-file";
import { importSample } from "@/lib/threads/import/sample";
import { settle } from "@/lib/threads/pipeline";
import { forgetContainer } from "../../support/forget";
import { emptyStore, everythingStored, fileOf } from "../../support/log";
import { article, FOURTH, idsOf, OBJECTION, POST, reply, stored, THREE, TIP, take, threadOf, VIDEO } from "./sourdough";

beforeEach(emptyStore);
afterEach(() => vi.restoreAllMocks());

test("a tip, a video a week later and an article a month later make one cited crystal", async () => {
  expect(await take(TIP, VIDEO)).toEqual([]);
  const [crystal, ...more] = await take(POST);
  expect(more).toEqual([]);
  expect(crystal).toMatchObject({ title: "Feeding a sourdough starter", status: "unreviewed", doubts: [] });
  expect(await idsOf(crystal)).toEqual(["post", "tip", "video"]);
  expect(crystal.sources.every(({ adds }) => adds)).toBe(true);
  expect(crystal.body).toMatch(/## What an AI suggested\n\n- Feed the sourdough starter with rye flour/);
  expect(crystal.body).not.toContain("What you decided");
  const lines = passagesOf(crystal.body).filter(({ text }) => text.startsWith("- "));
  expect(lines.every(({ cites }) => cites.length)).toBe(true);
  expect(await areCrystalsBehind()).toBe(false);
});

test("three messages of one chat are one source", async () => {
  expect(await take(...THREE.map(({ text }, day) => reply(day, `m${day}`, text, { container: "one" })))).toEqual([]);
});

test("a near-copy is no further source", async () => {
  expect(await take(TIP, VIDEO, article(9, "copy", `${TIP.text.replace("because", "as")} Happy baking.`))).toEqual([]);
});

test("an AI's echo of a packet is no further source", async () => {
  const packet = wrap("abcd1234", "Goal:\n- Bake bread");
  const prompt = reply(9, "prompt", `${packet}\n\ngo on`, { actor: "user", container: "echo" });
  const echo =
    "Your sourdough starter wants rye flour whenever acetone signals hungry yeast, and a rubber band on the jar reveals its peak volume each morning.";
  expect(await take(TIP, VIDEO, prompt, reply(9.01, "echo", echo))).toEqual([]);
});

test("only the user's own decision is shown as one", async () => {
  const text = "I've decided to feed the sourdough starter rye flour in a glass jar.";
  const [{ body }] = await take(TIP, reply(0.01, "mine", text, { actor: "user", container: "tip" }), VIDEO, POST);
  expect(body).toContain(`## What you decided\n\n- ${text} [1]`);
  const decisions = await db.memories.filter(({ stance }) => stance === "decision").toArray();
  expect(decisions).toMatchObject([{ text, by: "user" }]);
});

test("a disagreement within one import is shown as one, and the crystal is not stale", async () => {
  const [crystal] = await take(...THREE, OBJECTION);
  expect(crystal.body).toMatch(/## Where sources disagree\n\n.*6 hours.*\n.*12 hours/);
  expect(crystal.doubts).toEqual([]);
});

test("a thread that is made private leaves every shared edge and crystal, and comes back when it no longer is", async () => {
  await take(...THREE);
  const { key } = await stored("post");
  if ((await db.threads.get(await threadOf("post"))).events > 1) await splitThread([key]);
  await take();
  await setPrivate(await threadOf("post"), true);
  expect(await take()).toEqual([]);
  const own = await db.memories.where({ event: key }).primaryKeys();
  expect(await db.edges.filter(({ from, to }) => own.includes(from) || own.includes(to)).count()).toBe(0);
  await setPrivate(await threadOf("post"), false);
  expect(await take()).toHaveLength(1);
});

test("what is left after Forget forms again at once", async () => {
  await take(...THREE, FOURTH);
  await forgetContainer((await stored("tip")).container);
  const [crystal] = await take();
  expect(await idsOf(crystal)).toEqual(["fourth", "post", "video"]);
  expect(await everythingStored()).not.toMatch(/aceton/i);
});

test.each([
  ["", FORMATION_VERSION],
  [", also if a rebuild comes first", FORMATION_VERSION - 1],
])("a confirmed crystal loses a title that came from a forgotten source%s", async (_, version) => {
  const [{ id }] = await take(TIP, { ...VIDEO, title: "Feeding Zebulon the sourdough starter" }, POST);
  await confirmCrystal(id);
  expect((await db.crystals.get(id)).title).toContain("Zebulon");
  await forgetContainer((await stored("video")).container);
  await putMeta("formationVersion", version);
  await take();
  expect(await everythingStored()).not.toMatch(/zebulon/i);
});

test("a dismissed crystal comes back neither with one more source nor after a rebuild", async () => {
  const [{ id }] = await take(...THREE);
  await dismissCrystal(id);
  await take(FOURTH, OBJECTION);
  await putMeta("formationVersion", FORMATION_VERSION - 1);
  expect(await take()).toMatchObject([{ id, status: "dismissed", doubts: [] }]);
});

test.each([
  ["a confirmed crystal", { status: "confirmed" }],
  ["one that a model wrote", { model: "some-model" }],
])("a rebuild keeps %s, and makes the same memories and edges", async (_, fields) => {
  const [{ id }] = await take(...THREE);
  await db.crystals.update(id, { ...fields, title: "Kept" });
  const before = [await db.crystals.toArray(), await db.memories.toArray(), await db.edges.toArray()];
  await putMeta("formationVersion", FORMATION_VERSION - 1);
  expect([await take(), await db.memories.toArray(), await db.edges.toArray()]).toEqual(before);
});

test("events stored before there were crystals are taken in, by two contexts at once", async () => {
  await importFile(fileOf(THREE));
  await settle();
  await db.crystalJobs.clear();
  await Promise.all([catchUpCrystals(), catchUpCrystals()]);
  expect(await db.crystals.count()).toBe(1);
});

test("a step that fails loses no work", async () => {
  vi.spyOn(db.crystals, "add").mockRejectedValueOnce(new DOMException("The worker died.", "AbortError"));
  await expect(take(...THREE)).rejects.toThrow("The worker died.");
  expect(await take()).toHaveLength(1);
});

test("crystals wait for meanings while the embedding model is on, and memories don't", async () => {
  const status = { stage: "on", model: idOf(MODEL), meaningVersion: MEANING_VERSION, bytes: 1 };
  await putMeta("embedderStatus", status);
  expect(await take(...THREE)).toEqual([]);
  expect(await db.memories.count()).toBeGreaterThan(2);
  await putMeta("embedderStatus", { ...status, stage: "failed" });
  expect(await take()).toHaveLength(1);
});

test("an overdue weekly review finds a cluster that was missed", async () => {
  await take(...THREE);
  await db.crystals.clear();
  expect(await take()).toEqual([]);
  await putMeta("weeklyReview", { at: Date.now() - 20 * 24 * 60 * 60_000 });
  expect(await take()).toHaveLength(1);
});

test.each([
  ["en", "## What you decided"],
  ["ja", "## 決めたこと"],
])("the %s sample week has a crystal, which goes with it", async (language, heading) => {
  await importSample(fileOf(readFileSync(new URL(`../../../assets/sample/${language}.jsonl`, import.meta.url))));
  const crystals = await take();
  expect(crystals.find(({ body }) => body.includes("UUID")).body).toContain(heading);
  await confirmCrystal(crystals[0].id);
  await removeSample();
  expect(await take()).toEqual([]);
  expect(await db.distillations.count()).toBe(0);
});
