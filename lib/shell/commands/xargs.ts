import { linesOf } from "./bytes";
import { unescaped } from "./details";
import { UsageError } from "./errors";
import type { Options } from "./options";
import { runCommand } from "./run-command";
import type { Tool } from "./tool";

const unquoted = (text: string): string =>
  text.replace(/'([^']*)'|"([^"]*)"|\\(.)|['"]/g, (_, single?: string, double?: string, one?: string) => {
    const inner = single ?? double ?? one;
    if (inner === undefined) throw new UsageError("unmatched quote; use -0 or -d '\\n' for text with quotes");
    return inner;
  });

/** The arguments on each line. */
function itemsIn(input: string, options: Options): string[][] {
  const delimiter = options.has("0") ? "\0" : options.value("d");
  if (delimiter) return linesOf(input, unescaped(delimiter)).map((item) => [item]);
  const lines = linesOf(input).filter((line) => line.trim());
  if (options.has("I", "i")) return lines.map((line) => [unquoted(line.trimStart())]);
  return lines.map((line) => (line.match(/(?:'[^']*'|"[^"]*"|\\.|[^ \t])+/g) ?? []).map(unquoted));
}

const batches = <Item>(items: Item[], size: number): Item[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));

export const xargs: Tool = {
  name: "xargs",
  usage: "[OPTION]... [COMMAND [ARGUMENT]...]",
  options:
    "0,null d,delimiter= a,arg-file= I= i,replace=? n,max-args= L,max-lines= r,no-run-if-empty t,verbose P,max-procs=",
  endAtOperand: true,
  async run(call, options) {
    const file = options.value("a") ?? "-";
    const lines = itemsIn((await call.attempt(file, () => call.text(file))) ?? "", options);
    const command = options.operands.length ? options.operands : ["echo"];
    const mark = options.value("I") ?? (options.has("i") ? options.value("i") || "{}" : undefined);
    const [items, linesEach] = [lines.flat(), options.count("L")];
    const groups = linesEach
      ? batches(lines, linesEach).map((batch) => batch.flat())
      : batches(items, options.count("n") || items.length || 1);
    if (!groups.length && !options.has("r")) groups.push([]);
    const commands = mark
      ? items.map((item) => command.map((word) => word.split(mark).join(item)))
      : groups.map((group) => [...command, ...group]);
    for (const words of commands) {
      if (options.has("t")) call.stderr += `${words.join(" ")}\n`;
      const exitCode = await runCommand(call, words);
      if (exitCode) call.exitCode = { 126: 126, 127: 127, 255: 124 }[exitCode] ?? 123;
      if (call.exitCode > 123) return;
    }
  },
};
