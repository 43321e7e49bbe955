import { createInterface } from "node:readline";
import type { Command } from "commander";
import { MOUNT } from "../../lib/vfs/mount";
import { type Link, withLink } from "../link/link";
import { type Linked, linkOptions, withBrowser } from "./linked";
import { misuse, printError, printJson, wordsOrInput } from "./output";
import { passOn } from "./read";

/** One shell for as long as the connection lasts. Ctrl-C clears the line, or ends a script and the shell with it. */
async function converse(link: Link): Promise<void> {
  printError("Baton's read-only shell. Try: help, or cat README.md. Ctrl-D leaves.\n");
  const lines = createInterface({ input: process.stdin, output: process.stderr, prompt: "~ $ " });
  let isRunning = false;
  lines.on("SIGINT", () =>
    isRunning ? process.kill(process.pid, "SIGINT") : lines.write("", { ctrl: true, name: "u" }),
  );
  try {
    lines.prompt();
    for await (const script of lines) {
      if (script.trim() === "exit") break;
      isRunning = true;
      const result = await link.ask({ type: "run", script });
      isRunning = false;
      passOn(result);
      lines.setPrompt(`${(result.cwd ?? MOUNT).replace(MOUNT, "~").replace(/\p{Cc}/gu, "?")} $ `);
      lines.prompt();
    }
  } finally {
    lines.close();
  }
}

export function addShell(program: Command): void {
  withBrowser(program.command("sh"))
    .description("run a script in Baton's read-only shell, and exit as it does; with none, at a terminal, prompt")
    .argument("[script...]", "or on standard input")
    .option("-c <script>", "the script, as sh takes it")
    .option("--json", "print { stdout, stderr, exitCode }")
    .passThroughOptions()
    .action(async (words: string[], options: Linked & { c?: string }) => {
      if (options.c !== undefined && words.length) throw misuse("Give the script either with -c or without it.");
      if (options.c === undefined && !words.length && process.stdin.isTTY && !options.json)
        return withLink(linkOptions(options), converse);
      const script = options.c ?? (await wordsOrInput(words, "a script"));
      const { stdout, stderr, exitCode } = await withLink(linkOptions(options), (link) =>
        link.ask({ type: "run", script }),
      );
      if (options.json) printJson({ stdout, stderr, exitCode });
      passOn(options.json ? { stdout: "", stderr: "", exitCode } : { stdout, stderr, exitCode });
    });
}
