import { mark } from "./positions";
import { type CommandNode, literal, pipelinesIn, quoted, type Script, type SimpleCommand, type Word } from "./syntax";

// The library runs the stages of a pipeline one after another, so `head` can't stop the `grep` before it. `grep` is
// told instead how much will be read.

/** Set for a `grep` whose output ends in `head`: how many lines that keeps. */
export const HEAD_LINES = "WESH_HEAD";
/** The stages between the two, as a script. */
export const HEAD_FILTERS = "WESH_FILTERS";

const GREPS = ["grep", "egrep", "fgrep"];
const DEFAULT_LINES = "10";
/** After these, a name may no longer mean the tool. */
const REDEFINERS = ["alias", "eval", "source", ".", "enable", "hash"];

/** Commands, with a line for each word, that judge each line of their input by itself and read nothing else. */
const FILTERS = [
  /^sed\n-n\n\/[^/\n]*\/p$/,
  /^[ef]?grep(?:\n-[viwxEF]+)*\n[^-\n][^\n]*$/,
  /^cut\n-d\n?[^\n]\n-f\n?[\d,-]+$/,
];
const HEAD = /^head(?:\n(?:-n\n?|--lines=|-)(\d+))?$/;

/** Undefined if the shell would expand anything in it. */
function textOf(parts: Word["parts"]): string | undefined {
  const texts = parts.map((part) => {
    if (part.type === "DoubleQuoted") return textOf(part.parts);
    return part.type === "Literal" || part.type === "SingleQuoted" || part.type === "Escaped" ? part.value : undefined;
  });
  return texts.some((text) => text === undefined || text.includes("\n")) ? undefined : texts.join("");
}

/** Empty unless it is a plain command of fixed words. */
function wordsOf(command: CommandNode): string[] {
  if (command.type !== "SimpleCommand" || !command.name || command.assignments.length || command.redirections.length)
    return [];
  const words = [command.name, ...command.args].map(({ parts }) => textOf(parts));
  return words.every((one) => one !== undefined) ? words : [];
}

const nameOf = (command: CommandNode): string => (command.type === "SimpleCommand" && literal(command.name)) || "";

/** A command substituted into its arguments would inherit the marks, and a `grep` there would stop early too. */
const isPipedGrep = (command: CommandNode | undefined): command is SimpleCommand =>
  command?.type === "SimpleCommand" &&
  GREPS.includes(nameOf(command)) &&
  !pipelinesIn(command).length &&
  command.redirections.every(
    ({ fd, operator, target }) => fd === 2 && operator === ">" && literal(target) === "/dev/null",
  );

/** `redefined` are the names of the session's aliases and functions. */
export function markHeadedGreps(script: Script, redefined: readonly string[]): void {
  const pipelines = pipelinesIn(script);
  const all = pipelines.flatMap(({ commands }) => commands);
  if (all.some((command) => command.type === "FunctionDef" || REDEFINERS.includes(nameOf(command)))) return;
  for (const { commands, pipeStderr } of pipelines) {
    const [grep, ...rest] = commands;
    const stages = rest.map(wordsOf);
    const end = stages.findIndex((words) => !FILTERS.some((filter) => filter.test(words.join("\n"))));
    const head = HEAD.exec(stages[end]?.join("\n") ?? "");
    if (!head || !isPipedGrep(grep) || pipeStderr?.includes(true)) continue;
    if ([nameOf(grep), ...stages.map(([name = ""]) => name)].some((name) => redefined.includes(name))) continue;
    const filters = stages.slice(0, end).map(([name, ...args]) => [name, ...args.map(quoted)].join(" "));
    mark(grep, HEAD_LINES, head[1] ?? DEFAULT_LINES);
    mark(grep, HEAD_FILTERS, filters.join(" | "));
  }
}
