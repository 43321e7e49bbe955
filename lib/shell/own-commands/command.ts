import { type Command, type CommandContext, defineCommand } from "just-bash/browser";

/** A failure that is the command's answer, with its exit code: 1 for nothing found, 2 for wrong usage. */
export class CommandError extends Error {
  constructor(
    message: string,
    readonly exitCode: 1 | 2,
  ) {
    super(message);
  }
}

export interface Arguments {
  flags: Set<string>;
  values: Map<string, string>;
  operands: string[];
}

interface Definition {
  usage: string;
  flags: string[];
  /** Options that take a value, as `--limit 5` or `--limit=5`. */
  valued: string[];
  /** `context.signal` aborts at Ctrl-C and at the time limit. */
  run(given: Arguments, context: CommandContext): Promise<string>;
}

function parse(args: readonly string[], { flags, valued }: Definition): Arguments {
  const given: Arguments = { flags: new Set(), values: new Map(), operands: [] };
  const rest = [...args];
  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    const [, name = "", inline] = /^--([^=]*)(?:=(.*))?$/s.exec(arg) ?? [];
    if (arg === "--") given.operands.push(...rest.splice(0));
    else if (!/^-./.test(arg)) given.operands.push(arg);
    else if ([...flags, "help"].includes(name) && inline === undefined) given.flags.add(name);
    else if (!valued.includes(name)) throw new CommandError(`unknown option ${arg}`, 2);
    else {
      const value = inline ?? rest.shift();
      if (value === undefined) throw new CommandError(`--${name} needs a value`, 2);
      given.values.set(name, value);
    }
  }
  return given;
}

export function countIn({ values }: Arguments, name: string, fallback: number): number {
  const value = values.get(name);
  if (value !== undefined && !/^0*[1-9]\d*$/.test(value))
    throw new CommandError(`--${name} takes a whole number above 0, not '${value}'`, 2);
  return Number(value ?? fallback);
}

/** One of Baton's own commands, with the options, help and exit codes that they all share. */
export function command(name: string, definition: Definition): Command {
  const usage = `usage: ${name} ${definition.usage}\n`;
  return defineCommand(name, async (args, context) => {
    try {
      const given = parse(args, definition);
      return {
        stdout: given.flags.has("help") ? usage : await definition.run(given, context),
        stderr: "",
        exitCode: 0,
      };
    } catch (error) {
      if (!(error instanceof CommandError)) throw error;
      return {
        stdout: "",
        stderr: `${name}: ${error.message}\n${error.exitCode === 2 ? usage : ""}`,
        exitCode: error.exitCode,
      };
    }
  });
}
