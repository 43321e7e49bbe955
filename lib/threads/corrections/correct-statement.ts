import { LONGEST_EDIT, type StatementCorrection } from "../../store/corrections";
import type { StateList, Statement } from "../../store/statements";
import { Fault } from "../../text/fault";
import { listsOf } from "../state/thread-state";
import { threadLog } from "../thread-log";
import { filedStatements } from "./apply";
import { type Done, record, threadToCorrect } from "./record";
import type { Filed } from "./statements";
import { typed } from "./typed";

/** A statement as the user sees it. */
export interface Shown {
  thread: string;
  list: StateList;
  statement: Statement;
}

export type StatementChange = Pick<StatementCorrection, "text" | "list" | "isPinned" | "isRemoved">;

function checked(change: StatementChange): StatementChange {
  if (change.text === undefined) return change;
  const text = typed(change.text, LONGEST_EDIT);
  if (!text) throw new Fault("statementEmpty");
  return { ...change, text };
}

/** Edits, pins, removes or reclassifies a statement, and keeps whatever else the user has changed in it. */
export const correctStatement = (shown: Shown, change: StatementChange): Promise<Done> =>
  record(async () => {
    const { id: thread } = await threadToCorrect(shown.thread);
    const log = await threadLog(thread);
    const isShown = ({ list, statement }: Filed): boolean =>
      list === shown.list &&
      statement.text === shown.statement.text &&
      JSON.stringify(statement.evidence[0]) === JSON.stringify(shown.statement.evidence[0]);
    const filed = (await filedStatements(log, await listsOf(log))).find(isShown);
    if (!filed) throw new Fault("statementChanged");
    const { list, statement, events, correction } = filed;
    const sofar = correction ?? {
      kind: "statement",
      events,
      original: { text: statement.text, list, by: statement.by },
    };
    return { thread, corrections: [{ ...sofar, ...checked(change) }] };
  });
