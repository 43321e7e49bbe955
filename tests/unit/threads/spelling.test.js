import { expect, test } from "vitest";
import { fingerprint } from "@/lib/text/hash";
import { terms } from "@/lib/text/words";
import { spelled } from "@/lib/threads/profiles/spelling";

const sharedBy = (text, other) => spelled(new Map(terms(other).map((term) => [fingerprint(term), 1])), text);

test("shared words are given as the event spells them", () => {
  expect(sharedBy("Glazing the planters", "a glazed planter")).toEqual(["glazing", "planters"]);
});

test("a shared loanword is given whole, and a syllable of one not at all", () => {
  expect(terms("コントリビューション").length).toBeGreaterThan(1);
  expect(sharedBy("コントリビューションの導線", "コントリビューション")).toEqual(["コントリビューション"]);
  expect(sharedBy("コントリビューションの導線", terms("コントリビューション")[0])).toEqual([]);
});
