import { Dexie } from "dexie";
import { expect, test } from "vitest";
import { db } from "@/lib/store/database";
import { phraseOf } from "@/lib/text/phrase-of";

test("a database from a newer version is refused, and keeps what it holds", async () => {
  const newer = new Dexie("baton");
  const stores = db.tables.map(({ name, schema }) => [
    name,
    [schema.primKey, ...schema.indexes].map((index) => index.src).join(),
  ]);
  newer.version(db.verno + 1).stores({ ...Object.fromEntries(stores), future: "id" });
  await newer.table("future").put({ id: 1 });
  newer.close();

  await expect(db.events.count()).rejects.toThrow("newer Baton");
  expect(phraseOf(await db.events.count().catch((error) => error))?.name).toBe("fault_newerData");
  await newer.open();
  expect(await newer.table("future").toArray()).toEqual([{ id: 1 }]);
});
