import type { PacketJson } from "../../lib/shell/own-commands/packet";
import { packetsOf } from "../link/packets";
import type { Visit } from "./reach";

const OTHERS_LISTED = 8;

export interface Wanted {
  thread?: string;
  question?: string;
  folder?: string;
  budget: number;
}

/** The packet that fits best, with why it was chosen and what else there is, since the choice is a guess. */
export async function workingState(visit: Visit, { thread, question, folder, budget }: Wanted): Promise<string> {
  const repository = thread ? undefined : await visit.repository(folder);
  const size = `--budget=${budget}`;
  const guesses: [way: string[], why: string][] = [];
  if (thread) guesses.push([[size, "--", thread], "It is the one that you named."]);
  else {
    const missed = question ? "No thread fits the question. " : "";
    if (question) guesses.push([[size, `--for=${question}`], "It fits the question best."]);
    if (repository) guesses.push([[size, `--repository=${repository}`], `${missed}It is the latest in ${repository}.`]);
    const unplaced = repository ? `No work is known to be in ${repository}. ` : "";
    guesses.push([
      [size],
      `${missed}${unplaced}It is what the user worked on last, and may be unrelated to your task.`,
    ]);
  }
  const [overview, ...found] = await packetsOf(visit.link, ["--overview"], ...guesses.map(([way]) => way));
  // A few of the agent's own reports say less than the work that the user has just come from.
  const scrap = found.find((one) => one?.chosenBy === "repository" && one.threads[0]?.oneOff && found.at(-1));
  const at = found.findIndex((one) => one && one !== scrap);
  const [chosen, why] = [found[at], guesses[at]?.[1]];
  if (!chosen && thread) throw new Error(`No thread has the id '${thread}'. Leave it out to see which there are.`);
  if (!chosen) return "Nothing is recorded yet.";

  const line = ({ id, title, lastAt }: PacketJson["threads"][number]): string =>
    `${id}: ${JSON.stringify(title)}, last worked on ${lastAt}`;
  const [own] = chosen.threads;
  if (!own || chosen.chosenBy === "overview")
    return [chosen.packet, "", "The threads, in that order:", ...chosen.threads.map(line)].join("\n");
  const others = [...(scrap?.threads ?? []), ...(overview?.threads ?? [])]
    .filter(({ id }) => id !== own.id)
    .slice(0, OTHERS_LISTED);
  return [
    `Thread ${line(own)}. ${why}`,
    chosen.packet,
    ...(others.length ? [["Other active threads:", ...others.map(line)].join("\n")] : []),
  ].join("\n\n");
}
