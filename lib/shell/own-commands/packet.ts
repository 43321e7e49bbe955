import type { Command } from "just-bash/browser";
import { isoTime } from "../../events/listing";
import { overviewOf } from "../../packet/overview";
import { PACKET_BUDGETS } from "../../packet/sizes";
import type { Thread } from "../../store/rows";
import { fold } from "../../text/fold";
import { hasCue } from "../../threads/cues";
import { embedQuery } from "../../threads/embedder/channel";
import { vectorFrom } from "../../threads/embedder/meaning";
import { WEIGHTS } from "../../threads/weights";
import type { Records } from "../../vfs/records";
import { packetIn, stateOrEmpty } from "../../vfs/threads";
import { type Arguments, CommandError, command, countIn } from "./command";

/** The threads that a packet is of. Only an overview has more than one, and an empty list means that none fits. */
interface Chosen {
  by: "id" | "question" | "repository" | "current" | "overview";
  threads: Thread[];
}

const one = (by: Chosen["by"], thread: Thread | undefined): Chosen => ({ by, threads: thread ? [thread] : [] });
const overview = async (records: Records): Promise<Chosen> => ({
  by: "overview",
  threads: await records.activeThreads(),
});

async function forQuestion(records: Records, text: string, embed = embedQuery): Promise<Chosen> {
  // Some thread is always close in meaning, so only its words can show that a question is about one.
  if (hasCue("overview", text) && ((await records.threadAbout(text))?.score ?? 0) < WEIGHTS.question.overview)
    return overview(records);
  const embedding = await embed(text);
  return one("question", (await records.threadAbout(text, embedding && vectorFrom(embedding)))?.thread);
}

/** The latest work in a repository, or else in one of the same name, as a fork's original has. A one-off comes last. */
async function forRepository(records: Records, typed: string): Promise<Chosen> {
  const wanted = fold(typed);
  const nameOf = (repository: string): string | undefined => repository.split("/").at(-1);
  const open = (await records.threads())
    .filter(({ isFinished }) => !isFinished)
    .sort((a, b) => Number(a.isOneOff) - Number(b.isOneOff) || b.lastAt - a.lastAt);
  return one(
    "repository",
    open.find(({ repositories }) => repositories.includes(wanted)) ??
      open.find(({ repositories }) => repositories.some((other) => nameOf(other) === nameOf(wanted))),
  );
}

async function written(records: Records, { by, threads }: Chosen, budget: number): Promise<string | undefined> {
  const [first] = threads;
  if (!first || by !== "overview") return first && packetIn(records, first, budget);
  const states = threads.map(async (thread) => ({ thread, state: await stateOrEmpty(records, thread) }));
  return overviewOf(await Promise.all(states), budget);
}

/** The packet of the thread that a text is about, or the overview for a question about all the work. */
export const packetFor = async (
  records: Records,
  text: string,
  budget: number,
  embed = embedQuery,
): Promise<string | undefined> => written(records, await forQuestion(records, text, embed), budget);

/** With what to say if nothing was chosen. */
async function choose(records: Records, { flags, values, operands: [id] }: Arguments): Promise<[Chosen, string]> {
  const [text, repository] = [values.get("for"), values.get("repository")];
  if (text !== undefined) return [await forQuestion(records, text), "no thread fits that"];
  if (repository !== undefined) return [await forRepository(records, repository), `no thread is in ${repository}`];
  if (flags.has("overview")) return [await overview(records), "no thread is active"];
  if (id !== undefined) return [one("id", await records.thread(id)), `no thread has the id '${id}'`];
  return [one("current", await records.currentThread()), "nothing is recorded yet"];
}

/** What `packet --json` prints. */
export interface PacketJson {
  chosenBy: Chosen["by"];
  threads: { id: string; title: string; lastAt: string; oneOff: boolean }[];
  packet: string;
}

async function print(records: Records, given: Arguments): Promise<string> {
  // The final newline counts towards the budget.
  const budget = countIn(given, "budget", PACKET_BUDGETS.medium) - 1;
  const [chosen, lack] = await choose(records, given);
  const packet = await written(records, chosen, budget);
  if (packet === undefined) throw new CommandError(lack, 1);
  const threads = chosen.threads.map(({ id, title, lastAt, isOneOff }) => ({
    id,
    title,
    lastAt: isoTime(lastAt),
    oneOff: isOneOff,
  }));
  const json: PacketJson = { chosenBy: chosen.by, threads, packet };
  return `${given.flags.has("json") ? JSON.stringify(json) : packet}\n`;
}

export const packetCommand = (records: () => Records): Command =>
  command("packet", {
    usage: "[THREAD | --overview | --for TEXT | --repository OWNER/NAME] [--budget CHARS] [--json]",
    flags: ["overview", "json"],
    valued: ["for", "repository", "budget"],
    async run(given) {
      const ways = [given.flags.has("overview"), given.values.has("for"), given.values.has("repository")];
      if (given.operands.length + ways.filter(Boolean).length > 1)
        throw new CommandError("give only one of THREAD, --overview, --for and --repository", 2);
      try {
        return await print(records(), given);
      } catch (error) {
        throw error instanceof RangeError
          ? new CommandError("--budget is too small for even the opening and closing lines", 2)
          : error;
      }
    },
  });
