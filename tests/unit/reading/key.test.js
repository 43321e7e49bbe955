import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { beforeEach, expect, test } from "vitest";
import { db } from "@/lib/store/database";
import { keyFor, removeKey, turnOn } from "@/lib/threads/reading/setup";
import { emptyStore } from "../../support/log";

const KEY = "made-up-0123456789wxyz";
const CONNECTION = { api: "openai", address: "https://models.example/v1", model: "small" };

async function holders() {
  const rows = await Promise.all(db.tables.map((table) => table.toArray()));
  return db.tables.filter((_, index) => JSON.stringify(rows[index]).includes(KEY)).map(({ name }) => name);
}

const sourcesWith = (pattern) =>
  ["lib", "entrypoints", "companion"]
    .flatMap((root) => readdirSync(root, { recursive: true }).map((name) => path.join(root, name)))
    .filter((file) => /\.tsx?$/.test(file) && pattern.test(readFileSync(file, "utf8")))
    .map((file) => file.replaceAll(path.sep, "/"))
    .sort();

beforeEach(async () => {
  await emptyStore();
  await turnOn(CONNECTION, 200_000, KEY);
});

test("a key is given only for the address for which it was entered", async () => {
  expect(await keyFor(CONNECTION)).toBe(KEY);
  expect(await keyFor({ address: "https://other.example/v1" })).toBeUndefined();
});

test.each([
  ["it is removed", removeKey],
  ["another server is chosen", () => turnOn({ ...CONNECTION, address: "http://localhost:8080/v1" }, 200_000, "")],
])("a key is in one table, and in none once %s", async (_, act) => {
  expect(await holders()).toEqual(["secrets"]);
  await act();
  expect(await holders()).toEqual([]);
});

test("no backup, export or listing reads that table, by its name or by going through all tables", () => {
  // It names the tables that it does not empty, and reads no row of this one.
  const forgetAll = "lib/store/forgetting/everything.ts";
  expect(sourcesWith(/\bdb\.secrets\b|["']secrets["']/)).toEqual([forgetAll, "lib/threads/reading/setup.ts"]);
  expect(sourcesWith(/\bdb\.tables\b|objectStoreNames|dexie-export-import/)).toEqual([
    "lib/store/database.ts",
    forgetAll,
  ]);
  expect(sourcesWith(/\bkeyFor\b/)).toEqual([
    "entrypoints/sidepanel/language-model/language-model-card.tsx",
    "entrypoints/sidepanel/language-model/setup-form.tsx",
    "lib/ask/model/spend.ts",
    "lib/threads/reading/errand.ts",
    "lib/threads/reading/setup.ts",
  ]);
});
