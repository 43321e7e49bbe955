import { isDated, isOwnAct, type LoggedEvent } from "../../events/event";
import { correctionsOn } from "../../store/anchors";
import type { StatementCorrection } from "../../store/corrections";
import { present } from "../../store/database";
import type { Thread } from "../../store/rows";
import { type Evidence, evidenceName, STATE_LISTS, type StateLists, stateLists } from "../../store/statements";
import type { ThreadLog } from "../thread-log";
import { readMarks } from "./marks";
import { privateElsewhere } from "./privacy";
import { corrected, type Filed } from "./statements";

/** Every event of the thread's containers: a statement may cite a reply that is in another thread. */
function citable({ containers }: ThreadLog): Map<number, { event: LoggedEvent; evidence: Evidence }> {
  return new Map(
    [...containers.values()].flatMap(({ container, conversation }) =>
      conversation.order.map((event) => [
        event.key,
        { event, evidence: { source: event.source, container: container.id, id: event.id } },
      ]),
    ),
  );
}

/** A thread's statements as the user has corrected them, each with its correction. */
export async function filedStatements(log: ThreadLog, lists: StateLists): Promise<Filed[]> {
  const known = citable(log);
  const keys = new Map([...known].map(([key, { evidence }]) => [evidenceName(evidence), key]));
  const found = STATE_LISTS.flatMap((list) =>
    lists[list].map((statement) => ({
      list,
      statement,
      events: present(statement.evidence.map((evidence) => keys.get(evidenceName(evidence)))),
    })),
  );
  const own = new Set(log.events.map((event) => event.key));
  const corrections = (await correctionsOn([...own])).filter(
    (one): one is StatementCorrection => one.kind === "statement" && own.has(one.events[0] ?? -1),
  );
  const all = corrected(found, corrections, {
    textOf: (key) => known.get(key ?? -1)?.event.text ?? "",
    cite: (events) => present(events.map((key) => known.get(key)?.evidence)),
  });
  const hidden = await privateElsewhere(
    log,
    all.flatMap(({ events }) => events),
  );
  return all.filter(({ events }) => !events.some((event) => hidden.has(event)));
}

export async function correctedLists(log: ThreadLog, lists: StateLists): Promise<StateLists> {
  const filed = await filedStatements(log, lists);
  return stateLists((list) => filed.filter((one) => one.list === list).map((one) => one.statement));
}

/** What the user has said of a thread, in place of what Baton worked out. */
export async function marksOf(thread: Thread, { events }: ThreadLog): Promise<Partial<Thread>> {
  const marks = await readMarks(thread.id);
  const { title = thread.title, isPrivate, finishedAt, isWork } = marks ?? {};
  // By the act's own time, so that importing old history wakes nothing.
  const isFinished =
    finishedAt !== undefined && !events.some((event) => isOwnAct(event) && isDated(event) && event.at > finishedAt);
  return {
    title,
    isOneOff: thread.isOneOff && !isWork,
    isFixed: marks && true,
    isPrivate: isPrivate || undefined,
    isFinished: isFinished || undefined,
  };
}
