import { beforeEach, expect, test } from "vitest";
import { occasionFor } from "@/lib/handoff/occasion";
import { readMeta } from "@/lib/store/database";
import { intake } from "@/lib/store/intake/intake";
import { emptyStore, live, MINUTE, NOW, page } from "../../support/log";

const EARLIER = NOW - 120 * MINUTE;

beforeEach(emptyStore);

test("after the clock is set back, the next message is the last sent, though an open tab shows the one before", async () => {
  const before = page([live("Before", NOW)]);
  await intake([before], NOW);
  await intake([page([live("After", EARLIER)], { source: "gemini" })], EARLIER);
  await intake([before], EARLIER + MINUTE);
  expect(await readMeta("lastSent")).toMatchObject({ at: EARLIER, source: "gemini" });
});

test("a message or an Undo from before the clock was set back does not outrank what the user does now", () => {
  const [lastSent, request] = [
    { at: NOW, source: "gemini", event: 1 },
    { at: EARLIER, target: "claude", thread: "t1" },
  ];
  expect(occasionFor("claude", "automatic", { lastSent, request, undoneAt: NOW }, EARLIER)).toEqual(request);
});

test("an Undo holds when the clock goes back by minutes", () => {
  const lastSent = { at: NOW - 5 * MINUTE, source: "gemini", event: 1 };
  expect(occasionFor("claude", "automatic", { lastSent, undoneAt: NOW }, NOW - 3 * MINUTE)).toBeUndefined();
});
