import { type Collection, Dexie, type Table } from "dexie";
import type { BinaryObject, Container, LoggedEvent } from "../events/event";
import { Fault } from "../text/fault";
import type { Boundary } from "./boundaries";
import type { Correction } from "./corrections";
import { markCrystals } from "./crystals-mark";
import type { CrystalJob, Distillation, Formed } from "./formation";
import type { Meaning } from "./meanings";
import type { Edge, Memory } from "./memories";
import type { Meta } from "./meta";
import type { Paste } from "./paste";
import { packProfile } from "./profiles";
import type { Reading } from "./readings";
import type { Job, Placement, Revision, Thread, ThreadAlias, ThreadState, Tombstone } from "./rows";
import type { StoredWriting } from "./writings";

const SCHEMA_VERSION = 3;

class Database extends Dexie {
  // The truth: the log, and what the user said by hand.
  declare events: Table<LoggedEvent, number>;
  declare containers: Table<Container, string>;
  declare objects: Table<BinaryObject, string>;
  declare tombstones: Table<Tombstone, string>;
  declare settings: Table<unknown, string>;
  declare corrections: Table<Correction, number>;
  /** Keys to language models. No backup, listing or message reads this table. */
  declare secrets: Table<string, string>;
  /** What was put into composers on this machine. No backup, listing or message reads this table. */
  declare pastes: Table<Paste, number>;
  // Kept through a rebuild.
  declare crystals: Table<Formed, string>;
  declare readings: Table<Reading, number>;
  declare writings: Table<StoredWriting, string>;
  declare meanings: Table<Meaning, number>;
  declare boundaries: Table<Boundary, string>;
  // Work in hand.
  declare meta: Table<Meta[keyof Meta], keyof Meta>;
  declare jobs: Table<Job, number>;
  declare crystalJobs: Table<CrystalJob, [number, number | string]>;
  declare revisions: Table<Revision, number>;
  // Derived, and rebuilt when the code that derives it changes.
  declare placements: Table<Placement, number>;
  declare threads: Table<Thread, string>;
  declare threadAliases: Table<ThreadAlias, string>;
  declare states: Table<ThreadState, string>;
  declare distillations: Table<Distillation, number>;
  declare memories: Table<Memory, string>;
  declare edges: Table<Edge, [string, string]>;

  constructor() {
    // Dexie's query cache would keep a copy of every row that a view has read.
    super("baton", { cache: "disabled" });
    this.version(1).stores({
      events: "key, container",
      containers: "key, *names, *clues",
      objects: "id",
      tombstones: "hash",
      settings: "",
      corrections: "++serial, *events, thread",
      secrets: "",
      readings: "event, container, *cites",
      meanings: "event, container",
      boundaries: "container",
      meta: "",
      jobs: "event, [lane+at]",
      revisions: "++serial",
      placements: "event, thread, container, *entities",
      threads: "id, lastAt, actedAt, *keys, staleIn, unreviewedAt",
      threadAliases: "id, thread",
      states: "thread",
    });
    this.version(2).stores({
      memories: "id, event, *keys",
      edges: "[from+to], from, to",
      crystals: "id, at, status, reviewedAt, *events",
      writings: "id, *cites",
      distillations: "event, [knownIn+event]",
      crystalJobs: "[stage+subject]",
    });
    this.version(SCHEMA_VERSION)
      .stores({
        crystals: "id, at, status, reviewedAt, *events, doubts.length, proposal.title",
        states: "thread, summaries.length",
        pastes: "++serial, &id, chat, packet.thread, *drawsOn",
      })
      .upgrade((transaction) =>
        transaction
          .table("threads")
          .toCollection()
          .modify((thread) => {
            thread.profile = packProfile(thread.profile);
          }),
      );
    // Dexie opens a newer database without complaint. It counts ten IndexedDB versions to each of ours.
    const refuseNewer = (): void => {
      if (Math.floor(this.backendDB().version / 10) > SCHEMA_VERSION) throw new Fault("newerData");
    };
    this.on("ready", refuseNewer, true);
    this.use(markCrystals);
  }
}

export const db = new Database();

/**
 * Every change to the store runs here: as one transaction, so that the worker can die at any instant, and under a
 * lock, so that the service worker, the panel and an import take turns. `change` may await nothing but the store.
 */
export function write<Result>(change: () => Promise<Result>): Promise<Result> {
  // Dexie follows a transaction through native awaits only if its function is declared async.
  return navigator.locks.request("baton-write", () => db.transaction("rw", db.tables, async () => change()));
}

export const readMeta = <Name extends keyof Meta>(name: Name): Promise<Meta[Name] | undefined> =>
  db.meta.get(name) as Promise<Meta[Name] | undefined>;

export const putMeta = <Name extends keyof Meta>(name: Name, value: Meta[Name]): Promise<unknown> =>
  db.meta.put(value, name);

/** Counting reads every row, even with a limit. */
export const hasAny = async (rows: Pick<Collection, "limit">): Promise<boolean> =>
  (await rows.limit(1).primaryKeys()).length > 0;

export const present = <Row>(rows: (Row | undefined)[]): Row[] => rows.filter((row) => row !== undefined);
