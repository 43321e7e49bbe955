import { Dexie, type Table } from "dexie";
import type { ReviewStatus } from "../crystals";
import { readMeta } from "../database";
import { checksum } from "./checksum";
import type { PackedFacts } from "./facts";
import type { Postings } from "./postings";

/** Raise this when these rows or the words that a text is indexed under change, and every index is built again. */
export const INDEX_VERSION = 1;

/** How much of the log an index has. */
export interface Coverage {
  /** For each shard, the key up to which it has read the log. */
  through: number[];
  /** The serial of the last `Revision` that all its shards reflect. */
  followed: number;
}

export interface Manifest extends Coverage {
  version: number;
  /** The `logId` of the store that it was made from. */
  log: string;
  /** No shard has an event that was removed up to this revision. */
  purged: number;
  /** The `crystalsMark` of the stored crystals. */
  crystals?: string;
}

export interface StoredShard {
  facts: PackedFacts;
  postings: Postings;
}

/** What ranking knows of a crystal without reading it. */
export interface Card {
  id: string;
  status: ReviewStatus;
  at: number;
  /** The events and the platforms of its sources. */
  events: number[];
  sources: string[];
  /** The checksum of its title and body, and the number of different words in that. */
  wording: number;
  length: number;
}

export interface StoredCrystals {
  /** The cards as JSON, each at its place in the shards. A free place is null. */
  cards: string;
  shards: Postings[];
}

interface Rows {
  manifest: Manifest;
  crystals: StoredCrystals;
  [shard: number]: StoredShard;
}
type Key = keyof Rows;

/** Apart from the store, so that it is in no backup, holds up no capture, and can be deleted whole. */
class IndexDatabase extends Dexie {
  declare rows: Table<{ content: unknown; sum: number }, Key>;

  constructor() {
    super("baton-index", { cache: "disabled" });
    this.version(1).stores({ rows: "" });
  }
}

export const indexDb = new IndexDatabase();

/** Whoever changes the stored index, or reads more than its manifest, holds this lock. */
export const withStoredIndex = <Result>(work: () => Promise<Result>): Promise<Result> =>
  navigator.locks.request("baton-index-store", work);

export const deleteStoredIndex = (): Promise<void> => indexDb.delete({ disableAutoOpen: false });

/** Nothing if the row is missing or damaged. */
export async function readRow<Name extends Key>(key: Name): Promise<Rows[Name] | undefined> {
  const row = await indexDb.rows.get(key);
  return row && row.sum === checksum([key, row.content]) ? (row.content as Rows[Name]) : undefined;
}

/** Nothing unless this version made it from this log. */
export async function readManifest(): Promise<Manifest | undefined> {
  const [manifest, log] = await Promise.all([readRow("manifest"), readMeta("logId")]);
  return manifest?.version === INDEX_VERSION && manifest.log === log ? manifest : undefined;
}

/** A row without content is deleted. */
export type Change = [key: Key, content: Rows[Key] | undefined];

/** All or nothing. */
export function changeRows(changes: readonly Change[]): Promise<unknown> {
  const rows = changes.map(([key, content]) => ({ key, row: content && { content, sum: checksum([key, content]) } }));
  return indexDb.transaction("rw", indexDb.rows, () =>
    Promise.all(rows.map(({ key, row }) => (row ? indexDb.rows.put(row, key) : indexDb.rows.delete(key)))),
  );
}
