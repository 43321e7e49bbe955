import type { Table } from "dexie";
import { ARTICLE_PREFIX, type Container } from "../../events/event";
import * as z from "../../events/zod";
import { readGrants } from "../access";
import { db, present, readMeta } from "../database";
import type { Formed } from "../formation";
import { formerly } from "../jobs";
import { getRuns } from "../key-runs";
import { eventsIn } from "../log";
import { readSettings } from "../settings";
import { type StoredWriting, writingId } from "../writings";
import { type Manifest, PART_NAMES, PARTS, type Part, type Saved, VERSION } from "./format";

const ROWS_AT_ONCE = 1000;

/** The store at one moment. The browser keeps blobs outside the page's memory, and on disk when they are large. */
export interface Snapshot {
  manifest: Manifest;
  parts: Record<Part, Blob[]>;
  objects: Blob[];
}

/** Told a share from 0 to 1. */
export type OnProgress = (share: number) => void;

const forEachPart = <Value>(make: () => Value): Record<Part, Value> =>
  Object.fromEntries(PART_NAMES.map((part) => [part, make()])) as Record<Part, Value>;

async function eachPage<Row, Key extends string | number>(
  table: Table<Row, Key>,
  take: (rows: Row[]) => unknown,
): Promise<void> {
  let rows = await table.limit(ROWS_AT_ONCE).toArray();
  for (let last = rows.at(-1); last; last = rows.at(-1)) {
    await take(rows);
    const key = last[table.schema.primKey.keyPath as keyof Row] as Key;
    rows = await table.where(":id").above(key).limit(ROWS_AT_ONCE).toArray();
  }
}

/** Containers in the order of their first events, in groups of a bounded size. */
async function containerPages(): Promise<{ pages: string[][]; events: number }> {
  const sized = await Promise.all(
    (await db.containers.toCollection().primaryKeys()).map(async (container) => {
      const keys = await db.events.where({ container }).primaryKeys();
      return { container, first: keys[0] ?? 0, size: keys.length };
    }),
  );
  const pages: string[][] = [];
  let room = 0;
  for (const { container, size } of sized.sort((a, b) => a.first - b.first)) {
    if (room <= 0) {
      pages.push([]);
      room = ROWS_AT_ONCE;
    }
    pages.at(-1)?.push(container);
    room -= size;
  }
  return { pages, events: sized.reduce((sum, { size }) => sum + size, 0) };
}

async function logOf(containers: Container[]): Promise<Saved<"log">[]> {
  const logs = await Promise.all(containers.map(({ key }) => eventsIn(key)));
  const keys = logs.flat().map(({ key }) => key);
  const [placements, jobs] = await Promise.all([getRuns(db.placements, keys), getRuns(db.jobs, keys)]);
  const homes = new Map(keys.map((key, at) => [key, placements[at] ? formerly(placements[at]) : jobs[at]]));
  return containers.flatMap((container, at) => [
    { container },
    ...(logs[at] ?? []).map((event) => {
      const home = homes.get(event.key);
      return { event: { ...event, thread: home?.formerThread, why: home?.formerWhy } };
    }),
  ]);
}

async function withQuotes(crystal: Formed): Promise<Saved<"crystals">> {
  const memories = await Promise.all(crystal.events.map((event) => db.memories.where({ event }).toArray()));
  return { ...crystal, quotes: memories.flat() };
}

/** A writing's id is a hash that holds event keys, so it can be made again only from the memories that gave it. */
async function withMemories(writing: StoredWriting): Promise<Saved<"writings">> {
  const crystals = await db.crystals.where("events").anyOf(writing.cites).distinct().toArray();
  for (const { sources } of present([writing.article, ...crystals, ...crystals.map(({ proposal }) => proposal)])) {
    const memories = present(await db.memories.bulkGet(sources.flatMap((source) => source.memories)));
    if (writingId(memories) === writing.id) return { ...writing, memories };
  }
  return writing;
}

async function savedSettings(): Promise<Manifest["settings"]> {
  const { pausedSites, pausedChats, recordsPrivateRepositories, handoff, packetSize } = await readSettings();
  const grants = await readGrants();
  const shut = (kind: "threads" | "chats"): string[] =>
    Object.keys(grants[kind]).filter((name) => grants[kind][name] === "none");
  const noAccess = { threads: shut("threads"), chats: shut("chats") };
  return { pausedSites, pausedChats, recordsPrivateRepositories, handoff, packetSize, noAccess };
}

async function rowsBesideLog(): Promise<number> {
  const tables = [
    db.objects,
    db.corrections,
    db.threadAliases,
    db.crystals,
    db.readings,
    db.writings,
    db.boundaries,
    db.tombstones,
  ];
  return (await Promise.all(tables.map((table) => table.count()))).reduce((sum, count) => sum + count);
}

async function read(onProgress?: OnProgress): Promise<Snapshot | undefined> {
  if (await readMeta("forgetting")) return undefined;
  const [parts, rows] = [forEachPart<Blob[]>(() => []), forEachPart(() => 0)];
  const objects: Blob[] = [];
  // Parsing drops what is not of the format, and fails now what would fail on the day of the restore.
  function add<Name extends Part>(part: Name, saved: Saved<Name>[]): void {
    parts[part].push(new Blob([saved.map((row) => `${JSON.stringify(z.parse(PARTS[part], row))}\n`).join("")]));
    rows[part] += saved.length;
    onProgress?.(Object.values(rows).reduce((sum, count) => sum + count) / total);
  }
  const { pages, events } = await containerPages();
  const total = events + pages.flat().length + (await rowsBesideLog());
  for (const keys of pages) add("log", await logOf(present(await db.containers.bulkGet(keys))));
  await eachPage(db.objects, (all) => {
    const page = all.filter(({ id }) => !id.startsWith(ARTICLE_PREFIX));
    objects.push(...page.map(({ data }) => data));
    add(
      "objects",
      page.map((object) => ({ ...object, type: object.data.type })),
    );
  });
  await eachPage(db.corrections, (page) => add("corrections", page));
  await eachPage(db.threadAliases, (page) => add("aliases", page));
  await eachPage(db.crystals, async (page) => add("crystals", await Promise.all(page.map(withQuotes))));
  await eachPage(db.readings, (page) => add("readings", page));
  await eachPage(db.writings, async (page) => add("writings", await Promise.all(page.map(withMemories))));
  await eachPage(db.boundaries, (page) => add("boundaries", page));
  await eachPage(db.tombstones, (page) =>
    add(
      "tombstones",
      page.flatMap(({ hash, isExpiry }) => (isExpiry ? [] : [hash])),
    ),
  );
  const settings = await savedSettings();
  return {
    manifest: { format: "baton-backup", version: VERSION, createdAt: Date.now(), rows, settings },
    parts,
    objects,
  };
}

/** Reads in one transaction, for which writers wait. Gives nothing while something is half forgotten. */
export function snapshot(onProgress?: OnProgress): Promise<Snapshot | undefined> {
  const truth = [db.events, db.containers, db.objects, db.tombstones, db.settings, db.corrections];
  const kept = [db.crystals, db.readings, db.writings, db.boundaries, db.threadAliases];
  return db.transaction("r", [...truth, ...kept, db.placements, db.jobs, db.memories, db.meta], async () =>
    read(onProgress),
  );
}
