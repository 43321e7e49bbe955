import { type CommandNode, literal, type Redirection, type Statement, word } from "./syntax";

/** Set for a command whose stdout is the terminal. It only asks for colour, and never changes the text. */
export const AT_TERMINAL = "WESH_TTY";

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
    else if (names.has(literal(last.name) ?? ""))
      last.assignments.push({ type: "Assignment", name: AT_TERMINAL, value: word("1"), append: false, array: null });
  }
}
