import fc from "fast-check";
import { expect, test } from "vitest";
import { packProfile } from "@/lib/store/profiles";
import { fingerprint } from "@/lib/text/hash";
import { inCommon, overlaps } from "@/lib/threads/profiles/overlap";
import { TermCounts } from "@/lib/threads/profiles/term-counts";
import { bothProfiles, entityIn, mainEntities, weightOf } from "@/lib/threads/profiles/thread-profile";

const word = (at) => `${at % 2 ? "語" : "word"}${at}`;
const weighed = (most, maxLength) =>
  fc
    .uniqueArray(fc.tuple(fc.nat(most).map(word), fc.integer({ min: 1, max: 9 })), {
      selector: ([name]) => name,
      maxLength,
      size: "max",
    })
    .map((pairs) => new Map(pairs));
const profileOf = (weights) =>
  packProfile({
    terms: weights,
    entities: new Map([...weights].map(([name, count]) => [name, { label: name.toUpperCase(), count }])),
  });

test("two profiles together have the sum of each term's and each entity's weights", () => {
  fc.assert(
    fc.property(weighed(150, 80), weighed(150, 80), (a, b) => {
      const both = bothProfiles(profileOf(a), profileOf(b));
      const names = [...new Set([...a.keys(), ...b.keys()])];
      const sums = names.map((name) => (a.get(name) ?? 0) + (b.get(name) ?? 0));
      expect(names.map((name) => weightOf(both, name))).toEqual(sums);
      expect(names.map((name) => entityIn(both, name))).toEqual(
        names.map((name, at) => ({ name, label: name.toUpperCase(), count: sums[at] })),
      );
      expect(both.terms.prints).toHaveLength(names.length);
    }),
  );
});

test("a profile that outgrows its bounds keeps its heaviest terms, and of equal entities the earlier", () => {
  const light = Array.from({ length: 700 }, (_, at) => [word(at), 1]);
  const both = bothProfiles(profileOf(new Map(light)), profileOf(new Map([[word(699), 1]])));
  expect([both.terms.prints.length, weightOf(both, word(699))]).toEqual([400, 2]);
  expect(mainEntities(both, 1000).map(({ name }) => name)).toEqual([
    word(699),
    ...light.slice(0, 149).map(([name]) => name),
  ]);
});

test("two profiles have in common exactly the terms that both hold, and overlap only then", () => {
  fc.assert(
    fc.property(weighed(3000, 400), weighed(3000, 400), (a, b) => {
      const shared = [...a.keys()].filter((name) => b.has(name));
      const [first, second, counts] = [profileOf(a), profileOf(b), new TermCounts()];
      expect(new Set(inCommon(first, second, counts).keys())).toEqual(new Set(shared.map(fingerprint)));
      expect(overlaps(first, [{ profile: second, events: 1 }], counts)[0] > 0).toBe(shared.length > 0);
    }),
    { numRuns: 40 },
  );
});
