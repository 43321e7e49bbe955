import type { Command } from "commander";
import { withLink } from "../link/link";
import { converse } from "./converse";
import { wordsOrInput } from "./input";
import { type Linked, linkOptions, withBrowser } from "./linked";
import { misuse, printJson } from "./output";
import { passOn } from "./read";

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
        return converse(linkOptions(options));
      const script = options.c ?? (await wordsOrInput(words, "a script"));
      const { stdout, stderr, exitCode } = await withLink(linkOptions(options), (link) =>
        link.ask({ type: "run", script }),
      );
      if (options.json) printJson({ stdout, stderr, exitCode });
      passOn(options.json ? { stdout: "", stderr: "", exitCode } : { stdout, stderr, exitCode });
    });
}
