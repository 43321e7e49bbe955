import { Dexie } from "dexie";
import { unwrap } from "../../events/envelope";
import type { BinaryObject, LoggedEvent } from "../../events/event";
import { withReplies } from "../../events/leave-out";
import { redact } from "../../events/redact";
import { BATCH } from "../../importers/limits";
import { db, present, putMeta, readMeta, write } from "../database";
import { countOf } from "../forgetting/plan";
import { forgottenBy, isClosedBy } from "../forgetting/tombstones";
import type { Receipt } from "../intake/intake";
import { eventsIn } from "../log";
import type { Doomed } from "../meta";
import type { Archive, SavedLog } from "./archive";
import type { Part, Saved } from "./format";
import { mergeCorrections } from "./merge-corrections";
import { mergeBoundary, mergeCrystal, mergeReading, mergeWriting } from "./merge-knowledge";
import { LogMerger } from "./merge-log";
import { mergeSettings } from "./merge-settings";
import { mergeAlias, ThreadMerger } from "./merge-threads";

const ROWS_A_STEP = 200;
const TOMBSTONES_A_STEP = 5000;

/** Told after each step what it has done, and how many of the backup's lines that took. */
export type OnStep = (done: Partial<Receipt> & { lines: number; forgottenElsewhere?: number }) => void;

/** Groups of items whose sizes add up to about 1. */
async function* groups<Item>(items: AsyncIterable<Item>, sizeOf: (item: Item) => number): AsyncGenerator<Item[]> {
  let [group, size]: [Item[], number] = [[], 0];
  for await (const item of items) {
    group.push(item);
    size += sizeOf(item);
    if (size < 1) continue;
    yield group;
    [group, size] = [[], 0];
  }
  if (group.length) yield group;
}

const sizeOfLog = ({ events }: SavedLog): number =>
  events.reduce((sum, { text }) => sum + 1 / BATCH.events + text.length / BATCH.characters, 1 / BATCH.events);

async function objectsFor(logs: SavedLog[], archive: Archive): Promise<Map<string, BinaryObject>> {
  const objects = new Map<string, BinaryObject>();
  for (const id of new Set(present(logs.flatMap(({ events }) => events.map(({ object }) => object))))) {
    const object = (await db.objects.get(id)) ?? (await archive.object(id));
    if (object) objects.set(id, object);
  }
  return objects;
}

async function restoreLog(archive: Archive, threads: ThreadMerger, onStep: OnStep): Promise<Map<number, number>> {
  const [keys, merger] = [new Map<number, number>(), new LogMerger()];
  for await (const logs of groups(archive.logs(), sizeOfLog)) {
    const events = logs.flatMap((log) => log.events);
    for (const event of events) event.text = redact(unwrap(event.text).text);
    const objects = await objectsFor(logs, archive);
    const receipt = { added: 0, known: 0 };
    await write(async () => {
      for (const log of logs) {
        const landed = await merger.merge(log, objects);
        await threads.place(landed);
        for (const { saved, key, isNew } of landed) {
          keys.set(saved.key, key);
          receipt[isNew ? "added" : "known"]++;
        }
      }
    });
    onStep({ ...receipt, withheld: events.length - receipt.added - receipt.known, lines: events.length + logs.length });
  }
  return keys;
}

const isAfter = ({ timing, at }: LoggedEvent, time: number): boolean =>
  (timing === "source" || timing === "witnessed") && at > time;

/** What is here of the things that the tombstones `laid` name, but nothing that the backup holds or that happened later. */
async function doomedBy(laid: ReadonlySet<string>, held: ReadonlySet<number>, savedAt: number): Promise<Doomed[]> {
  const plan: Doomed[] = [];
  for (const container of laid.size ? await db.containers.toArray() : []) {
    const [named, isClosed] = [await forgottenBy(laid, container), isClosedBy(laid, container)];
    if (!named.length && !isClosed) continue;
    const all = await eventsIn(container.key);
    const open = new Set(all.flatMap((event) => (held.has(event.key) || isAfter(event, savedAt) ? [] : [event.key])));
    const isWhole = isClosed && !all.some(({ key }) => held.has(key));
    const chosen = isWhole ? [...open] : named.filter((key) => open.has(key));
    const events = withReplies(chosen, all).filter((key) => open.has(key));
    if (events.length)
      plan.push({
        container: container.key,
        events,
        ...(isWhole && events.length === all.length && { isClosed: true }),
      });
  }
  return plan;
}

/** Forgetting can't be undone, so the user is asked. An earlier restore's question may still be open. */
function propose(plan: Doomed[]): Promise<void> {
  return write(async () => {
    const open = new Map((await readMeta("forgottenElsewhere"))?.map((doomed) => [doomed.container, doomed]));
    for (const doomed of plan) {
      const events = [...new Set([...(open.get(doomed.container)?.events ?? []), ...doomed.events])];
      open.set(doomed.container, { ...doomed, events });
    }
    if (plan.length) await putMeta("forgottenElsewhere", [...open.values()]);
  });
}

/**
 * A tombstone can match more than what was forgotten, such as the same words said twice. So each side's judge only the
 * other's events: the backup's are stored after its log, and only those that are new here name anything to delete.
 */
async function restoreTombstones(archive: Archive, spared: ReadonlySet<number>, onStep: OnStep): Promise<void> {
  const pages = () => groups(archive.rows("tombstones"), () => 1 / TOMBSTONES_A_STEP);
  const fresh = new Set<string>();
  for await (const hashes of pages()) {
    const held = await db.tombstones.bulkGet(hashes);
    for (const [at, hash] of hashes.entries()) if (!held[at] || held[at].isExpiry) fresh.add(hash);
  }
  const plan = await doomedBy(fresh, spared, archive.manifest.createdAt);
  await propose(plan);
  onStep({ lines: 0, forgottenElsewhere: countOf(plan) });
  for await (const hashes of pages()) {
    await write(() => db.tombstones.bulkPut(hashes.flatMap((hash) => (fresh.has(hash) ? [{ hash }] : []))));
    onStep({ lines: hashes.length });
  }
}

/** Merges a backup into the store. It may stop after any step, and doing it again completes it. */
export async function restore(archive: Archive, onStep: OnStep): Promise<void> {
  await mergeSettings(archive.manifest.settings);
  const corrections: Saved<"corrections">[] = [];
  for await (const correction of archive.rows("corrections")) corrections.push(correction);
  const keys = await restoreLog(archive, new ThreadMerger(corrections, archive.manifest), onStep);
  await write(() => mergeCorrections(corrections, keys));

  async function each<Name extends Part>(part: Name, merge: (row: Saved<Name>) => Promise<void>): Promise<void> {
    for await (const rows of groups(archive.rows(part), () => 1 / ROWS_A_STEP)) {
      await write(async () => {
        for (const row of rows) {
          await merge(row);
          // Dexie loses its transaction after a hundred native awaits in a row, and a row may need no request.
          await Dexie.Promise.resolve();
        }
      });
      onStep({ lines: rows.length });
    }
  }
  const crystals = new Set<string>();
  await each("aliases", (row) => mergeAlias(row, archive.threads));
  await each("crystals", (row) => mergeCrystal(row, keys, crystals));
  await each("readings", (row) => mergeReading(row, keys));
  await each("writings", (row) => mergeWriting(row, keys));
  await each("boundaries", (row) => mergeBoundary(row, keys));
  await restoreTombstones(archive, new Set(keys.values()), onStep);
}
