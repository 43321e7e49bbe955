import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { bearingOn } from "@/lib/crystals/bearing";
import { retype } from "@/lib/crystals/model/offer";
import { areCrystalsBehind } from "@/lib/crystals/pipeline";
import { confirmCrystal, editCrystal } from "@/lib/crystals/review";
import { db, putMeta, write } from "@/lib/store/database";
import { packProfile } from "@/lib/store/profiles";
import { Sysfs } from "@/lib/vfs/sysfs";
import { forgetContainer } from "../../support/forget";
import { emptyStore, everythingStored } from "../../support/log";
import { article, idsOf, POST, reply, stored, THREE, TIP, take, threadOf, VIDEO } from "./sourdough";

beforeEach(emptyStore);
afterEach(() => vi.restoreAllMocks());

test("sources meet by their subject, though each has rarer words of its own", async () => {
  const said = [
    "Shin splints usually come from raising your mileage too quickly. Increase your weekly running distance by no more than 10 percent, and ice the shins for 15 minutes after a run.",
    "Worn-out shoes are a common cause of shin splints, so replace running shoes every 600 km. A stability shoe helps if you overpronate.",
    "Calf raises and toe walks strengthen the muscles that protect against shin splints. A higher running cadence of about 170 steps a minute reduces the load on the tibia.",
  ];
  const [crystal] = await take(
    reply(0, "a", said[0], { source: "gemini" }),
    reply(12, "b", said[1]),
    article(33, "c", said[2], { title: "Fix shin splints for good" }),
  );
  expect(await idsOf(crystal)).toEqual(["a", "b", "c"]);
});

test.each([
  ["Here's what Claude wrote:", false],
  ["From my baker's email:", false],
  ["友人からの返信：", false],
  ["Here's what I wrote in my diary:", true],
])("what follows “%s” is the user's own: %s", async (leadIn, isOwn) => {
  const text = `${leadIn}\n\nI've decided to feed the sourdough starter rye flour in a glass jar.`;
  const [{ body }] = await take(TIP, reply(0.01, "pasted", text, { actor: "user", container: "tip" }), VIDEO, POST);
  expect(body.includes("## What you")).toBe(isOwn);
});

test.each([
  ["has words after its citations", (body) => body.replace(/\]$/gm, "] (checked)").replace("visible", "seen")],
  ["has no citations", (body) => body.replace(/ \[\d\]$/gm, "")],
])("an edited text that %s loses the words of a forgotten source", async (_, edit) => {
  const [{ id, body }] = await take(TIP, { ...VIDEO, text: VIDEO.text.replace("rubber", "rubber [red]") }, POST);
  await editCrystal(id, { body: edit(body) });
  await forgetContainer((await stored("video")).container);
  const [left] = await take();
  expect(await everythingStored()).not.toContain("rubber");
  expect(left.body).toContain("Chlorine");
  expect(left.body).not.toContain("[3]");
});

test("a page's title is only text in a crystal's Markdown", async () => {
  const [{ id }] = await take(TIP, { ...VIDEO, title: "Feeding a sourdough starter ![a](/x) <img src=x>" }, POST);
  expect(await new Sysfs().read(`/sys/fs/baton/crystals/${id}/crystal.md`)).not.toMatch(/!\[|[^\\]<img/);
});

test("a crystal of the sample stays out of the packets of the user's own threads", async () => {
  await confirmCrystal((await take(...THREE))[0].id);
  const home = await db.threads.get(await threadOf("tip"));
  const terms = new Map(["feed", "sourdough", "starter"].map((term) => [term, 9]));
  const own = { ...home, id: "own", profile: packProfile({ terms, entities: new Map() }) };
  expect(await bearingOn(own, await take())).toHaveLength(1);
  await db.threads.toCollection().modify({ isSample: true });
  expect(await bearingOn(own, await take())).toEqual([]);
});

test("an edge keeps the type that a model gave it when its event is related again", async () => {
  const [{ events }] = await take(...THREE);
  const { from, to, type } = await db.edges.toCollection().first();
  const retyped = [{ from, to, was: type, type: "challenges" }];
  await db.writings.put({ id: "w", model: "small", cites: events, retyped });
  await write(() => retype(retyped));
  await putMeta("weeklyReview", { at: 0 });
  await take();
  expect((await db.edges.get([from, to])).type).toBe("challenges");
});

test("a job that throws is reported, and holds up no other", async () => {
  const reported = vi.spyOn(console, "error").mockImplementation(() => undefined);
  const bulkPut = db.memories.bulkPut.bind(db.memories);
  vi.spyOn(db.memories, "bulkPut").mockImplementation((rows) => {
    if (rows.some(({ text }) => text.includes("Kittens"))) throw new RangeError("Too deep.");
    return bulkPut(rows);
  });
  expect(await take(article(-1, "odd", "Kittens lose their milk teeth at four months."), ...THREE)).toHaveLength(1);
  expect(await areCrystalsBehind()).toBe(false);
  expect(reported).toHaveBeenCalledOnce();
});

test("the news that the user got rid of something flags the decision to use it", async () => {
  const mine = "I've decided to feed the sourdough starter rye flour in a glass jar.";
  const [{ id }] = await take(TIP, reply(0.01, "mine", mine, { actor: "user", container: "tip" }), VIDEO, POST);
  await confirmCrystal(id);
  const [{ doubts }] = await take(
    reply(50, "news", "We got rid of the rye flour last week, moths had found it.", { actor: "user" }),
  );
  expect(doubts).toMatchObject([{ kind: "replaced" }]);
});
