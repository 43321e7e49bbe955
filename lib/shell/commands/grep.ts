import { escaped } from "../../text/patterns";
import type { Sift } from "../../vfs/node";
import { linesOf } from "./bytes";
import { type Entry, entryAt, nameOf } from "./entries";
import { reasonOf, UsageError } from "./errors";
import { LineSearch } from "./grep-lines";
import { headWatch, requiredWords } from "./grep-shortcuts";
import type { Options } from "./options";
import { compiled, fromPerl, fromPosix, glob, WORD } from "./patterns";
import type { Call, Tool } from "./tool";
import { walk } from "./walk";

async function patternsOf(call: Call, options: Options): Promise<string[]> {
  const given = options.has("e", "f") ? options.values("e") : options.operands.splice(0, 1);
  if (!given.length && !options.has("f")) throw new UsageError("no pattern is given");
  let patterns = given.flatMap((text) => text.split("\n"));
  for (const file of options.values("f"))
    patterns = patterns.concat(linesOf((await call.attempt(file, () => call.text(file))) ?? ""));
  return patterns;
}

function patternOf(patterns: string[], options: Options): RegExp {
  const syntax = options.lastOf("E", "F", "G", "P");
  // JavaScript takes the first alternative that matches, and POSIX the longest.
  const sources = patterns
    .sort((a, b) => b.length - a.length)
    .map((text) =>
      syntax === "F" ? escaped(text) : syntax === "P" ? fromPerl(text) : fromPosix(text, syntax === "E"),
    );
  const any = `(?:${sources.length ? sources.join("|") : "(?!)"})`;
  const source = options.has("x") ? `^${any}$` : options.has("w") ? `(?<!${WORD})${any}(?!${WORD})` : any;
  const ignoresCase = options.has("i") || (syntax === "P" && /^\(\?s?i/.test(patterns[0] ?? ""));
  return compiled(source, ignoresCase ? "gi" : "g");
}

/** The last `--include` or `--exclude` that matches decides; failing that, the opposite of the first. */
function nameFilter(options: Options): (name: string) => boolean {
  const rules = options.given
    .filter(({ key }) => key === "include" || key === "exclude")
    .map(({ key, value }) => ({ includes: key === "include", pattern: glob(value) }));
  return (name) => rules.findLast(({ pattern }) => pattern.test(name))?.includes ?? !rules[0]?.includes;
}

async function run(call: Call, options: Options): Promise<void> {
  const { fs, signal } = call.context;
  const patterns = await patternsOf(call, options);
  const search = new LineSearch(patternOf(patterns, options), options, call.out);
  const [words, isHeadFull] = [requiredWords(patterns, options), headWatch(call, options)];
  const [isRecursive, isQuiet, listing] = [options.has("r", "R"), options.has("q"), options.lastOf("l", "L")];
  const [isWanted, excluded] = [
    nameFilter(options),
    options.values("exclude-dir").map((text) => glob(text.replace(/\/$/, ""))),
  ];
  const binary = options.has("a", "z") ? "text" : options.has("I") ? "without-match" : options.value("binary-files");
  const naming = options.lastOf("H", "h");
  let isFound = false;
  const isDone = async (): Promise<boolean> => isFound && (isQuiet || isHeadFull());

  function examine(name: string, text: string, isInFolder: boolean): void {
    const isBinary = binary !== "text" && text.includes("\0");
    const searched = isBinary && binary === "without-match" ? "" : text;
    const { lines, selected } = search.select(searched, isQuiet || listing ? 1 : undefined);
    const isNamed = naming ? naming === "H" : isInFolder || options.operands.length > 1;
    isFound ||= selected.length > 0;
    if (isQuiet) return;
    if (listing) {
      if (selected.length > 0 === (listing === "l")) search.addName(name, "\n");
    } else if (options.has("c")) {
      if (isNamed) search.addName(name, ":");
      call.out.add(`${selected.length}\n`);
    } else if (!isBinary) search.print(isNamed ? name : undefined, lines, selected);
    else if (selected.length) call.stderr += `grep: ${name}: binary file matches\n`;
  }

  function trouble({ shown }: Pick<Entry, "shown">, reason: string): void {
    if (options.has("s")) call.exitCode = 2;
    else call.complain(`${shown}: ${reason}`);
  }

  async function visit(entry: Entry, depth: number): Promise<"skip" | "quit" | undefined> {
    if (await isDone()) return "quit";
    if (entry.type === "folder")
      return entry.shown && excluded.some((one) => one.test(entry.name)) ? "skip" : undefined;
    // `-r` passes over the links that it meets, or it would read each chat many times.
    if ((entry.type === "link" && depth && !options.has("R")) || !isWanted(entry.name)) return undefined;
    try {
      examine(entry.shown, await fs.readFile(entry.path), depth > 0);
    } catch (error) {
      trouble(entry, reasonOf(error));
    }
    return undefined;
  }

  async function* sifted(sift: Sift): AsyncGenerator<string[]> {
    for await (const names of sift(words)) {
      yield names;
      if (signal?.aborted || (await isDone())) return;
    }
  }

  async function pagesOf({ path }: Entry): Promise<AsyncIterable<string[]> | undefined> {
    const sift = await call.siftAt(path);
    return sift && sifted(sift);
  }

  for (const operand of options.operands.length ? options.operands : [isRecursive ? "." : "-"])
    try {
      if (operand === "-" || operand === "/dev/stdin") {
        examine(options.value("label") ?? "(standard input)", await call.text(operand), false);
        continue;
      }
      const path = call.path(operand);
      // `entryAt` tells a folder by listing it.
      const root: Entry = (await call.siftAt(path))
        ? { shown: operand, path, name: nameOf(operand), type: "folder" }
        : await entryAt(fs, operand, path, true);
      if (!options.operands.length) root.shown = "";
      if (root.type !== "folder" || isRecursive)
        await walk(fs, root, { followsLinks: options.has("R"), pagesOf, visit, trouble });
      else {
        trouble(root, "Is a directory");
        examine(operand, "", false);
      }
    } catch (error) {
      trouble({ shown: operand }, reasonOf(error));
    }
  if (!call.exitCode || (isQuiet && isFound)) call.exitCode = isFound ? 0 : 1;
}

const variant = (name: string, ...preset: string[]): Tool => ({
  name,
  usage: "[OPTION]... PATTERN [FILE]...",
  options: `E,extended-regexp F,fixed-strings G,basic-regexp P,perl-regexp e,regexp= f,file= i,ignore-case
    v,invert-match w,word-regexp x,line-regexp c,count l,files-with-matches L,files-without-match m,max-count=
    o,only-matching q,quiet,silent s,no-messages b,byte-offset H,with-filename h,no-filename n,line-number label=
    A,after-context= B,before-context= C,context= group-separator= no-group-separator r,recursive
    R,dereference-recursive include= exclude= exclude-dir= a,text I binary-files= z,null-data Z,null
    color,colour=? line-buffered`,
  respell: (args) => [
    ...preset,
    ...args.map((arg, at) =>
      /^-\d+$/.test(arg) && !/^-\w*[e-]$/.test(args[at - 1] ?? "") ? `-C${arg.slice(1)}` : arg,
    ),
  ],
  trouble: 2,
  run,
});

export const greps = [variant("grep"), variant("egrep", "-E"), variant("fgrep", "-F")];
