import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { BATCH } from "@/lib/importers/limits";
import { readMeta } from "@/lib/store/database";
import { intake } from "@/lib/store/intake/intake";
import { unfinishedImports } from "@/lib/store/unfinished-imports";
import { importFile } from "@/lib/threads/import/import-file";
import { DERIVED_VERSION, settle, whileImporting } from "@/lib/threads/pipeline";
import { emptyStore, eventAt, exported, fileOf, linesOf, listing, texts } from "../../support/log";

vi.mock("@/lib/store/intake/intake", () => ({ intake: vi.fn() }));
const { intake: store } = await vi.importActual("@/lib/store/intake/intake");
BATCH.events = 10;

beforeEach(async () => {
  await emptyStore();
  intake.mockReset().mockImplementation(store);
});
afterEach(() => vi.restoreAllMocks());

const EVENTS = Array.from({ length: 25 }, (_, index) => eventAt(index, { container: `c${Math.floor(index / 5)}` }));
const LINES = linesOf(EVENTS);

/** Imports until `batches` of ten have been stored. */
function cancelled(batches) {
  const controller = new AbortController();
  intake.mockImplementation((observations) => {
    if (intake.mock.calls.length === batches) controller.abort();
    return store(observations);
  });
  return importFile(fileOf(LINES), { signal: controller.signal }).finally(() => intake.mockClear());
}

test.each(["events.jsonl", "renamed.txt"])(
  "a cancelled import goes on where it stopped, brought as %s",
  async (name) => {
    expect(await cancelled(2)).toMatchObject({ added: 20, stopped: "cancelled" });
    expect(await unfinishedImports()).toMatchObject([{ name: "events.jsonl" }]);
    expect(await importFile(fileOf(LINES, name))).toMatchObject({ added: 5, known: 20, resumed: 20 });
    expect(intake).toHaveBeenCalledTimes(1);
    expect(await unfinishedImports()).toEqual([]);
  },
);

test("a file of the same name and size is not passed over where it differs", async () => {
  await cancelled(2);
  const report = await importFile(fileOf(LINES.replace('"e15"', '"x15"').replace("Message 15", "Massage 15")));
  expect(report).toMatchObject({ added: 6, resumed: 10 });
  expect(texts(await listing())).toContain("Massage 15");
});

test("another import leaves an unfinished one as it is", async () => {
  await cancelled(1);
  await importFile(fileOf([eventAt(9000)]));
  expect(await importFile(fileOf(LINES))).toMatchObject({ added: 15, resumed: 10 });
});

test("a full disk is explained, and what it refused is stored on resuming", async () => {
  const full = Object.assign(new Error("Aborted"), { inner: new DOMException("", "QuotaExceededError") });
  intake.mockImplementationOnce(store).mockRejectedValueOnce(full);
  await expect(importFile(fileOf(LINES))).rejects.toThrow(/disk is full.*import it again/);
  expect(await importFile(fileOf(LINES))).toMatchObject({ added: 15, resumed: 10 });
});

test("a chat that the store won't take is named, and the others go in", async () => {
  intake.mockImplementation((observations) => {
    if (observations.some(({ container }) => container === "c1")) throw new Error("Bad key");
    return store(observations);
  });
  expect(await importFile(fileOf(LINES))).toMatchObject({
    added: 20,
    refusals: [{ where: "c1", cause: "it could not be stored (Bad key)" }],
  });
});

test("an import that is waiting for its turn is cancelled at once", async () => {
  const controller = new AbortController();
  await whileImporting(async () => {
    const waiting = importFile(fileOf(LINES), { signal: controller.signal });
    controller.abort();
    expect(await waiting).toMatchObject({ added: 0, stopped: "cancelled" });
  });
  await whileImporting(async () => undefined);
  expect(intake).not.toHaveBeenCalled();
});

test("a file is read no further ahead than the store has taken", async () => {
  const file = fileOf(EVENTS.map((event) => ({ ...event, text: event.text.padEnd(200_000, ".") })));
  const slice = vi.spyOn(file, "slice");
  let readByFirstBatch;
  intake.mockImplementation(() => {
    readByFirstBatch ??= slice.mock.lastCall[1];
    return store([]);
  });
  await importFile(file);
  expect(readByFirstBatch).toBeLessThan(file.size * 0.7);
});

test("refusals are grouped by cause", async () => {
  const { formats } = await importFile(fileOf(`${linesOf([eventAt(0)])}${"oops\n".repeat(7)}{"id":`));
  expect(formats[0].causes.map(({ cause, count, places }) => [cause, count, places.length])).toEqual([
    ["it is not valid JSON", 7, 5],
    ["it is cut short", 1, 1],
  ]);
});

test("an import that is cut off before its first batch is noted is known to be unfinished", async () => {
  intake.mockImplementationOnce(async (observations) => {
    await store(observations);
    throw new DOMException("Connection is closing.", "UnknownError");
  });
  await expect(importFile(fileOf(LINES))).rejects.toThrow("Connection is closing.");
  expect(await unfinishedImports()).toMatchObject([{ name: "events.jsonl", share: 0 }]);
  expect(await importFile(fileOf(LINES))).toMatchObject({ added: 15, known: 10, refused: 0 });
  expect(await unfinishedImports()).toEqual([]);
});

test.each([
  ["is sorted again with the rest", 0, 0],
  ["leaves a longer history as it is", 30, DERIVED_VERSION],
])("a part that was sorted while its import was cut off %s", async (_, others, version) => {
  for (let at = 0; at < others; at++) await store([exported([`Other work ${at}`], { container: `other${at}` })]);
  await cancelled(2);
  await settle();
  await importFile(fileOf(LINES));
  expect(await readMeta("derivedVersion")).toBe(version);
});
