import { linesOf } from "./bytes";
import { unescaped } from "./details";
import type { Tool } from "./tool";

export const paste: Tool = {
  name: "paste",
  usage: "[OPTION]... [FILE]...",
  options: "d,delimiters= s,serial",
  async run(call, options) {
    const delimiters = [...unescaped(options.value("d") ?? "\t")].map((one) => one.replace("\0", ""));
    const print = (cells: string[]): unknown =>
      call.out.add(
        `${cells.map((cell, at) => (at ? (delimiters[(at - 1) % delimiters.length] ?? "") : "") + cell).join("")}\n`,
      );
    // Columns that are all `-` take turns at the same lines.
    const columns: Iterator<string>[] = [];
    for (const name of options.operands.length ? options.operands : ["-"]) {
      const shared = name === "-" ? columns[options.operands.indexOf("-")] : undefined;
      const lines = linesOf((await call.attempt(name, () => call.text(name))) ?? "");
      if (options.has("s")) print(lines);
      else columns.push(shared ?? lines.values());
    }
    while (!call.exitCode) {
      const cells = columns.map((column) => column.next());
      if (cells.every(({ done }) => done)) return;
      print(cells.map(({ value }) => value ?? ""));
    }
  },
};
