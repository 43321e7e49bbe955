import type { Command } from "just-bash/browser";
import { overviewOf } from "../packet/packet";
import { PACKET_BUDGETS } from "../packet/sizes";
import type { Thread } from "../store/rows";
import { hasCue } from "../threads/cues";
import { embedQuery } from "../threads/embedder/channel";
import { vectorFrom } from "../threads/meaning";
import { WEIGHTS } from "../threads/weights";
import type { Records } from "../vfs/records";
import { packetIn, stateOrEmpty } from "../vfs/threads";
import { type Arguments, CommandError, command, countIn } from "./command";

async function overview(records: Records, budget: number): Promise<string | undefined> {
  const threads = await records.activeThreads();
  const states = await Promise.all(
    threads.map(async (thread) => ({ thread, state: await stateOrEmpty(records, thread) })),
  );
  return states.length ? overviewOf(states, budget) : undefined;
}

const packet = async (records: Records, thread: Thread | undefined, budget: number): Promise<string | undefined> =>
  thread && packetIn(records, thread, budget);

/** The packet of the thread that a text is about, or the overview for a question about all the work. */
export async function packetFor(
  records: Records,
  text: string,
  budget: number,
  embed = embedQuery,
): Promise<string | undefined> {
  // Some thread is always close in meaning, so only its words can show that a question is about one.
  if (hasCue("overview", text) && ((await records.threadAbout(text))?.score ?? 0) < WEIGHTS.question.overview)
    return overview(records, budget);
  const embedding = await embed(text);
  const match = await records.threadAbout(text, embedding && vectorFrom(embedding));
  return packet(records, match?.thread, budget);
}

function lacking(message: string): never {
  throw new CommandError(message, 1);
}

async function write(records: Records, { flags, values, operands: [id] }: Arguments, budget: number): Promise<string> {
  const text = values.get("for");
  if (text !== undefined) return (await packetFor(records, text, budget)) ?? lacking("no thread fits that");
  if (flags.has("overview")) return (await overview(records, budget)) ?? lacking("no thread is active");
  if (id !== undefined)
    return (await packet(records, await records.thread(id), budget)) ?? lacking(`no thread has the id '${id}'`);
  return (await packet(records, await records.currentThread(), budget)) ?? lacking("nothing is recorded yet");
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
