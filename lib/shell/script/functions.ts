import { type Command, defineCommand } from "just-bash/browser";
import {
  type CommandNode,
  literal,
  parse,
  parseCommand,
  pipelinesIn,
  quoted,
  type Script,
  type Statement,
  statementOf,
} from "./syntax";

/** Each function's syntax tree as JSON, by name. The library can't print a function's body. */
export type Functions = Record<string, string>;

const DEFINED = "wesh:defined";
const SOURCING = "wesh:sourcing";

const group = (...body: Statement[]): CommandNode => ({ type: "Group", body, redirections: [] });

function noted(command: CommandNode): CommandNode {
  if (command.type === "FunctionDef") {
    const note = `${DEFINED} ${quoted(command.name)} ${quoted(JSON.stringify(command))} 2>/dev/null`;
    return group(statementOf(command), ...parse(note));
  }
  if (command.type !== "SimpleCommand" || !["source", "."].includes(literal(command.name) ?? "")) return command;
  const [file] = command.args;
  // The name is expanded twice, so it must not run anything.
  if (!file || pipelinesIn(file).length) return command;
  return group(statementOf({ ...parseCommand(`${SOURCING} 2>/dev/null`), args: [file] }), statementOf(command));
}

/** Makes a script report the functions that it defines, to the commands of `functionRecorders`. */
export function noteFunctions(script: Script): void {
  for (const pipeline of pipelinesIn(script)) pipeline.commands = pipeline.commands.map(noted);
}

export const functionRecorders = (functions: Map<string, string>): Command[] => [
  defineCommand(DEFINED, async ([name = "", definition = ""]) => {
    functions.set(name, definition);
    return { stdout: "", stderr: "", exitCode: 0 };
  }),
  defineCommand(SOURCING, async ([file = ""], { fs, cwd }) => {
    // `source` itself reports a file that can't be read or parsed, and a failure here would trip `set -e`.
    const statements = await fs
      .readFile(fs.resolvePath(cwd, file))
      .then(parse)
      .catch(() => []);
    for (const node of pipelinesIn(statements).flatMap(({ commands }) => commands))
      if (node.type === "FunctionDef") functions.set(node.name, JSON.stringify(node));
    return { stdout: "", stderr: "", exitCode: 0 };
  }),
];

export const definitions = (functions: Functions): Statement[] =>
  Object.values(functions).map((definition) => statementOf(JSON.parse(definition)));
