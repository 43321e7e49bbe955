// A database as JSON, for the fixtures of released formats.
import { Dexie } from "dexie";

const ARRAYS = { Uint32Array, Int8Array, Float32Array };

async function encode(value) {
  if (value instanceof Blob) return { $blob: await value.text(), type: value.type };
  if (value instanceof Map) return { $map: await encode([...value]) };
  if (ArrayBuffer.isView(value))
    return { $array: value.constructor.name, length: value.length, set: [...value.entries()].filter(([, one]) => one) };
  if (Array.isArray(value)) return Promise.all(value.map(encode));
  if (!value || typeof value !== "object") return value;
  return Object.fromEntries(await encode(Object.entries(value)));
}

export function decode(_, value) {
  if (value?.$blob !== undefined) return new Blob([value.$blob], { type: value.type });
  if (value?.$map) return new Map(value.$map);
  if (!value?.$array) return value;
  const array = new ARRAYS[value.$array](value.length);
  for (const [index, one] of value.set) array[index] = one;
  return array;
}

/**
 * Run by hand, to write the fixture of a new release.
 * @public
 */
export async function dump(db) {
  const tables = db.tables.map(async (table) => ({
    name: table.name,
    schema: [table.schema.primKey, ...table.schema.indexes].map(({ src }) => src).join(),
    keys: table.schema.primKey.keyPath ? undefined : await table.toCollection().primaryKeys(),
    rows: await encode(await table.toArray()),
  }));
  return { version: db.verno, tables: await Promise.all(tables) };
}

/** Makes the database as that version left it. */
export async function restore({ version, tables }) {
  const old = new Dexie("baton");
  old.version(version).stores(Object.fromEntries(tables.map(({ name, schema }) => [name, schema])));
  for (const { name, rows, keys } of tables) await old.table(name).bulkPut(rows, keys);
  old.close();
}
