import type { Connection } from "../../models/language/connect";
import { type FailureKind, ModelError } from "../../models/language/failure";
import type { LanguageModel, ModelRequest } from "../../models/language/model";
import { write } from "../../store/database";
import { isSortingPaused } from "../../store/sorting-pause";
import { areThreadsBehind, catchUp, isImporting } from "../pipeline";
import { charge, MAY_HAVE_COST, type Reservation, reserve } from "./budget";
import { keyFor, readSetup, type Setup } from "./setup";
import { afterFailure, afterReply, changeStatus, readStatus, type Status, startOfDay } from "./status";

/** Held for a whole pass, so that no two contexts pay for the same request. */
const READING_LOCK = "baton-read";
/** Failures that what is sent can cause. After this many it is passed over, so that it holds up nothing else. */
export const OF_THE_INPUT = { kinds: new Set<FailureKind>(["nonsense", "tooLong", "refused", "timeout"]), strikes: 3 };

export type Open = (connection: Connection, key: string) => Promise<LanguageModel>;

/** What holds of a reply. */
interface Yield {
  kept: number;
  dropped: readonly string[];
  /** Runs inside `write`. */
  keep(): Promise<void>;
}

/** One request, and what to do with its outcome. */
export interface Task {
  request: ModelRequest;
  /** Throws a `ModelError` if it is no reply to the request at all. */
  check(reply: string, model: string): Yield;
  /** Runs inside `write`, after a failure that the request may be to blame for. */
  blame(kind: FailureKind): Promise<void>;
}

/** Runs inside `write`, so that a thread can't be made private between being chosen and being read from the store. */
export type NextTask = (setup: Setup, status: Status) => Promise<Task | "again" | "stop">;

interface Errand {
  connection: Connection;
  key: string;
  task: Task;
  reserved: Reservation;
}

async function nextErrand(nextTask: NextTask): Promise<Errand | "again" | "stop"> {
  const [setup, status] = [await readSetup(), await readStatus()];
  if (!setup?.isOn || (status.trouble?.until ?? 0) > Date.now()) return "stop";
  // Threads would not catch up, however often this asked again.
  if (await isSortingPaused()) return "stop";
  // Until threads have caught up, it is not known which of them are private.
  if (await areThreadsBehind()) return "again";
  const task = await nextTask(setup, status);
  if (typeof task === "string") return task;
  const reserved = await reserve(task.request, setup, status);
  if (!reserved) {
    await changeStatus(() => ({ trouble: { kind: "budget", detail: "", until: startOfDay(Date.now(), 1) } }));
    return "stop";
  }
  const { connection } = setup;
  return { connection, key: (await keyFor(connection)) ?? "", task, reserved };
}

async function isStillOn({ connection }: Errand): Promise<boolean> {
  const setup = await readSetup();
  return setup?.isOn === true && JSON.stringify(setup.connection) === JSON.stringify(connection);
}

async function run(errand: Errand, open: Open): Promise<void> {
  let cost: number | undefined;
  try {
    const model = await open(errand.connection, errand.key);
    const { text, usage } = await model.complete(errand.task.request);
    const used = usage.input + usage.output;
    cost = used;
    const { keep, kept, dropped } = errand.task.check(text, model.name);
    await write(async () => {
      await charge(errand.reserved, used);
      // A late reply would come after the user had discarded what this model read.
      if (!(await isStillOn(errand))) return;
      await keep();
      await changeStatus((status) => afterReply(status, kept, dropped));
    });
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    await write(async () => {
      await charge(errand.reserved, cost ?? (MAY_HAVE_COST.has(error.kind) ? errand.reserved.tokens : 0));
      if (!(await isStillOn(errand))) return;
      await changeStatus((status) => afterFailure(status, error));
      if (OF_THE_INPUT.kinds.has(error.kind)) await errand.task.blame(error.kind);
    });
  }
}

/**
 * Has the model do tasks within the day's budget, until there are none or it fails. No lock on the store is held while
 * it works. Each reply is stored as it comes, so a pass may die at any point, and costs at most one request twice.
 * `prepare` brings up to date what the tasks are drawn from.
 */
export function runErrands(open: Open, nextTask: NextTask, prepare: () => Promise<void> = catchUp): Promise<void> {
  return navigator.locks.request(READING_LOCK, async () => {
    while ((await readSetup())?.isOn) {
      await prepare();
      if (await isImporting()) return;
      const next = await write(() => nextErrand(nextTask));
      if (next === "stop") return;
      if (next !== "again") await run(next, open);
    }
  });
}
