import type { Thread } from "../../store/rows";
import type { StateLists } from "../../store/statements";
import type { ThreadLog } from "../thread-log";

export const correctedLists = async (_log: ThreadLog, lists: StateLists): Promise<StateLists> => lists;

export const marksOf = async (_thread: Thread, _log: ThreadLog): Promise<Partial<Thread>> => ({});
