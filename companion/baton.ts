#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { LinkError } from "../lib/link/wire";
import { messageOf } from "../lib/text/error-message";
import { withBrowser } from "./commands/linked";
import { addNote } from "./commands/note";
import { EXIT, printError } from "./commands/output";
import { addReading } from "./commands/read";
import { addSetup } from "./commands/setup";
import { addShell } from "./commands/sh";
import { codeOf } from "./files";
import { VERSION } from "./package";

const EXIT_CODES = `
Exit codes: 0 done; 1 nothing found, or failed; 2 wrong usage;
69 the browser can't be reached; 77 not allowed in Baton's Settings.`;

const each = (value: string, earlier: string[] = []): string[] => [...earlier, value];

const program = new Command("baton")
  .description("Your work across AIs, from the Baton extension in your running browser.")
  .version(VERSION)
  .enablePositionalOptions()
  .showHelpAfterError("Add --help to see how it is used.")
  .addHelpText("after", EXIT_CODES)
  .exitOverride();

program.commandsGroup("Set up:");
program.helpCommand("help [command]", "say how a command is used");
addSetup(program);

program.commandsGroup("Read:");
addReading(program);
addShell(program);

// The importers and the MCP library are loaded only by the commands that need them.
program.commandsGroup("Add:");
addNote(program);
withBrowser(program.command("import"))
  .description("import exports, transcripts, notes or a backup, as dropping them on the panel does")
  .argument("<file...>", "files, folders or archives; - reads standard input")
  .option("--no-wait", "end once it is stored, before it is sorted into threads")
  .option("--json", "print the report")
  .action(async (files, options) => (await import("./commands/import")).importFiles(files, options));
withBrowser(program.command("watch"))
  .description("follow coding agents' transcripts and your own commits; what you name is remembered")
  .argument("[folder...]", "with transcripts of Claude Code, Codex or Cursor")
  .option("--repo <folder>", "a git repository; may be repeated", each)
  .option("--since <date>", "leave out older work there (by default, only commits over 30 days old)")
  .option("--once", "catch up, and end")
  .option("--list", "print what is followed, and end")
  .option("--remove <folder>", "stop following it, and end", each)
  .option("--json", "print one object a line")
  .action(async (folders, options) => (await import("./commands/watch")).watch(folders, options));

program.commandsGroup("For agents:");
withBrowser(program.command("mcp"))
  .description("serve the Model Context Protocol on standard input and output")
  .action(async (options) => (await import("./mcp/server")).serveMcp(options));

// A reader such as `head` has all that it wants.
for (const stream of [process.stdout, process.stderr])
  stream.on("error", (error) => process.exit(codeOf(error) === "EPIPE" ? undefined : EXIT.failed));

try {
  await program.parseAsync();
} catch (error) {
  // Commander has printed its own.
  if (error instanceof CommanderError) process.exitCode = error.exitCode && EXIT.invalid;
  else {
    printError(`baton: ${messageOf(error)}\n`);
    process.exitCode = EXIT[error instanceof LinkError ? error.fault : "failed"];
  }
}
