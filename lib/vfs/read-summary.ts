import { MOUNT } from "./mount";
import { Sysfs } from "./sysfs";

/** The panel shows this file, so it is always what `cat` would show. */
export const readSummary = (chat: string): Promise<string> => new Sysfs().read(`${MOUNT}/chats/${chat}/summary.md`);
