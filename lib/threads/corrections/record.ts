import { correctionsOn } from "../../store/anchors";
import { Correction, isOfThread } from "../../store/corrections";
import { db, present, write } from "../../store/database";
import type { Placement, Thread, ThreadAlias } from "../../store/rows";
import { Fault } from "../../text/fault";
import { findThread } from "../lookup";
import { finishLiveWork, placementsOf, refreshAround, regroup } from "./regroup";

type Undated<Row> = Row extends unknown ? Omit<Row, "at"> : never;
export type Said = Undated<Correction>;

/** One act of the user's. */
export interface Change {
  /** The thread that shows the result. */
  thread: string;
  corrections: Said[];
}

/** What `undo` needs to take a change back. */
export interface Done {
  thread: string;
  serials: number[];
  /** The threads that it touched or made. */
  touched: string[];
  /** Those threads as they were, if events changed hands. */
  before?: { threads: Thread[]; placements: Placement[]; aliases: ThreadAlias[] };
}

export async function threadToCorrect(id: string): Promise<Thread> {
  const thread = await findThread(id);
  if (!thread) throw new Fault("threadGone");
  return thread;
}

async function carryOutMoves(corrections: Correction[], touched: string[]): Promise<Done["before"]> {
  const moves = corrections.filter(isOfThread).filter(({ kind }) => kind === "move" || kind === "merge");
  if (!moves.length) return undefined;
  const before = {
    threads: present(await db.threads.bulkGet(touched)),
    placements: await placementsOf(touched),
    aliases: await db.threadAliases.where("thread").anyOf(touched).toArray(),
  };
  const homes = new Map(moves.flatMap(({ events, thread }) => events.map((event) => [event, thread])));
  await regroup(
    touched,
    before.placements.map((placement) => {
      const thread = homes.get(placement.event);
      return thread ? { ...placement, thread, reason: "moved", shared: undefined } : placement;
    }),
  );
  for (const move of moves) {
    if (move.kind !== "merge") continue;
    await db.threadAliases.where({ thread: move.from }).modify({ thread: move.thread });
    await db.threadAliases.put({ id: move.from, thread: move.thread });
  }
  return before;
}

/** Stores a change and brings threads and state into line with it, all or nothing. */
export function record(plan: () => Promise<Change>): Promise<Done> {
  return write(async () => {
    await finishLiveWork();
    const { thread, corrections: said } = await plan();
    const corrections: Correction[] = said.map((one) => Correction.parse({ ...one, at: Date.now() }));
    const named = corrections.filter(isOfThread).flatMap((one) => [one.thread, ...("from" in one ? [one.from] : [])]);
    const touched = [...new Set([thread, ...named])];
    const serials = await db.corrections.bulkAdd(corrections, { allKeys: true });
    const before = await carryOutMoves(corrections, touched);
    await refreshAround(touched);
    return { thread, serials, touched, before };
  });
}

async function moveBack(
  touched: string[],
  { threads, placements, aliases }: NonNullable<Done["before"]>,
): Promise<void> {
  await db.threadAliases.bulkPut(aliases);
  await db.threadAliases.bulkDelete(touched);
  await regroup(touched, placements);
  // A thread's profile depends on the order in which it grew, so one that holds what it held gets its row back.
  for (const thread of threads) {
    const held = new Set(placements.filter((one) => one.thread === thread.id).map((one) => one.event));
    const now = await db.placements.where({ thread: thread.id }).primaryKeys();
    if (now.length === held.size && now.every((event) => held.has(event))) await db.threads.put(thread);
  }
}

/** Takes a change back. Events that have arrived since stay, and follow their chats. */
export function undo({ serials, touched, before }: Done): Promise<void> {
  return write(async () => {
    await finishLiveWork();
    const anchors = present(await db.corrections.bulkGet(serials)).flatMap((correction) => correction.events);
    const isBuiltOn = (await correctionsOn(anchors)).some(({ serial = 0 }) => serial > Math.max(...serials));
    if (isBuiltOn) throw new Fault("builtOn");
    // A corrected statement may since have gone to another thread with its event.
    const homes = present(await db.placements.bulkGet(anchors)).map((placement) => placement.thread);
    await db.corrections.bulkDelete(serials);
    if (before) await moveBack(touched, before);
    await refreshAround([...new Set([...touched, ...homes])]);
  });
}
