import fc from "fast-check";
import { beforeEach, describe, expect, test } from "vitest";
import { db, putMeta, write } from "@/lib/store/database";
import { removeEvents } from "@/lib/store/remove-events";
import { splitThread } from "@/lib/threads/corrections/correct-thread";
import { DERIVED_VERSION, settle } from "@/lib/threads/pipeline";
import { readPacket } from "@/lib/vfs/read-packet";
import { forgetContainer } from "../../support/forget";
import { emptyStore, everythingStored, MARCH, page, texts } from "../../support/log";
import { exactWords, filler, say, see, view } from "./long-chat";

beforeEach(emptyStore);

const withIds = (messages, from = 0) => messages.map((text, index) => ({ id: `id-${from + index}`, text }));

test("a short chat is not compacted, and the largest packet has all of it", async () => {
  const { covered, summary, packet } = await say(filler(14));
  expect(covered).toBe(0);
  expect(summary).toContain("has not been compacted");
  for (const text of filler(14)) expect(exactWords(packet)).toContain(text);
});

test("a long chat is compacted up to a reply, and its messages stay whole", async () => {
  const { covered, cutOff, branch, summary } = await say(filler(40));
  expect([covered, cutOff.actor]).toEqual([28, "assistant"]);
  expect(summary).toContain("messages 0001–0028 (last: 2026-03-02 09:27 UTC)");
  expect(texts(branch)).toEqual(filler(40));
});

test("the last exchange is never covered, however long it is", async () => {
  const { covered, packet } = await say([...filler(5), "The tide table export is long. ".repeat(900)]);
  expect(covered).toBe(4);
  expect(packet).toContain("The last exchange is cut short");
});

test("a reply longer than any packet still ends as it did", async () => {
  const { packet } = await say([...filler(1), `${"The tide table export is long. ".repeat(900)}It is mended.`]);
  expect(packet).toContain("It is mended.");
});

test.each([
  ["estimated", "last: 2026-03-02 09:00 UTC, estimated"],
  ["unknown", "last: time unknown"],
])("a boundary whose time is %s says so", async (timing, said) => {
  const { summary } = await say(filler(40).map((text) => ({ text, time: { at: MARCH, timing } })));
  expect(summary).toContain(said);
});

test("a shorter regenerated reply does not move the boundary back, nor does a rebuild", async () => {
  const before = await say([...filler(39), "The tide table export is long. ".repeat(120)]);
  const after = await see(page([...withIds(filler(39)), { id: "again", text: "The tide table export is short." }]));
  expect(after.branch.at(-1).id).toBe("again");
  expect([before.covered, after.covered]).toEqual([38, 38]);
  await putMeta("derivedVersion", DERIVED_VERSION - 1);
  await settle();
  expect(await view()).toEqual(after);
});

test("an edit above the boundary starts an uncovered branch, and going back finds the boundary where it was", async () => {
  const messages = filler(40).with(10, "The tide table export must fit on one sheet.");
  const before = await say(messages);
  expect(before.summary).toContain("one sheet");
  const edited = await see(page([...withIds(filler(6)), { id: "edit", text: "Is the tide table export metric?" }]));
  expect(edited.covered).toBe(6);
  expect(edited.summary + edited.packet).not.toContain("one sheet");
  expect((await see(page(withIds(messages)))).summary).toBe(before.summary);
});

test("older messages that are revealed later are covered, and the boundary stays on its message", async () => {
  const messages = withIds(filler(60).with(2, "The tide table export must fit on one sheet."));
  const before = await see(page(messages.slice(20), { from: 20 }));
  const after = await see(page(messages));
  expect([after.cutOff.id, after.covered]).toEqual([before.cutOff.id, before.covered + 20]);
  expect(after.summary).toContain("[0003] Me: The tide table export must fit on one sheet.");
});

test("when the boundary's own message is removed, the one before it takes its place", async () => {
  const { cutOff, branch, covered } = await say(filler(40));
  await write(() => removeEvents([cutOff.key]));
  await settle();
  expect((await view()).cutOff.id).toBe(branch[covered - 2].id);
});

test("forgetting a chat leaves neither its boundary nor its summary", async () => {
  await forgetContainer((await say(filler(40))).key);
  await settle();
  expect(await db.boundaries.count()).toBe(0);
  expect(await everythingStored()).not.toContain("tide table");
});

describe("a chat that drifted", () => {
  const PARTY = ["The party must stay under 300 euros, as in guests.xlsx.", "The party fits thirty guests."];
  const messages = [
    ...filler(36).with(2, "The export must fit on one sheet, as in tides.csv."),
    ...PARTY,
    ...filler(2, 38),
  ];

  /** Splits the party off as a user would, so that the two threads are never joined. */
  async function drift() {
    const { branch, thread: tides } = await say(messages);
    const { thread: party } = await splitThread(
      branch.filter(({ text }) => PARTY.includes(text)).map(({ key }) => key),
    );
    await settle();
    return { tides, party };
  }

  test("has a summary for each thread, which follows the boundary and holds only its own messages", async () => {
    const { tides, party } = await drift();
    expect(await readPacket(party, "large")).not.toContain("in summary");
    const { summary } = await say([...messages, ...filler(30, 40)]);
    const [first, second] = summary.split(/\n(?=# )/);
    for (const text of [first, await readPacket(tides, "large")]) {
      expect(text).toMatch(/one sheet[\s\S]*tides\.csv/);
      expect(text).not.toMatch(/party|guests/i);
    }
    for (const text of [second, await readPacket(party, "large")]) {
      expect(text).toMatch(/messages 0037–0038[\s\S]*guests\.xlsx/);
      expect(text).not.toMatch(/one sheet|tides\.csv|station/);
    }
  });
});

test("however a chat grows, branches and is revealed, what was covered stays covered and the rest is quoted", async () => {
  const lengths = fc.array(fc.constantFrom(1, 3, 12, 30, 45), { minLength: 1, maxLength: 8 });
  const step = fc.record({
    lengths,
    back: fc.constantFrom(0, 0, 0, 1, 2, 9),
    reveals: fc.nat(4),
    rebuilds: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 2, maxLength: 6 }), async (steps) => {
      await emptyStore();
      let [messages, hidden, serial] = [withIds(filler(8)), 6, 8];
      const everCovered = new Set();
      for (const { lengths: added, back, reveals, rebuilds } of steps) {
        const fresh = added.map((length) => ({
          id: `id-${++serial}`,
          text: `Tide table ${serial}.${"\nThe tide table export reads station data.".repeat(length)}`,
        }));
        messages = [...messages.slice(0, Math.max(7, messages.length - back)), ...fresh];
        hidden = Math.max(0, hidden - reveals);
        if (rebuilds) await putMeta("derivedVersion", DERIVED_VERSION - 1);
        const { branch, covered, packet, thread } = await see(page(messages.slice(hidden), { from: hidden }));
        expect(branch.slice(covered).filter(({ id }) => everCovered.has(id))).toEqual([]);
        for (const { id } of branch.slice(0, covered)) everCovered.add(id);
        expect(packet.length).toBeLessThanOrEqual(9000);
        for (const { key, text } of branch.slice(covered))
          if ((await db.placements.get(key)).thread === thread) expect(exactWords(packet)).toContain(text);
      }
    }),
    { numRuns: 15 },
  );
}, 60_000);
