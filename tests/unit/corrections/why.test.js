import { expect, test, vi } from "vitest";
import { whyLine } from "@/entrypoints/sidepanel/corrections/why";

vi.mock("@/lib/ui/translate", async () => {
  const texts = new Map((await import("@/scripts/locale-files")).textsOf("en"));
  return { t: (name, ...values) => texts.get(name).replace(/\$(\d)/g, (_, place) => values[place - 1]) };
});

test("the line that says why an event is in its thread names a few of the things shared", () => {
  expect(whyLine({ reason: "time" })).toBe("Came right after work on this");
  expect(whyLine({ reason: "reference", shared: ["org/repo#231"] })).toBe(
    "Same issue, ticket or pull request: org/repo#231",
  );
  expect(whyLine({ reason: "subject", shared: ["a", "b", "c", "d", "e"] })).toBe("Shares words: a, b, c, d");
});
