import type { Command } from "commander";
import type { ShellResult } from "../../lib/shell/options";
import { withLink } from "../link/link";
import { commandLine } from "../quote";
import { AFTER_DASHES, threadId, wordsOrInput } from "./input";
import { type Linked, linkOptions, withBrowser } from "./linked";
import { printError, printOut } from "./output";

const NOT_FILTERS = ["browser", "json", "limit", "events"];

export function passOn({ stdout, stderr, exitCode }: ShellResult): void {
  printOut(stdout);
  printError(stderr);
  process.exitCode = exitCode;
}

/** Runs the command of the same name in Baton's shell, which is what checks the values of its options. */
async function forward(name: string, { browser, ...options }: Linked, operands: string[]): Promise<void> {
  const flags = Object.entries(options).map(([flag, value]) => (value === true ? `--${flag}` : `--${flag}=${value}`));
  const script = commandLine([name, ...flags, "--", ...operands]);
  passOn(await withLink(linkOptions({ browser }), (link) => link.ask({ type: "run", script })));
}

export function addReading(program: Command): void {
  withBrowser(program.command("packet"))
    .description("print a thread's state, ready for an AI; by default the current thread's")
    .argument("[thread]", "a thread's id", threadId)
    .option("--for <text>", "the thread that a question is about")
    .option("--repository <owner/name>", "the latest thread in a repository")
    .option("--overview", "all active threads")
    .option("--budget <characters>", "the most that the packet may have (default: 4000)")
    .option("--json", "print { chosenBy, threads, packet }")
    .action((thread: string | undefined, options: Linked) => forward("packet", options, thread ? [thread] : []));

  withBrowser(program.command("search"))
    .description("find events and crystals, the best first")
    .argument("[query...]", 'words, "a phrase" or a filter such as source:claude; or on standard input')
    .option("--limit <count>", "the most results (default: 10)")
    .option("--events", "leave crystals out")
    .option("--source <name>", "such as chatgpt, claude-code or git")
    .option("--who <actor>", "me, ai or other")
    .option("--kind <kind>", "such as message, commit or crystal")
    .option("--thread <thread>", "a thread's id, or a part of its title")
    .option("--status <status>", "of a crystal: unreviewed, confirmed or dismissed")
    .option("--after <date>", "such as 2026-03-02, 2026-03 or 2026")
    .option("--before <date>", "as --after")
    .option("--json", "print one object a line")
    .showHelpAfterError(AFTER_DASHES)
    .action(async (words: string[], options: Linked) => {
      // A filter is a whole query, and a script's own standard input may never end.
      const isWhole = !words.length && Object.keys(options).some((name) => !NOT_FILTERS.includes(name));
      await forward("search", options, isWhole ? [] : [await wordsOrInput(words, "some words")]);
    });

  withBrowser(program.command("ask"))
    .description("answer a question from your history, with its sources")
    .argument("[question...]", "or on standard input")
    .option("--json", "print the answer as one object")
    .showHelpAfterError(AFTER_DASHES)
    .action(async (words: string[], options: Linked) =>
      forward("ask", options, [await wordsOrInput(words, "a question")]),
    );
}
