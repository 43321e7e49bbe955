import { type Command, Option } from "commander";
import { REPORT_KINDS, type ReportKind } from "../../lib/events/report";
import { agentAround, agentNamed } from "../agents";
import { repositoryAround } from "../git";
import { withLink } from "../link/link";
import { fileReport } from "../link/report";
import { AFTER_DASHES, threadId, wordsOrInput } from "./input";
import { type Linked, linkOptions, withBrowser } from "./linked";
import { misuse, printJson, printOut } from "./output";

interface Options extends Linked {
  thread?: string;
  agent?: string;
  kind: ReportKind;
}

async function note(words: string[], options: Options): Promise<void> {
  const { thread, kind } = options;
  // A note counts as the user's own words and can decide, so one that an agent writes must not pass for theirs.
  const agent = options.agent === undefined ? agentAround() : agentNamed(options.agent);
  if (!agent && kind !== "note") throw misuse(`An ${kind} is an agent's report. Give --agent, or write it as a note.`);
  const text = await wordsOrInput(words, "the note's text");
  const filed = await withLink({ ...linkOptions(options), from: agent }, (link) =>
    agent
      ? fileReport(link, { agent, kind, text, thread }, async () => (await repositoryAround(process.cwd()))?.name)
      : link.ask({ type: "note", text, thread }),
  );
  const where = filed.thread ? ` in “${filed.thread.title}” (${filed.thread.id})` : "";
  if (options.json) printJson({ by: agent ?? "user", thread: filed.thread ?? null });
  else printOut(`Noted${where}${agent ? `, as a report by ${agent}` : ""}.\n`);
}

export function addNote(program: Command): void {
  withBrowser(program.command("note"))
    .description("add a note in your own words; run by a coding agent, it is the agent's report")
    .argument("[text...]", "or on standard input")
    .option("--thread <id>", "where it goes (default: the thread that it fits)", threadId)
    .option("--agent <name>", "record it as this agent's report, which decides nothing")
    .addOption(new Option("--kind <kind>", "of an agent's report").choices(REPORT_KINDS).default("note"))
    .option("--json", "print { by, thread }")
    .showHelpAfterError(AFTER_DASHES)
    .action(note);
}
