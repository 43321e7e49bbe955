import { UsageError } from "./errors";
import type { Tool } from "./tool";

export const cmp: Tool = {
  name: "cmp",
  usage: "[-s] FILE [FILE]",
  options: "s,silent,quiet",
  trouble: 2,
  async run(call, options) {
    const [first, second = "-"] = options.operands;
    if (first === undefined) throw new UsageError("missing operand");
    const [a, b] = await Promise.all([first, second].map((name) => call.attempt(name, () => call.bytes(name))));
    if (a === undefined || b === undefined || a === b) return;
    call.exitCode = 1;
    if (options.has("s")) return;
    let at = 0;
    while (a[at] === b[at]) at++;
    if (at === a.length || at === b.length) call.complain(`EOF on ${at === a.length ? first : second}`, 1);
    else call.out.add(`${first} ${second} differ: byte ${at + 1}, line ${a.slice(0, at).split("\n").length}\n`);
  },
};
