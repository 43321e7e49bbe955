import { db, present, write } from "../../store/database";
import type { Reading } from "../../store/readings";
import { LANES } from "../../store/rows";
import { endPause } from "../../store/sorting-pause";
import type { Batch } from "./batch";
import { type NextTask, OF_THE_INPUT, type Open, runErrands } from "./errand";
import { withoutOverruled } from "./overruled";
import { requestFor } from "./prompt";
import { blankReadings, checkReply } from "./reply";
import { changeStatus, clearTrouble, readStatus } from "./status";
import { nextBatch, nextThread } from "./unread";

export type { Open };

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

async function blame({ turns }: Batch, model: string): Promise<void> {
  const event = turns[0]?.said.key;
  if (event === undefined) return;
  const { suspect } = await readStatus();
  const strikes = (suspect?.event === event ? suspect.strikes : 0) + 1;
  if (strikes < OF_THE_INPUT.strikes) return changeStatus(() => ({ suspect: { event, strikes } }));
  await keep(blankReadings(turns, model));
  await changeStatus(({ passedOver }) => ({ suspect: undefined, passedOver: passedOver + turns.length }));
}

const nextTask: NextTask = async ({ connection, writesCrystals }, status) => {
  const thread = await nextThread();
  if (!thread) {
    // The trouble may be a crystal's, whose pass comes next and must go on backing off.
    if (status.trouble && !writesCrystals) await clearTrouble();
    return "stop";
  }
  const batch = await nextBatch(thread.id, status.suspect?.event);
  if (!batch) {
    await db.threads.update(thread.id, { isRead: true });
    return "again";
  }
  return {
    request: requestFor(batch),
    check(reply, model) {
      const { readings, kept, dropped } = checkReply(reply, batch, model);
      return { kept, dropped, keep: () => keep(readings) };
    },
    blame: () => blame(batch, connection.model),
  };
};

/** Has the model read all that it may for now, the latest work first. */
export const readAll = (open: Open): Promise<void> => runErrands(open, nextTask);

export const retryNow = (): Promise<void> => write(clearTrouble);

/** Takes all that any model read out of the state. A model that is on then reads again. */
export function discardReadings(): Promise<void> {
  return write(async () => {
    await outdate(await db.readings.toCollection().primaryKeys());
    await db.readings.clear();
    // What it read stays in packets until their threads are worked out again.
    await endPause();
    await changeStatus(() => ({ kept: 0, dropped: {}, passedOver: 0, suspect: undefined }));
  });
}
