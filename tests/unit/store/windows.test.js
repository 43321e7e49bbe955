import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { intake } from "@/lib/store/intake/intake";
import { chat, emptyStore, exported, listing, MARCH, MINUTE, NOW, page, texts } from "../../support/log";

const numRuns = Number(process.env.RUNS ?? 25);

/** `null` stands for something said only once. */
const chats = fc
  .array(fc.constantFrom(null, null, "ok", "ok", "続けて"), { minLength: 2, maxLength: 12, size: "max" })
  .map((said) => said.map((text, index) => text ?? `Point ${"abcdefghijkl"[index].repeat(5)}.`));

/** A chat, and windows on it in any order that together show every message beside the next. */
const visits = chats.chain((said) =>
  fc
    .array(fc.tuple(fc.nat(said.length - 1), fc.integer({ min: 1, max: 5 })), { maxLength: 6 })
    .chain((looks) => {
      const windows = looks.map(([from, size]) => [from, Math.min(from + size, said.length)]);
      for (let from = 0; from + 1 < said.length; from++)
        if (!windows.some(([start, end]) => start <= from && from + 1 < end))
          windows.push([from, Math.min(from + 3, said.length)]);
      return fc.shuffledSubarray(windows, { minLength: windows.length });
    })
    .map((windows) => ({ said, windows })),
);

const IDS = {
  "sure ids": (index) => ({ id: `id-${index}` }),
  "unsure ids": (index) => ({ id: `turn-${index}`, idIsSure: false }),
  "ids that change at every look": (index, look) => ({ id: `turn-${index}-${look}`, idIsSure: false }),
  "no ids": () => ({}),
};

const KINDS = Object.keys(IDS).flatMap((ids) => [
  { ids, positions: "with" },
  { ids, positions: "without" },
]);

/**
 * With nothing to go by but text, a window that opens with "ok" and touches nothing known could be at any "ok".
 * These open with something said only once, or at the start of the chat.
 */
const anchored = ({ said, windows }) => ({
  said,
  windows: windows.map(([from, to]) => [
    said.findLastIndex((text, index) => index === 0 || (index <= from && text.startsWith("Point"))),
    to,
  ]),
});

describe.each(KINDS)("a page with $ids, $positions positions", ({ ids, positions }) => {
  const cases = positions === "with" || ids === "sure ids" ? visits : visits.map(anchored);
  const look = (said, [from, to], number = 0) =>
    page(
      said.slice(from, to).map((text, index) => ({
        text,
        ...IDS[ids](from + index, number),
        ...(positions === "with" && { position: from + index }),
      })),
      { from, isAtEnd: to === said.length },
    );
  const forAnyVisit = (check) => fc.assert(fc.asyncProperty(cases, check).beforeEach(emptyStore), { numRuns });

  test("scrolled in any order gives one whole chat, and seen again adds nothing", () =>
    forAnyVisit(async ({ said, windows }) => {
      const looks = windows.map((window, number) => look(said, window, number));
      await intake(looks, NOW);
      const stored = await chat();
      expect(texts(stored.order)).toEqual(said);
      expect(texts(stored.branch())).toEqual(said);
      expect(stored.isPartial()).toBe(false);

      const before = await listing();
      expect((await intake(looks, NOW + MINUTE)).added).toBe(0);
      expect(await listing()).toEqual(before);
    }));

  test("and an export give the same chat, whichever comes first", () =>
    forAnyVisit(async ({ said, windows }) => {
      const looks = windows.slice(0, 3).map((window, number) => look(said, window, number));
      for (const observations of [
        [...looks, exported(said)],
        [exported(said), ...looks],
      ]) {
        await emptyStore();
        await intake(observations, NOW);
        const stored = await chat();
        expect(stored.order.map(({ id, at, text }) => ({ id, at, text }))).toEqual(
          said.map((text, index) => ({ id: `id-${index}`, at: MARCH + index * MINUTE, text })),
        );
        expect(texts(stored.branch())).toEqual(said);
        expect(stored.isPartial()).toBe(false);
      }
    }));
});

test("a chat that loads older messages above the rest has no copies", () =>
  fc.assert(
    fc
      .asyncProperty(chats, fc.integer({ min: 1, max: 4 }), async (said, step) => {
        for (let from = said.length - step; from > 0; from -= step)
          await intake([page(said.slice(from), { from })], NOW);
        await intake([page(said)], NOW);
        expect(texts((await chat()).order)).toEqual(said);
      })
      .beforeEach(emptyStore),
    { numRuns },
  ));

test("a chat scrolled up through overlapping windows has no copies, whatever they open with", () =>
  fc.assert(
    fc
      .asyncProperty(chats, fc.integer({ min: 1, max: 3 }), async (all, step) => {
        const said = [...all, "The last word."];
        for (let from = said.length - 1, to = said.length; to > 1; from = Math.max(0, from - step)) {
          await intake([page(said.slice(from, to), { from, isAtEnd: to === said.length })], NOW);
          if (from === 0) break;
          // The next window overlaps this one as far as something said only once.
          to = said.findIndex((text, index) => index >= from && text.endsWith(".")) + 1;
        }
        expect(texts((await chat()).order)).toEqual(said);
      })
      .beforeEach(emptyStore),
    { numRuns },
  ));

test("a chat that grows while only its end is mounted keeps every repeat", () =>
  fc.assert(
    fc
      .asyncProperty(chats, fc.integer({ min: 2, max: 5 }), async (said, mounted) => {
        const sent = said.map((text, index) => ({ text, time: { at: NOW + index * MINUTE, timing: "witnessed" } }));
        for (let to = 1; to <= said.length; to++) {
          const from = Math.max(0, to - mounted);
          await intake([page(sent.slice(from, to), { from })], NOW + to * MINUTE);
        }
        expect(texts((await chat()).order)).toEqual(said);
      })
      .beforeEach(emptyStore),
    { numRuns },
  ));
