import type { Summary } from "../../store/boundaries";
import type { StateLists } from "../../store/statements";
import type { ThreadLog } from "../thread-log";

export const compact = async (_thread: string, _log: ThreadLog, _lists: StateLists): Promise<Summary[]> => [];
