import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Outbox, RETRY_MS } from "@/lib/sites/capture/outbox";
import { page, texts } from "../../support/log";

let stored;
let isDown;
let ending;
let outbox;

const look = (container, shown) => outbox.send(page(shown, { container }), [container]);

beforeEach(() => {
  vi.useFakeTimers();
  vi.spyOn(console, "warn").mockImplementation(() => undefined);
  [stored, isDown, ending] = [[], true, new AbortController()];
  outbox = new Outbox(async ({ sightings }) => {
    if (isDown) throw new Error("The disk is full.");
    stored.push(texts(sightings).join());
  }, ending.signal);
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test("what could not be stored is sent again, once and in order, though the page has moved on", async () => {
  look("tides", ["a"]);
  look("tides", ["a", "b"]);
  look("tides", ["b", "c"]);
  look("garden", ["a", "b", "c"]);
  await vi.advanceTimersByTimeAsync(2 * RETRY_MS);
  isDown = false;
  await vi.advanceTimersByTimeAsync(5 * RETRY_MS);
  expect(stored).toEqual(["a,b", "b,c", "a,b,c"]);
});

test("a script that an update has cut off stops trying", async () => {
  look("tides", ["a"]);
  ending.abort();
  isDown = false;
  await vi.advanceTimersByTimeAsync(2 * RETRY_MS);
  expect([stored, vi.getTimerCount()]).toEqual([[], 0]);
});
