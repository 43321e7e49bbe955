import { encoded } from "./bytes";
import { UsageError } from "./errors";
import type { Tool } from "./tool";

const MULTIPLES: Record<string, number> = {
  "": 1,
  b: 512,
  k: 2 ** 10,
  K: 2 ** 10,
  M: 2 ** 20,
  kB: 1e3,
  KB: 1e3,
  MB: 1e6,
};

/** The offset after that many lines, or before that many from the end. */
function lineOffset(bytes: string, count: number, isFromEnd: boolean): number {
  let at = isFromEnd ? bytes.length : 0;
  for (let left = count; left > 0 && (isFromEnd ? at > 0 : at < bytes.length); left--)
    if (isFromEnd) at = at < 2 ? 0 : bytes.lastIndexOf("\n", at - 2) + 1;
    else at = bytes.indexOf("\n", at) + 1 || bytes.length;
  return at;
}

const tool = (name: "head" | "tail"): Tool => ({
  name,
  usage: "[OPTION]... [FILE]...",
  options: "n,lines= c,bytes= q,quiet,silent v,verbose",
  respell: (args) => args.map((arg, at) => (!at && /^[-+]\d+$/.test(arg) ? `-n${arg.replace("-", "")}` : arg)),
  printsBytes: true,
  async run(call, options) {
    const unit = options.lastOf("n", "c") ?? "n";
    const amount = options.value(unit) ?? "10";
    const [, sign, digits, suffix = ""] = /^([+-]?)(\d+)([A-Za-z]\w*)?$/.exec(amount) ?? [];
    const number = Number(digits) * (MULTIPLES[suffix] ?? Number.NaN);
    if (Number.isNaN(number)) throw new UsageError(`invalid number '${amount}'`);
    const isFromEnd = name === "head" ? sign === "-" : sign !== "+";
    const count = name === "tail" && !isFromEnd ? Math.max(0, number - 1) : number;
    const hasHeadings = options.has("v") || (options.operands.length > 1 && !options.has("q"));
    for (const file of options.operands.length ? options.operands : ["-"]) {
      const bytes = await call.attempt(`cannot open '${file}'`, () => call.bytes(file));
      if (bytes === undefined) continue;
      if (hasHeadings)
        call.out.add(`${call.out.length ? "\n" : ""}==> ${file === "-" ? "standard input" : encoded(file)} <==\n`);
      const at =
        unit === "n" ? lineOffset(bytes, count, isFromEnd) : isFromEnd ? Math.max(0, bytes.length - count) : count;
      call.out.add(name === "head" ? bytes.slice(0, at) : bytes.slice(at));
    }
  },
});

export const [head, tail] = [tool("head"), tool("tail")];
