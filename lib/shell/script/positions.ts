import {
  type CommandNode,
  literal,
  pipelinesIn,
  type Redirection,
  type Script,
  type SimpleCommand,
  type Statement,
  word,
} from "./syntax";

/** Set for a command whose stdout is the terminal. It only asks for colour, and never changes the text. */
export const AT_TERMINAL = "WESH_TTY";

/** Set for a command whose output the shell will read as text. */
export const AS_TEXT = "WESH_TEXT";
const CUT_AT_BYTES = ["head", "tail", "cut"];

export const mark = (command: SimpleCommand, name: string, value = "1"): unknown =>
  command.assignments.push({ type: "Assignment", name, value: word(value), append: false, array: null });

const takesStdout = ({ fd, operator }: Redirection): boolean => operator.includes(">") && (fd ?? 1) === 1;

function bodiesOf(command: CommandNode): Statement[] {
  if (command.type === "If")
    return [...command.clauses.flatMap(({ condition, body }) => [...condition, ...body]), ...(command.elseBody ?? [])];
  if (command.type === "Case") return command.items.flatMap(({ body }) => body);
  return "body" in command && Array.isArray(command.body) ? command.body : [];
}

/** Marks the named commands where they end a pipeline, and no redirection or substitution takes their output. */
export function markTerminalPosition(statements: readonly Statement[], names: ReadonlySet<string>): void {
  for (const { commands } of statements.flatMap(({ pipelines }) => pipelines)) {
    const last = commands.at(-1);
    if (!last || last.redirections.some(takesStdout)) continue;
    if (last.type !== "SimpleCommand") markTerminalPosition(bodiesOf(last), names);
    else if (names.has(literal(last.name) ?? "")) mark(last, AT_TERMINAL);
  }
}

/** Half a character, as `head -c` may leave, makes the library read the whole output as Latin-1. */
export function markTextPosition(script: Script): void {
  for (const last of pipelinesIn(script).map(({ commands }) => commands.at(-1)))
    if (
      last?.type === "SimpleCommand" &&
      CUT_AT_BYTES.includes(literal(last.name) ?? "") &&
      !last.redirections.some(takesStdout)
    )
      mark(last, AS_TEXT);
}
