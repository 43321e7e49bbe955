import { levelOf, putGrant, readGrants } from "../../store/access";
import { correctionsOf } from "../../store/anchors";
import { LONGEST_NAME } from "../../store/corrections";
import { db, present } from "../../store/database";
import type { Thread } from "../../store/rows";
import { Fault } from "../../text/fault";
import { hash } from "../../text/hash";
import { ID_LENGTH } from "../assignment/thread";
import { findThread, withAliases } from "../lookup";
import { readMarks } from "./marks";
import { type Change, type Done, record, type Said, threadToCorrect } from "./record";
import { typed } from "./typed";

type Mark =
  | { kind: "rename"; title?: string }
  | { kind: "private"; isPrivate: boolean }
  | { kind: "finish"; isFinished: boolean };

const eventsOf = ({ id }: Thread): Promise<number[]> => db.placements.where({ thread: id }).primaryKeys();

const mark = (id: string, what: Mark): Promise<Done> =>
  record(async () => {
    const thread = await threadToCorrect(id);
    return { thread: thread.id, corrections: [{ ...what, thread: thread.id, events: await eventsOf(thread) }] };
  });

/** An empty title hands the choice back to Baton. */
export const renameThread = async (id: string, title: string): Promise<Done> =>
  mark(id, { kind: "rename", title: typed(title, LONGEST_NAME) || undefined });

export const setPrivate = (id: string, isPrivate: boolean): Promise<Done> => mark(id, { kind: "private", isPrivate });

export const setFinished = (id: string, isFinished: boolean): Promise<Done> => mark(id, { kind: "finish", isFinished });

/** The one thread that these events are in, and its other events. */
async function homeOf(events: number[]): Promise<{ from: Thread; rest: number[] }> {
  const placements = present(await db.placements.bulkGet(events));
  const [first] = placements;
  if (!first) throw new Fault("notInThread");
  if (placements.length < events.length || placements.some(({ thread }) => thread !== first.thread))
    throw new Fault("eventsScattered");
  const [from, chosen] = [await threadToCorrect(first.thread), new Set(events)];
  return { from, rest: (await eventsOf(from)).filter((event) => !chosen.has(event)) };
}

/** Both threads are anchored whole: otherwise a rebuild would pull the rest of a chat after the part that moved. */
async function transfer(events: number[], from: Thread, rest: number[], to: Thread): Promise<Said[]> {
  if (from.id === to.id) throw new Fault("sameThread");
  if (from.isSample !== to.isSample) throw new Fault("sampleMixed");
  const kept: Said = { kind: "keep", thread: to.id, events: await eventsOf(to) };
  return rest.length
    ? [kept, { kind: "keep", thread: from.id, events: rest }, { kind: "move", thread: to.id, events }]
    : [kept, { kind: "merge", thread: to.id, from: from.id, events }];
}

export const moveEvents = (events: number[], target: string): Promise<Done> =>
  record(async () => {
    const [{ from, rest }, to] = [await homeOf(events), await threadToCorrect(target)];
    return { thread: to.id, corrections: await transfer(events, from, rest, to) };
  });

/** The result is private if either was, finished only if both were, and has the name that the user gave to either. */
export const mergeThreads = (id: string, target: string): Promise<Done> =>
  record(async () => {
    const [from, to] = [await threadToCorrect(id), await threadToCorrect(target)];
    const [events, title] = [await eventsOf(from), (await readMarks(from.id))?.title];
    const marks: Mark[] = [];
    if (from.isPrivate && !to.isPrivate) marks.push({ kind: "private", isPrivate: true });
    if (to.isFinished) marks.push({ kind: "finish", isFinished: from.isFinished === true });
    if (title && !(await readMarks(to.id))?.title) marks.push({ kind: "rename", title });
    const inherited = marks.map((what) => ({ ...what, thread: to.id, events }));
    return { thread: to.id, corrections: [...(await transfer(events, from, [], to)), ...inherited] };
  });

async function unusedId(seed: (string | number)[]): Promise<string> {
  const id = hash(seed, ID_LENGTH);
  return (await findThread(id)) || (await correctionsOf(id)).length ? unusedId([id]) : id;
}

/** Makes a new thread of these events, private if theirs is, and with its AI access. What stays behind keeps the id. */
export const splitThread = (events: number[]): Promise<Done> =>
  record(async (): Promise<Change> => {
    const { from, rest } = await homeOf(events);
    if (!rest.length) throw new Fault("splitTakesAll");
    const thread = await unusedId(["split", from.id, events[0] ?? 0]);
    const corrections: Said[] = [
      { kind: "keep", thread: from.id, events: rest },
      { kind: "move", thread, events },
    ];
    if (from.isPrivate) corrections.push({ kind: "private", thread, events, isPrivate: true });
    await putGrant("threads", [thread], levelOf((await readGrants()).threads, await withAliases(from.id)));
    return { thread, corrections };
  });
