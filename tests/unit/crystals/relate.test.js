import fc from "fast-check";
import { expect, test } from "vitest";
import { said, writtenPairs } from "@/bench/relations/pairs";
import { relate } from "@/lib/crystals/relate/relate";

const PAIRS = [...writtenPairs("pairs"), ...writtenPairs("harder-pairs")];
const isConflict = (type) => type === "replaces" || type === "challenges";
const memories = fc.constantFrom(...PAIRS.flatMap(({ earlier, later }) => [earlier, later]));

test.each([
  ["replaces", 0.95, 0.9],
  ["challenges", 0.9, 0.7],
  ["confirms", 0.9, 0.85],
  ["enriches", 0.7, 0.8],
])("of the written pairs, %s keeps a precision of %s and a recall of %s", (type, precision, recall) => {
  const found = PAIRS.filter(({ earlier, later }) => relate(earlier, later) === type);
  const right = found.filter(({ labelled }) => labelled === type).length;
  expect(right / found.length).toBeGreaterThanOrEqual(precision);
  expect(right / PAIRS.filter(({ labelled }) => labelled === type).length).toBeGreaterThanOrEqual(recall);
});

test("only the user replaces the user's decision", () => {
  for (const { earlier, later } of PAIRS)
    for (const who of ["suggestion", "ai", "other"])
      expect(relate(said("decision", earlier.text, "a"), said(who, later.text, "b"))).not.toBe("replaces");
});

test("no text is in conflict with itself", () => {
  const texts = fc
    .array(memories, { minLength: 1, maxLength: 3 })
    .map((some) => some.map(({ text }) => text).join(" "));
  fc.assert(
    fc.property(fc.oneof(texts, fc.string({ unit: "grapheme" })), (text) => {
      expect(isConflict(relate(said("decision", text, "a"), said("decision", text, "b")))).toBe(false);
    }),
  );
});

test("likeness of meaning neither makes a conflict nor hides one", () => {
  for (const { earlier, later } of PAIRS)
    expect(isConflict(relate(earlier, later, 0.99))).toBe(isConflict(relate(earlier, later)));
});

test("a like meaning relates two texts that have no word in common", () => {
  const pair = [said("other", "Run most miles slowly.", "a"), said("ai", "練習の大半はゆっくり走ります。", "b")];
  expect([relate(...pair), relate(...pair, 0.6), relate(...pair, 0.9)]).toEqual([undefined, "enriches", "confirms"]);
});

test.each([
  ["replaces", "We'll run Redis in cluster mode.", "We're switching Redis to sentinel mode."],
  ["replaces", "We'll use Sentry for crash reports.", "We got rid of Sentry last month."],
  ["replaces", "通勤には電動自転車を使うことにします。", "電動自転車、重いので買うのはやめました。"],
  ["confirms", "We'll run Redis in cluster mode.", "We're switching staging Redis to cluster mode."],
])("a decision is met with %s: %s, then %s", (type, earlier, later) => {
  expect(relate(said("decision", earlier, "a"), said("decision", later, "b"))).toBe(type);
});

test.each([
  [true, "Steep green tea leaves for 3 minutes in a warmed pot.", "Green tea should steep 1 minute, not 3 minutes."],
  [true, "緑茶は急須で3分蒸らすと旨味が出ます。", "緑茶を急須で蒸らすのは3分ではなく1分です。"],
  [false, "Steep green tea leaves for 1 minute in a warmed pot.", "Green tea should steep 1 minute, not 3 minutes."],
  [false, "Boil the eggs for 3 minutes.", "Green tea should steep 1 minute, not 3 minutes."],
])("a figure that is named and denied is a challenge (%s): %s, then %s", (isChallenge, earlier, later) => {
  expect(relate(said("ai", earlier, "a"), said("other", later, "b")) === "challenges").toBe(isChallenge);
});
