import { db, present, putMeta, readMeta, write } from "../../store/database";
import { LANES, type Thread } from "../../store/rows";
import type { KeyIndex } from "../assignment/key-index";
import { loadSet } from "../assignment/load-set";
import { saveSet } from "../assignment/save-set";
import { isEmbedderOn } from "../embedder/status";
import { WEIGHTS } from "../weights";
import { Comparison } from "./comparison";
import { joinSameWork } from "./join";
import { mayHaveStrays, moveStrays } from "./strays";
import worths from "./worths.json" with { type: "json" };

/** Half of the threads that are loaded after a time, so that each one in the batch has neighbours on both sides. */
const BATCH = 30;

const DAY = 86_400_000;

/** A join that was put off because a thread was young needs no new event to be made. Runs at most once a day. */
export async function revisitRecent(): Promise<void> {
  const [now, last] = [Date.now(), await readMeta("revisitedAt")];
  if (last !== undefined && Math.abs(now - last) < DAY) return;
  await write(async () => {
    await db.threads
      .where("lastAt")
      .above(Math.min(now, last ?? now) - 5 * WEIGHTS.youthHalfLifeMs)
      .modify((thread) => {
        thread.unreviewedAt = thread.lastAt;
      });
    await putMeta("revisitedAt", now);
  });
}

async function readWaiting(): Promise<Thread[]> {
  const earliest = await db.threads.orderBy("unreviewedAt").first();
  if (!earliest) return [];
  const following = await db.threads.where("lastAt").aboveOrEqual(earliest.lastAt).limit(BATCH).toArray();
  return [earliest, ...following.filter((one) => one.id !== earliest.id && one.unreviewedAt !== undefined)];
}

const markReviewed = (threads: Thread[]): Promise<unknown> =>
  db.threads.bulkPut(threads.map(({ unreviewedAt: _, ...thread }) => thread));

/**
 * An event is placed on what is known when it comes. This takes a second look at threads that have changed since.
 * Runs inside `write`, when nothing else is queued, and returns false when no thread was waiting.
 */
export async function reviewBatch(index?: KeyIndex, most?: number): Promise<boolean> {
  const waiting = (await readWaiting()).slice(0, most);
  // A join is for good, so with the embedding model on, a thread waits for its meanings, which queue it again.
  const isEmbedding = await isEmbedderOn();
  const isReady = ({ vector }: Thread): boolean => !isEmbedding || vector !== undefined;
  const subjects = waiting.filter(isReady);
  if (!subjects[0]) {
    await markReviewed(waiting);
    return waiting.length > 0;
  }

  const ids = subjects.map(({ id }) => id);
  const keys = subjects.flatMap((thread) => thread.keys);
  const left = present(subjects.map(({ driftedFrom }) => driftedFrom));
  const set = await loadSet([...waiting.map(({ id }) => id), ...left], { at: subjects[0].lastAt, keys }, index);
  joinSameWork(set, ids, worths, isReady);
  // A thread that has grown waits again, and one that is gone needs no mark.
  const isAsItWas = ({ id }: Thread): boolean => set.get(id)?.id === id && !set.changed.has(set.get(id) as Thread);
  await Promise.all([markReviewed(waiting.filter(isAsItWas)), saveSet(set, [], LANES.history, index)]);

  const around = [...set.threads.values()];
  // A thread that has grown comes here again. Moving events changes rows, so the rest of the batch does too.
  const settled = around.filter(
    (thread) => ids.includes(thread.id) && !set.changed.has(thread) && mayHaveStrays(thread),
  );
  // Where all the work is alike, a turn is close to other threads without being about them.
  if (!settled.length || new Comparison(around).sameness > WEIGHTS.straySameness) return true;
  for (const [at, thread] of settled.entries())
    if (await moveStrays(thread, around)) {
      for (const { id, lastAt } of settled.slice(at + 1)) await db.threads.update(id, { unreviewedAt: lastAt });
      break;
    }
  return true;
}
