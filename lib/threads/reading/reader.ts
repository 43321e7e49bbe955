import type { Connection } from "../../models/language/connect";
import { type FailureKind, ModelError } from "../../models/language/failure";
import { estimateUsage, type LanguageModel, type ModelRequest } from "../../models/language/model";
import { db, present, write } from "../../store/database";
import type { Reading } from "../../store/readings";
import { LANES } from "../../store/rows";
import { catchUp, isImporting } from "../pipeline";
import type { Batch } from "./batch";
import { withoutOverruled } from "./overruled";
import { requestFor } from "./prompt";
import { blankReadings, checkReply } from "./reply";
import { keyFor, readSetup } from "./setup";
import { afterFailure, afterReply, changeStatus, clearTrouble, readStatus, startOfDay } from "./status";
import { nextBatch, nextThread } from "./unread";

/** Held for a whole pass, so that no two contexts pay for the same messages. */
const READING_LOCK = "baton-read";
/** Failures that one message can cause. After this many it is passed over, so that it holds up no other. */
const OF_A_MESSAGE = { kinds: new Set<FailureKind>(["nonsense", "tooLong", "refused", "timeout"]), strikes: 3 };
/** The server may have done the work, and charged for it. */
const MAY_HAVE_COST = new Set<FailureKind>(["timeout", "nonsense"]);

export type Open = (connection: Connection, key: string) => Promise<LanguageModel>;

interface Errand {
  connection: Connection;
  key: string;
  batch: Batch;
  request: ModelRequest;
  /** The most that it can cost, which is counted as spent on `day` until the real cost is known. */
  reserved: number;
  day: number;
}

/** Runs inside `write`, so that a thread can't be made private between being chosen and being read from the store. */
async function nextErrand(): Promise<Errand | "again" | "stop"> {
  const [setup, status] = [await readSetup(), await readStatus()];
  if (!setup?.isOn || (status.trouble?.until ?? 0) > Date.now()) return "stop";
  // Until threads have caught up, it is not known which of them are private.
  if ((await db.jobs.count()) || (await db.threads.orderBy("staleIn").count())) return "again";
  const thread = await nextThread();
  if (!thread) {
    if (status.trouble) await clearTrouble();
    return "stop";
  }
  const batch = await nextBatch(thread.id, status.suspect?.event);
  if (!batch) {
    await db.threads.update(thread.id, { isRead: true });
    return "again";
  }
  const request = requestFor(batch);
  const reserved = estimateUsage(request.messages).input + request.maxTokens;
  if (status.spent + reserved > setup.dailyTokens) {
    await changeStatus(() => ({ trouble: { kind: "budget", detail: "", until: startOfDay(Date.now(), 1) } }));
    return "stop";
  }
  await changeStatus(({ spent }) => ({ spent: spent + reserved }));
  const { connection } = setup;
  return { connection, key: (await keyFor(connection)) ?? "", batch, request, reserved, day: status.day };
}

/** Has the state of these events' threads worked out again, in the lane that no paste waits for. */
async function outdate(events: number[]): Promise<void> {
  const threads = new Set(present(await db.placements.bulkGet(events)).map(({ thread }) => thread));
  for (const thread of present(await db.threads.bulkGet([...threads])))
    await db.threads.update(thread.id, { staleIn: thread.staleIn ?? LANES.history });
}

async function keep(readings: Reading[]): Promise<void> {
  for (const reading of readings) {
    const [event, ...cited] = await db.events.bulkGet([reading.event, ...reading.cites]);
    // Anything may have been forgotten while the model was at work.
    if (event && cited.every(Boolean)) await db.readings.put(await withoutOverruled(reading, event.at));
  }
  await outdate(readings.flatMap(({ event, statements, closings }) => (statements[0] || closings[0] ? [event] : [])));
}

const charge = ({ reserved, day }: Errand, cost: number): Promise<void> =>
  changeStatus((status) => ({ spent: status.spent + cost - (status.day === day ? reserved : 0) }));

async function isStillOn({ connection }: Errand): Promise<boolean> {
  const setup = await readSetup();
  return setup?.isOn === true && JSON.stringify(setup.connection) === JSON.stringify(connection);
}

async function noteFailure({ connection, batch: { turns } }: Errand, error: ModelError): Promise<void> {
  await changeStatus((status) => afterFailure(status, error));
  const event = turns[0]?.said.key;
  if (event === undefined || !OF_A_MESSAGE.kinds.has(error.kind)) return;
  const { suspect } = await readStatus();
  const strikes = (suspect?.event === event ? suspect.strikes : 0) + 1;
  if (strikes < OF_A_MESSAGE.strikes) return changeStatus(() => ({ suspect: { event, strikes } }));
  await keep(blankReadings(turns, connection.model));
  await changeStatus(({ passedOver }) => ({ suspect: undefined, passedOver: passedOver + turns.length }));
}

async function run(errand: Errand, open: Open): Promise<void> {
  let cost: number | undefined;
  try {
    const model = await open(errand.connection, errand.key);
    const { text, usage } = await model.complete(errand.request);
    const used = usage.input + usage.output;
    cost = used;
    const { readings, kept, dropped } = checkReply(text, errand.batch, model.name);
    await write(async () => {
      await charge(errand, used);
      // A late reply would come after the user had discarded what this model read.
      if (!(await isStillOn(errand))) return;
      await keep(readings);
      await changeStatus((status) => afterReply(status, kept, dropped));
    });
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    await write(async () => {
      await charge(errand, cost ?? (MAY_HAVE_COST.has(error.kind) ? errand.reserved : 0));
      if (await isStillOn(errand)) await noteFailure(errand, error);
    });
  }
}

/**
 * Has the model read all that it may for now, the latest work first. No lock on the store is held while it works.
 * Each reply is stored as it comes, so a pass may die at any point, and costs at most one request twice.
 */
export function readAll(open: Open): Promise<void> {
  return navigator.locks.request(READING_LOCK, async () => {
    while ((await readSetup())?.isOn) {
      await catchUp();
      if (await isImporting()) return;
      const next = await write(nextErrand);
      if (next === "stop") return;
      if (next !== "again") await run(next, open);
    }
  });
}

export const retryNow = (): Promise<void> => write(clearTrouble);

/** Takes all that any model read out of the state. A model that is on then reads again. */
export function discardReadings(): Promise<void> {
  return write(async () => {
    await outdate(await db.readings.toCollection().primaryKeys());
    await db.readings.clear();
    await changeStatus(() => ({ kept: 0, dropped: {}, passedOver: 0, suspect: undefined }));
  });
}
