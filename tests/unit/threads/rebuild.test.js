import { readFileSync } from "node:fs";
import { beforeEach, expect, test } from "vitest";
import { history } from "@/bench/history/history";
import { db, putMeta } from "@/lib/store/database";
import { importFile } from "@/lib/threads/import/import-file";
import { DERIVED_VERSION, isBehind, settle } from "@/lib/threads/pipeline";
import { emptyStore, fileOf, listing, MARCH } from "../../support/log";

const week = (language) => fileOf(readFileSync(new URL(`../../../assets/sample/${language}.jsonl`, import.meta.url)));

beforeEach(emptyStore);

test.each(["en", "ja"])("a rebuild of the %s sample keeps every event, thread id and state", async (language) => {
  await importFile(week(language));
  await settle();
  const [events, states] = [await listing(), await db.states.toArray()];
  expect(events.every((event) => event.thread)).toBe(true);

  await db.states.clear();
  await putMeta("derivedVersion", DERIVED_VERSION - 1);
  await settle();
  expect(await listing()).toEqual(events);
  expect(await db.states.toArray()).toEqual(states);
});

test("settling waits for an import under way, and two contexts may do it at once", async () => {
  await Promise.all([importFile(week("en")), settle(), settle()]);
  expect(await isBehind()).toBe(false);
  const counted = (await db.threads.toArray()).reduce((sum, thread) => sum + thread.events, 0);
  expect(counted).toBe(await db.events.count());
});

test("a rebuild groups events as the first sorting did, though its joins keep other ids", async () => {
  const lines = history({ events: 160, seed: 2, until: MARCH }).map((line) => ({
    ...line,
    text: line.text.slice(0, 400),
  }));
  await importFile(fileOf(lines));
  await settle();
  const before = await listing();
  await putMeta("derivedVersion", DERIVED_VERSION - 1);
  await settle();
  expect(await listing()).toEqual(before);
});
