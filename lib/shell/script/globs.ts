import type { IFileSystem } from "just-bash/browser";
import { type CommandNode, parse, parseCommand, pipelinesIn, type Script, statementOf, type Word } from "./syntax";

/** The start of the names of the arrays that hold a glob's folders. */
export const GLOB_ARRAY = "WESH_GLOB";

function endsInSlash({ parts }: Word): boolean {
  const last = parts.at(-1);
  return last?.type === "Literal" && last.value.endsWith("/") && parts.some(({ type }) => type === "Glob");
}

function withFolderGlobs(command: CommandNode): CommandNode {
  const words = (command.type === "SimpleCommand" ? command.args : command.type === "For" && command.words) || [];
  const fillings = words.flatMap((word, index) => {
    if (!endsInSlash(word)) return [];
    const name = `${GLOB_ARRAY}${index}`;
    const { args, assignments } = parseCommand(`${name}=() : "\${${name}[@]%.}"`);
    const array: Word[] = [{ type: "Word", parts: [...word.parts, { type: "Literal", value: "." }] }];
    words.splice(index, 1, ...args);
    const filling = assignments.map((assignment) => ({ ...assignment, array }));
    return [statementOf({ type: "SimpleCommand", name: null, args: [], assignments: filling, redirections: [] })];
  });
  if (!fillings.length) return command;
  const body = [
    ...parse("shopt -u globskipdots"),
    ...fillings,
    ...parse("shopt -s globskipdots"),
    statementOf(command),
  ];
  return { type: "Group", body, redirections: [] };
}

/** The library drops the slash that ends a glob, and matches files too. So it is given `/.`, and the dot is taken off. */
export function keepFolderGlobs(script: Script): void {
  for (const pipeline of pipelinesIn(script)) pipeline.commands = pipeline.commands.map(withFolderGlobs);
}

/** The library's globs go only into entries marked as folders, so each link is marked as one that may be. */
export function withLinksForGlobs(fs: IFileSystem): IFileSystem {
  const list = fs.readdirWithFileTypes?.bind(fs);
  const listForGlobs = async (path: string): Promise<unknown> =>
    (await list?.(path))?.map((entry) => (entry.isSymbolicLink ? { ...entry, isDirectory: true } : entry));
  return new Proxy(fs, {
    get: (target, name) => (list && name === "readdirWithFileTypes" ? listForGlobs : Reflect.get(target, name)),
  });
}
