import { decoded, encoded, linesOf } from "./bytes";
import { UsageError } from "./errors";
import type { Tool } from "./tool";

function rangesIn(list: string): { from: number; to: number }[] {
  return list.split(/[, ]/).map((range) => {
    const [, first, dash, last] = /^(\d*)(?!\d)(-?)(\d*)$/.exec(range) ?? [];
    const [from, to] = [Number(first || 1), Number(dash ? last || Number.POSITIVE_INFINITY : first)];
    if (!(first || last) || from < 1 || to < from) throw new UsageError(`invalid range '${range}'`);
    return { from, to };
  });
}

/** `-c` counts characters, as POSIX says. GNU's counts bytes, which would break Japanese text. */
export const cut: Tool = {
  name: "cut",
  usage: "(-b | -c | -f) LIST [OPTION]... [FILE]...",
  options: "b,bytes= c,characters= f,fields= d,delimiter= s,only-delimited complement output-delimiter=",
  printsBytes: true,
  async run(call, options) {
    const unit = options.lastOf("b", "c", "f");
    if (!unit) throw new UsageError("you must specify a list of bytes, characters, or fields");
    if ([...(options.value("d") ?? "")].length > 1) throw new UsageError("the delimiter must be a single character");
    const [ranges, isComplement] = [rangesIn(options.value(unit) ?? ""), options.has("complement")];
    const delimiter = encoded(options.value("d") ?? "\t") || "\0";
    const joint = options.has("output-delimiter") ? encoded(options.value("output-delimiter") ?? "") : delimiter;
    const chosen = (pieces: string[]): string[] =>
      pieces.filter((_, at) => ranges.some(({ from, to }) => from <= at + 1 && at < to) !== isComplement);
    for (const file of options.operands.length ? options.operands : ["-"])
      for (const line of linesOf((await call.attempt(file, () => call.bytes(file))) ?? ""))
        if (unit === "b") call.out.add(`${chosen([...line]).join("")}\n`);
        else if (unit === "c") call.out.add(`${encoded(chosen([...decoded(line)]).join(""))}\n`);
        else if (line.includes(delimiter)) call.out.add(`${chosen(line.split(delimiter)).join(joint)}\n`);
        else if (!options.has("s")) call.out.add(`${line}\n`);
  },
};
