import { type Command, defineCommand } from "just-bash/browser";
import { decoded } from "../commands/bytes";
import { type CommandNode, literal, parse, pipelinesIn, type Script } from "./syntax";

const DECODE = "wesh:decode";

function withDecoding(command: CommandNode): CommandNode {
  if (command.type !== "SimpleCommand") return command;
  const [name, args] = [literal(command.name), command.args.map((arg) => literal(arg) ?? "")];
  if (name !== "read" && name !== "mapfile" && name !== "readarray") return command;
  const names = args.filter((arg) => /^[a-z_]\w*$/i.test(arg));
  const array =
    name === "read" ? args.find((_, at) => /^-\w*a$/.test(args[at - 1] ?? "")) : (names.at(-1) ?? "MAPFILE");
  const operands = array ? `-a ${array} "\${${array}[@]}"` : names.join(" ") || "REPLY";
  // `&&` keeps `set -e` from ending the script at the end of the input.
  const body = parse(`: && :; ${DECODE} $? ${operands} 2>/dev/null && :`);
  body[0]?.pipelines[0]?.commands.splice(0, 1, command);
  return { type: "Group", body, redirections: [] };
}

/** The library's `read` and `mapfile` leave bytes in their variables, which then match no Japanese name or pattern. */
export function decodeWhatIsRead(script: Script): void {
  for (const pipeline of pipelinesIn(script)) pipeline.commands = pipeline.commands.map(withDecoding);
}

function asText(value: string): string {
  const text = /[\u0100-\uffff]/.test(value) ? value : decoded(value);
  return text.includes("\ufffd") ? value : text;
}

export const decoder: Command = defineCommand(DECODE, async ([exitCode, ...operands], { env, assignShellVariable }) => {
  const [flag, array = "", ...items] = operands;
  if (flag === "-a") {
    for (const [index, item] of items.entries())
      if (asText(item) !== item) await assignShellVariable?.(array, asText(item), String(index));
  } else for (const name of operands) if (env.has(name)) env.set(name, asText(env.get(name) ?? ""));
  return { stdout: "", stderr: "", exitCode: Number(exitCode) };
});
