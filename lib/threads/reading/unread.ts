import type { LoggedEvent } from "../../events/event";
import { db } from "../../store/database";
import type { Thread } from "../../store/rows";
import type { StateList } from "../../store/statements";
import { evidenceName } from "../../store/statements";
import { privateElsewhere } from "../corrections/privacy";
import { latestThreads } from "../lookup";
import { currentEvents } from "../state/thread-state";
import { evidenceIn, parentIn, type ThreadLog, threadLog } from "../thread-log";
import { type Batch, firstBatch, type Known, type Turn } from "./batch";

/** Work this much older than the latest is left to the built-in rules, or an import would be paid for day after day. */
const HORIZON_MS = 30 * 24 * 60 * 60_000;
/** A thread is read in order, from no further back than this many of the user's events. */
const LATEST_TURNS = 60;
/** In order of what the model is shown when there is no room for all. */
const SHOWN: StateList[] = ["blocked", "decided", "goal", "rejected"];
/** A commit's message is written in orders, and an attached file's text is not the user's word. */
const UNSENT_KINDS = new Set<LoggedEvent["kind"]>(["commit", "file"]);

const mayBeSent = ({ isPrivate, isSample, isOneOff }: Thread): boolean => !isPrivate && !isSample && !isOneOff;

/** The latest thread that may have something unread. */
export async function nextThread(): Promise<Thread | undefined> {
  const [latest] = await latestThreads(1, mayBeSent);
  if (!latest) return undefined;
  return db.threads
    .where("lastAt")
    .aboveOrEqual(Math.min(latest.lastAt, Date.now()) - HORIZON_MS)
    .reverse()
    .filter((thread) => mayBeSent(thread) && !thread.isRead)
    .first();
}

/**
 * The thread's events, less those of a chat that is partly private. Baton may be wrong about where a private chat
 * changed its subject, and what is sent can't be taken back.
 */
async function sendableEvents(log: ThreadLog): Promise<LoggedEvent[]> {
  const around = [...log.containers.values()].flatMap(({ conversation }) => conversation.order);
  const hidden = await privateElsewhere(
    log,
    around.map(({ key }) => key),
  );
  const partlyPrivate = new Set(around.filter(({ key }) => hidden.has(key)).map(({ container }) => container));
  return currentEvents(log).filter(({ container }) => !partlyPrivate.has(container));
}

/** What other people wrote is never sent. */
function turnsOf(events: LoggedEvent[], log: ThreadLog): Turn[] {
  const inThread = new Set(events);
  return events
    .filter(({ actor, kind, text }) => actor === "user" && !UNSENT_KINDS.has(kind) && text.trim())
    .slice(-LATEST_TURNS)
    .map((said) => {
      const parent = parentIn(log, said);
      return { said, answered: parent?.actor === "assistant" && inThread.has(parent) ? parent : undefined };
    });
}

async function knownFrom(thread: string, events: LoggedEvent[], log: ThreadLog): Promise<Known[]> {
  const keys = new Map(events.map((event) => [evidenceName(evidenceIn(log, event)), event.key]));
  const state = await db.states.get(thread);
  return SHOWN.flatMap((list) =>
    (state?.lists[list] ?? []).flatMap(({ text, evidence: [first] }) => {
      const event = first && keys.get(evidenceName(first));
      return event === undefined ? [] : [{ list, text, event }];
    }),
  );
}

/** The thread's first unread turns, with its state up to them. The turn at `alone` gets a request to itself. */
export async function nextBatch(thread: string, alone?: number): Promise<Batch | undefined> {
  const log = await threadLog(thread);
  const events = await sendableEvents(log);
  const all = turnsOf(events, log);
  const readings = await db.readings.bulkGet(all.map(({ said }) => said.key));
  const unread = all.filter((_, index) => !readings[index]);
  const turns = firstBatch(unread[0]?.said.key === alone ? unread.slice(0, 1) : unread);
  const last = turns.at(-1);
  if (!last) return undefined;
  return { turns, known: await knownFrom(thread, events.slice(0, events.indexOf(last.said)), log) };
}
