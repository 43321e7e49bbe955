import { createInterface } from "node:readline";
import { INTERRUPTED } from "../../lib/shell/options";
import { scan } from "../../lib/shell/scan-line";
import { MOUNT } from "../../lib/vfs/mount";
import { Link, type LinkOptions } from "../link/link";
import { commandLine } from "../quote";
import { printError } from "./output";
import { passOn } from "./read";

const EXIT_LINE = /^\s*exit(?:\s+(\d+))?\s*$/;

/** Baton's shell at a terminal. It lasts as long as its connection, and only hanging up stops a script. */
export async function converse(options: LinkOptions): Promise<void> {
  let link = await Link.open(options);
  printError("Baton's read-only shell. Try: help, or cat README.md. Ctrl-D leaves.\n");
  const lines = createInterface({ input: process.stdin, output: process.stderr });
  let [cwd, begun, isRunning, isStopped, isClosed] = [MOUNT, "", false, false, false];

  function prompt(): void {
    lines.setPrompt(begun ? "> " : `${cwd.replace(MOUNT, "~").replace(/\p{Cc}/gu, "?")} $ `);
    if (!isClosed) lines.prompt();
  }

  async function run(script: string): Promise<void> {
    [isRunning, isStopped] = [true, false];
    try {
      const result = await link.ask({ type: "run", script });
      passOn(result);
      // The prompt would erase a last line that has no end.
      if (/[^\n]$/.test(result.stderr || (process.stdout.isTTY ? result.stdout : ""))) printError("\n");
      cwd = result.cwd ?? MOUNT;
    } catch (error) {
      if (!isStopped) throw error;
      passOn({
        ...INTERRUPTED,
        stdout: "",
        stderr: "^C This is a new shell, without the variables and /tmp of the last.\n",
      });
      isRunning = false;
      link = await Link.open(options);
      cwd = (await link.ask({ type: "run", script: commandLine(["cd", cwd]) })).cwd ?? MOUNT;
    }
    isRunning = false;
  }

  lines.on("close", () => {
    isClosed = true;
  });
  lines.on("SIGINT", () => {
    isStopped = isRunning;
    if (isRunning) return link.close();
    begun = "";
    for (const name of ["e", "u"]) lines.write("", { ctrl: true, name });
    prompt();
  });
  try {
    prompt();
    for await (const line of lines) {
      const script = begun + line;
      const exit = EXIT_LINE.exec(script);
      if (exit?.[1]) process.exitCode = Number(exit[1]) % 256;
      if (exit) break;
      begun = scan(script).isUnfinished ? `${script}\n` : "";
      if (!begun && script.trim()) await run(script);
      prompt();
    }
  } finally {
    lines.close();
    link.close();
  }
}
