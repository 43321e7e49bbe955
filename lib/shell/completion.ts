import type { IFileSystem } from "just-bash/browser";
import { type Quote, scan, type Word } from "./scan-line";

const MOST_CHOICES = 60;
const BUILT_IN = "cd declare eval exit export false let local popd pushd read set source test true type unset".split(
  " ",
);
const TAKES_COMMAND = ["command", "env", "help", "type", "which", "xargs"];
const TAKES_FOLDER = ["cd", "pushd", "rmdir"];

/** Each of `choices` may replace the line from `start` to its end. */
export interface Completion {
  start: number;
  choices: string[];
  /** What a list shows for each choice. */
  labels: string[];
  /** What all choices begin with, those left out too. It replaces the same part of the line. */
  common: string;
  leftOut: number;
}

export interface Surroundings {
  fs: IFileSystem;
  cwd: string;
  env: Record<string, string>;
  commands: readonly string[];
}

export const noCompletion = (line: string): Completion => ({
  start: line.length,
  choices: [],
  labels: [],
  common: "",
  leftOut: 0,
});

function quoted(text: string, quote: Quote): string {
  if (quote === "'") return text.replaceAll("'", "'\\''");
  return text.replace(quote ? /[$`"\\]/g : /[^\w./,:@%+=\-\P{ASCII}]/gu, "\\$&");
}

function sharedStart(a: string, b: string): string {
  const [first, second] = [[...a], [...b]];
  const length = first.findIndex((character, index) => character !== second[index]);
  return length < 0 ? a : first.slice(0, length).join("");
}

/** What was typed stays as it is, and the rest of each name follows it. A folder's name ends in a slash. */
function offer(
  line: string,
  { start, quote }: Pick<Word, "start" | "quote">,
  begun: string,
  names: string[],
  ending: string,
): Completion {
  // A text field can't hold every control character, and shows none.
  const found = [...new Set(names)].filter((name) => name.startsWith(begun) && !/\p{Cc}/u.test(name)).sort();
  const upTo = (name: string): string => line.slice(start) + quoted(name.slice(begun.length), quote);
  const labels = found.slice(0, MOST_CHOICES);
  const choices = labels.map((name) => upTo(name) + (name.endsWith("/") ? "" : ending));
  const [first = begun, last = first] = [found[0], found.at(-1)];
  const common = (found.length === 1 && choices[0]) || upTo(sharedStart(first, last));
  return { start, choices, labels, common, leftOut: found.length - labels.length };
}

const isFolder = async (fs: IFileSystem, path: string): Promise<boolean> =>
  (await fs.exists(path)) && (await fs.stat(path)).isDirectory;

async function namesIn(fs: IFileSystem, folder: string, begun: string): Promise<string[]> {
  if (!(await isFolder(fs, folder))) return [];
  const entries =
    (await fs.readdirWithFileTypes?.(folder)) ??
    (await fs.readdir(folder)).map((name) => ({ name, isDirectory: false, isSymbolicLink: true }));
  return Promise.all(
    entries
      .filter(({ name }) => name.startsWith(begun) && (begun !== "" || !name.startsWith(".")))
      .map(async ({ name, isDirectory, isSymbolicLink }) =>
        isDirectory || (isSymbolicLink && (await isFolder(fs, fs.resolvePath(folder, name)))) ? `${name}/` : name,
      ),
  );
}

/** What Tab offers for the part of a line before the caret. */
export async function complete(line: string, { fs, cwd, env, commands }: Surroundings): Promise<Completion> {
  const { tokens, last } = scan(line, env);
  if (!last) return noCompletion(line);
  const typed = line.slice(last.start);

  const variable = last.quote === "'" ? null : /(?<!\\)\$(\{?)(\w*)$/.exec(typed);
  if (variable) {
    const names = Object.keys(env).filter((name) => /^[a-z_]\w*$/i.test(name));
    return offer(line, last, variable[2] ?? "", names, variable[1] ? "}" : "");
  }
  if (!last.isKnown) return noCompletion(line);
  if (typed === "~") return offer(line, last, "~", ["~/"], "");

  const earlier = tokens.filter((token): token is Word => typeof token === "object" && token.start < last.start);
  const command = earlier.findLast((word) => word.isCommand);
  const namesCommand = last.isCommand || (command === earlier.at(-1) && TAKES_COMMAND.includes(command?.value ?? ""));
  // An assignment or an option may have a path after its `=`.
  const path = last.value.slice(/^[\w-]+=/.exec(typed)?.[0].length);
  const ending = `${last.quote} `;
  if (namesCommand && path === last.value && !path.includes("/"))
    return offer(line, last, path, [...commands, ...BUILT_IN], ending);

  const cut = path.lastIndexOf("/") + 1;
  const begun = path.slice(cut);
  const names = begun === ".." ? ["../"] : await namesIn(fs, fs.resolvePath(cwd, path.slice(0, cut) || "."), begun);
  const wantsFolder = !last.isCommand && TAKES_FOLDER.includes(command?.value ?? "");
  return offer(line, last, begun, wantsFolder ? names.filter((name) => name.endsWith("/")) : names, ending);
}
