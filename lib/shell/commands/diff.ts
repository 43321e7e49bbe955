import { decoded } from "./bytes";
import { changesBetween, printNormal, printUnified } from "./diff-lines";
import { byCodePoint, joined, nameOf, orNothing } from "./entries";
import { UsageError } from "./errors";
import type { Options } from "./options";
import { FULL_TIME, formatTime } from "./time-format";
import type { Call, Tool } from "./tool";

const USUAL_CONTEXT = 3;

/** A line without what the options ignore. */
function essence(line: string, options: Options): string {
  const text = options.has("i") ? line.toLowerCase() : line;
  if (options.has("w")) return text.replace(/\s/g, "");
  if (options.has("b")) return text.replace(/\s+/g, " ").trimEnd();
  return options.has("Z") ? text.trimEnd() : text;
}

async function compareFiles(call: Call, options: Options, names: [string, string], heading: string): Promise<void> {
  const { out } = call;
  const read = (name: string): Promise<string | undefined> =>
    call.attempt(name, async () => (options.has("N") ? ((await orNothing(call.bytes(name))) ?? "") : call.bytes(name)));
  const [before, after] = [await read(names[0]), await read(names[1])];
  if (before === undefined || after === undefined) return;
  const [old = [], now = []] = [before, after].map((bytes) => decoded(bytes).match(/[^\n]+\n?|\n/g) ?? []);
  const isBinary = !options.has("a") && (before + after).includes("\0");
  const isBrief = isBinary || (options.has("q") && !options.has("i", "w", "b", "Z", "B"));
  const compared = (lines: string[]): string[] => (isBrief ? [] : lines.map((line) => essence(line, options)));
  const changes = changesBetween(compared(old), compared(now)).filter(
    (change) =>
      !options.has("B") ||
      [...old.slice(change.old.from, change.old.to), ...now.slice(change.new.from, change.new.to)].some(
        (line) => line !== "\n",
      ),
  );
  const both = names.join(" and ");
  if (isBrief ? before === after : !changes.length)
    return void (options.has("s") && out.add(`Files ${both} are identical\n`));
  call.exitCode ||= 1;
  if (isBinary || options.has("q"))
    return void out.add(`${options.has("q") ? "Files" : "Binary files"} ${both} differ\n`);
  out.add(heading);
  if (!options.has("u", "U", "unified")) return printNormal(out, { old, new: now }, changes);
  for (const [index, name] of names.entries()) {
    const at = name === "-" ? Date.now() : Number((await orNothing(call.context.fs.stat(call.path(name))))?.mtime ?? 0);
    const label = options.values("label")[index] ?? `${name}\t${formatTime(FULL_TIME, at, call.zone)}`;
    out.add(`${index ? "+++" : "---"} ${label}`, "heading").add("\n");
  }
  const context = options.count("U") ?? (options.value("unified") ? options.count("unified") : undefined);
  printUnified(out, { old, new: now }, changes, context ?? USUAL_CONTEXT);
}

async function compare(call: Call, options: Options, [a, b]: [string, string], isInside = false): Promise<void> {
  const [left, right] = await Promise.all([a, b].map((name) => orNothing(call.context.fs.readdir(call.path(name)))));
  if (!left && !right) {
    const flags = call.args.filter((arg) => !options.operands.includes(arg));
    return compareFiles(call, options, [a, b], isInside ? `${["diff", ...flags, a, b].join(" ")}\n` : "");
  }
  if (!isInside && !(left && right))
    return compareFiles(call, options, left ? [joined(a, nameOf(b)), b] : [a, joined(b, nameOf(a))], "");
  if (isInside && !options.has("r") && left && right)
    return void call.out.add(`Common subdirectories: ${a} and ${b}\n`);
  if (!(left && right) && !options.has("N")) {
    const kindOf = (names?: string[]): string => (names ? "directory" : "regular file");
    call.exitCode ||= 1;
    return void call.out.add(`File ${a} is a ${kindOf(left)} while file ${b} is a ${kindOf(right)}\n`);
  }
  const [inLeft, inRight] = [new Set(left), new Set(right)];
  for (const name of [...new Set([...inLeft, ...inRight])].sort(byCodePoint))
    if ((inLeft.has(name) && inRight.has(name)) || options.has("N"))
      await compare(call, options, [joined(a, name), joined(b, name)], true);
    else {
      call.out.add(`Only in ${inLeft.has(name) ? a : b}: ${name}\n`);
      call.exitCode ||= 1;
    }
}

export const diff: Tool = {
  name: "diff",
  usage: "[OPTION]... FILE FILE",
  options: `u U= unified=? q,brief s,report-identical-files r,recursive N,new-file i,ignore-case w,ignore-all-space
    b,ignore-space-change Z,ignore-trailing-space B,ignore-blank-lines a,text label= color=?`,
  trouble: 2,
  async run(call, options) {
    const [a, b, extra] = options.operands;
    if (a === undefined || b === undefined || extra !== undefined) throw new UsageError("give two files or folders");
    await compare(call, options, [a, b]);
  },
};
