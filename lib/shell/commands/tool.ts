import { type Command, defineCommand, type ResolvedCommandContext } from "just-bash/browser";
import type { Sift } from "../../vfs/node";
import { StyledText } from "../output/colour";
import { AS_TEXT, AT_TERMINAL } from "../script/positions";
import { byteString, decoded } from "./bytes";
import { reasonOf, UsageError } from "./errors";
import { type OptionList, Options } from "./options";

/** Receives the output of a command that prints to the terminal, with its colours. */
export type Show = (output: StyledText) => void;

/** The tree's own way through a large folder, for which the library's filesystem has no method. */
export type SiftAt = (path: string) => Promise<Sift | undefined>;

export interface Tool {
  name: string;
  usage: string;
  /** Left out by a tool that reads its own command line. */
  options?: OptionList;
  /** Whether options end at the first operand. */
  endAtOperand?: boolean;
  /** Rewrites old spellings, such as `head -5`. */
  respell?(args: string[]): string[];
  /** The exit code for trouble, if not 1. */
  trouble?: number;
  /** Whether it prints a byte string, and not text. */
  printsBytes?: boolean;
  run(call: Call, options: Options): Promise<void>;
}

/** One use of a tool: its files, and what it has printed. */
export class Call {
  readonly out: StyledText;
  stderr = "";
  exitCode = 0;

  constructor(
    private readonly tool: Tool,
    readonly args: readonly string[],
    readonly context: ResolvedCommandContext,
    readonly siftAt: SiftAt,
    isColoured: boolean,
  ) {
    this.out = new StyledText(isColoured);
  }

  /** Undefined for the browser's own time zone. */
  get zone(): string | undefined {
    return this.context.env.get("TZ");
  }

  path(operand: string): string {
    if (!operand) throw new Error("ENOENT: no such file or directory, ''");
    return this.context.fs.resolvePath(this.context.cwd, operand);
  }

  async bytes(operand: string): Promise<string> {
    if (operand === "-" || operand === "/dev/stdin") return String(this.context.stdin);
    return byteString(await this.context.fs.readFileBuffer(this.path(operand)));
  }

  async text(operand: string): Promise<string> {
    if (operand === "-" || operand === "/dev/stdin") return decoded(await this.bytes("-"));
    return this.context.fs.readFile(this.path(operand));
  }

  complain(message: string, exitCode = this.tool.trouble ?? 1): void {
    this.stderr += `${this.tool.name}: ${message}\n`;
    this.exitCode = exitCode;
  }

  /** Reports a filesystem's error about a subject, and lets the tool go on to the next. */
  async attempt<Result>(subject: string, work: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await work();
    } catch (error) {
      this.complain(`${subject}: ${reasonOf(error)}`);
      return undefined;
    }
  }
}

function helpOf({ name, usage, options = "" }: Tool): string {
  const spelled = (option: string): string =>
    option
      .replace(/[^,=?]+/g, (one) => (one.length > 1 ? `--${one}` : `-${one}`))
      .replaceAll(",", ", ")
      .replace(/=\??$/, (mark) => (mark === "=" ? " VALUE" : "[=VALUE]"));
  const list = options.split(/\s+/).filter(Boolean);
  return `Usage: ${name} ${usage}\n${list.map((option) => `  ${spelled(option)}\n`).join("")}`;
}

export function commandOf(tool: Tool, show: Show, siftAt: SiftAt): Command {
  return defineCommand(tool.name, async (args, context) => {
    if (args[0] === "--help") return { stdout: helpOf(tool), stderr: "", exitCode: 0 };
    const call = new Call(tool, args, context, siftAt, context.env.has(AT_TERMINAL) && !args.includes("--color=never"));
    try {
      const line = tool.options === undefined ? ["--", ...args] : (tool.respell?.(args) ?? args);
      await tool.run(call, new Options(line, tool.options ?? "", tool));
    } catch (error) {
      if (error instanceof RangeError) call.complain(`memory limit exceeded: ${error.message}`);
      else if (error instanceof UsageError)
        call.complain(`${error.message}\nTry '${tool.name} --help' for more information.`);
      else throw error;
    }
    if (call.out.spans.length) show(call.out);
    const { out, stderr, exitCode } = call;
    if (tool.printsBytes && context.env.has(AS_TEXT)) return { stdout: decoded(out.text), stderr, exitCode };
    return { stdout: out.text, stdoutKind: tool.printsBytes ? "bytes" : "text", stderr, exitCode };
  });
}
