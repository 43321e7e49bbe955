import type { Command } from "just-bash/browser";
import { overviewOf, packetOf } from "../packet/packet";
import { PACKET_BUDGETS } from "../packet/sizes";
import type { Thread } from "../store/rows";
import type { Records } from "../vfs/records";
import { stateOrEmpty } from "../vfs/threads";
import { type Arguments, CommandError, command, countIn } from "./command";

async function chosenThread(records: Records, { values, operands: [id] }: Arguments): Promise<Thread> {
  const text = values.get("for");
  const thread =
    text !== undefined
      ? await records.threadAbout(text)
      : id !== undefined
        ? await records.thread(id)
        : await records.currentThread();
  if (thread) return thread;
  throw new CommandError(
    text !== undefined
      ? "no thread fits that"
      : id !== undefined
        ? `no thread has the id '${id}'`
        : "nothing is recorded yet",
    1,
  );
}

async function write(records: Records, given: Arguments, budget: number): Promise<string> {
  if (!given.flags.has("overview")) {
    const thread = await chosenThread(records, given);
    return packetOf(thread, await stateOrEmpty(records, thread), budget);
  }
  const threads = await records.activeThreads();
  if (!threads.length) throw new CommandError("no thread is active", 1);
  return overviewOf(
    await Promise.all(threads.map(async (thread) => ({ thread, state: await stateOrEmpty(records, thread) }))),
    budget,
  );
}

export const packetCommand = (records: () => Records): Command =>
  command("packet", {
    usage: "[THREAD | --overview | --for TEXT] [--budget CHARS]",
    flags: ["overview"],
    valued: ["for", "budget"],
    async run(given) {
      if (given.operands.length + Number(given.flags.has("overview")) + Number(given.values.has("for")) > 1)
        throw new CommandError("give only one of THREAD, --overview and --for", 2);
      try {
        // The final newline counts towards the budget.
        return `${await write(records(), given, countIn(given, "budget", PACKET_BUDGETS.medium) - 1)}\n`;
      } catch (error) {
        throw error instanceof RangeError
          ? new CommandError("--budget is too small for even the opening and closing lines", 2)
          : error;
      }
    },
  });
