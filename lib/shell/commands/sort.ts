import { decoded, encoded, linesOf } from "./bytes";
import { keyOf } from "./sort-keys";
import type { Tool } from "./tool";

const order = <Value>(a: Value, b: Value): number => (a < b ? -1 : Number(a > b));

/** By bytes, as under C.UTF-8. */
export const sort: Tool = {
  name: "sort",
  usage: "[OPTION]... [FILE]...",
  options: `b,ignore-leading-blanks d,dictionary-order f,ignore-case g,general-numeric-sort h,human-numeric-sort
    M,month-sort n,numeric-sort V,version-sort r,reverse k,key= t,field-separator= u,unique s,stable c,check C
    o,output= z,zero-terminated`,
  printsBytes: true,
  trouble: 2,
  async run(call, options) {
    const end = options.has("z") ? "\0" : "\n";
    const usual = [..."bdfghMnrV"].filter((flag) => options.has(flag)).join("");
    const separator = encoded(options.value("t") ?? "") || undefined;
    const keys = (options.has("k") ? options.values("k") : ["1"]).map((spec) => keyOf(spec, usual, separator));
    const contents: string[][] = [];
    for (const file of options.operands.length ? options.operands : ["-"])
      contents.push(linesOf((await call.attempt(`cannot read: ${file}`, () => call.bytes(file))) ?? "", end));
    if (call.exitCode) return;

    const rows = contents.flat().map((line) => ({ line, values: keys.map((key) => key.valueIn(line)) }));
    const lastResort = options.has("s", "u") ? 0 : options.has("r") ? -1 : 1;
    function compare(a: (typeof rows)[number], b: (typeof rows)[number]): number {
      const at = a.values.findIndex((value, index) => value !== b.values[index]);
      return at < 0
        ? order(a.line, b.line) * lastResort
        : order(a.values[at], b.values[at]) * (keys[at]?.isReversed ? -1 : 1);
    }
    if (options.has("c", "C")) {
      const wrong = rows.find((row, at) => compare(rows[at - 1] ?? row, row) > 0);
      if (wrong && options.has("c")) call.complain(`disorder: ${decoded(wrong.line)}`);
      call.exitCode = wrong ? 1 : 0;
      return;
    }
    const isUnique = options.has("u");
    const kept = rows.sort(compare).filter((row, at) => !isUnique || !at || compare(rows[at - 1] ?? row, row));
    const [sorted, output] = [kept.map(({ line }) => line + end).join(""), options.value("o")];
    if (output) await call.attempt(output, () => call.context.fs.writeFile(call.path(output), sorted, "binary"));
    else call.out.add(sorted);
  },
};
