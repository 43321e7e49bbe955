import { beforeEach, expect, test } from "vitest";
import {
  acceptProposal,
  confirmCrystal,
  declineProposal,
  dismissCrystal,
  reopenCrystal,
  undoAnswer,
} from "@/lib/crystals/review";
import { db } from "@/lib/store/database";
import { intake } from "@/lib/store/intake/intake";
import { forget } from "@/lib/threads/forget";
import { emptyStore, everythingStored, page } from "../../support/log";
import { article, FOURTH, idsOf, OBJECTION, POST, reply, stored, THREE, TIP, take, VIDEO } from "./sourdough";

beforeEach(emptyStore);

test("a challenge flags the crystal and proposes a text, and changes nothing until that is accepted", async () => {
  const [{ id, body }] = await take(...THREE);
  await confirmCrystal(id);
  const [stale] = await take(OBJECTION);
  expect(stale).toMatchObject({ body, doubts: [{ kind: "challenged", event: (await stored("objection")).key }] });
  expect(stale.proposal.body).toMatch(/Where sources disagree[\s\S]*12 hours/);
  await acceptProposal(id, stale.revision);
  expect(await take()).toMatchObject([{ body: stale.proposal.body, doubts: [], proposal: undefined }]);
});

test("a new independent source is proposed, and makes no second crystal", async () => {
  await take(...THREE);
  const [crystal, ...more] = await take(FOURTH);
  expect(more).toEqual([]);
  expect(crystal.doubts).toMatchObject([{ kind: "updated" }]);
  expect(await idsOf(crystal.proposal)).toEqual(["fourth", "post", "tip", "video"]);
});

test("a copy of a source raises no doubt", async () => {
  await take(...THREE);
  expect(await take(article(50, "copy", POST.text))).toMatchObject([{ doubts: [] }]);
});

test("what was declined is not proposed again, even beside something new", async () => {
  await take(...THREE);
  const [{ id, revision }] = await take(OBJECTION);
  await declineProposal(id, revision);
  expect(await take()).toMatchObject([{ doubts: [] }]);
  const [{ proposal }] = await take(FOURTH);
  expect(proposal.body).not.toContain("12 hours");
});

test.each([
  ["declining", declineProposal],
  ["accepting", acceptProposal],
])("%s is undone, and the proposal can be answered again", async (_, answer) => {
  await take(...THREE);
  const [{ revision, weighed: _weighed, ...stale }] = await take(OBJECTION);
  const memories = await db.memories.toArray();
  const answered = await answer(stale.id, revision);
  await take();
  await undoAnswer(answered);
  const [restored] = await take();
  expect(restored).toMatchObject(stale);
  expect([restored.reviewedAt, await db.memories.toArray()]).toEqual([undefined, memories]);
  await acceptProposal(stale.id, restored.revision);
  expect(await take()).toMatchObject([{ body: stale.proposal.body, doubts: [] }]);
});

test("undo takes back no later review, and brings back no forgotten words", async () => {
  await take(...THREE);
  const [{ id, revision }] = await take(OBJECTION);
  const declined = await declineProposal(id, revision);
  await forget({ kind: "container", container: (await stored("objection")).container });
  await expect(undoAnswer(declined)).rejects.toThrow("can't be undone");
  expect(await everythingStored()).not.toContain("12 hours");

  const [proposed] = await take(FOURTH);
  const again = await declineProposal(id, proposed.revision);
  await dismissCrystal(id);
  await expect(undoAnswer(again)).rejects.toThrow("can't be undone");
});

test("a decision that the user takes back is proposed for replacement", async () => {
  const mine = (day, id, text) => reply(day, id, text, { actor: "user", container: "tip" });
  await take(TIP, mine(0.01, "rye", "I've decided to feed the sourdough starter rye flour."), VIDEO, POST);
  const [{ doubts, proposal }] = await take(
    mine(31, "spelt", "I've decided to feed the sourdough starter spelt flour instead of rye flour."),
  );
  expect(doubts.map(({ kind }) => kind)).toContain("replaced");
  expect(proposal.body).toContain("spelt flour");
  expect(proposal.body).not.toContain("decided to feed the sourdough starter rye");
  const old = await db.memories.get({ event: (await stored("rye")).key });
  expect((await db.memories.get(old.replacedBy)).text).toContain("spelt");
});

test("a source whose text is completed updates the crystal by a proposal", async () => {
  const more = " Warm flour wakes the yeast of a sluggish sourdough starter, so keep the jar near the oven.";
  await intake([page(["My starter smells odd?", TIP.text])]);
  await take(VIDEO, POST);
  await intake([page(["My starter smells odd?", TIP.text + more])]);
  const [{ body, doubts, proposal }] = await take();
  expect(doubts).toMatchObject([{ kind: "updated" }]);
  expect([body.includes("oven"), proposal.body.includes("oven")]).toEqual([false, true]);
});

test("a memory's confidence is higher while it is the source of a crystal that isn't dismissed", async () => {
  await take(TIP, VIDEO);
  const { id: memory, confidence: alone } = await db.memories.toCollection().first();
  const confidence = () => take().then(async () => (await db.memories.get(memory)).confidence);
  const [{ id }] = await take(POST);
  expect(await confidence()).toBeGreaterThan(alone);
  await dismissCrystal(id);
  expect(await confidence()).toBe(alone);
  await reopenCrystal(id);
  expect(await confidence()).toBeGreaterThan(alone);
});
