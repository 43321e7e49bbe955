import { linesOf } from "./bytes";
import { UsageError } from "./errors";
import type { Tool } from "./tool";

export const uniq: Tool = {
  name: "uniq",
  usage: "[OPTION]... [FILE]",
  options: "c,count d,repeated D u,unique i,ignore-case f,skip-fields= s,skip-chars= w,check-chars= z,zero-terminated",
  printsBytes: true,
  async run(call, options) {
    const [file = "-", extra] = options.operands;
    if (extra !== undefined) throw new UsageError("redirect the output with > to write it to a file");
    const end = options.has("z") ? "\0" : "\n";
    const fields = new RegExp(`^(?:[ \\t]*[^ \\t]*){${options.count("f") ?? 0}}`);
    const [skip, width, ignoresCase] = [options.count("s"), options.count("w"), options.has("i")];
    const groups: string[][] = [];
    let previous: string | undefined;
    for (const line of linesOf((await call.attempt(file, () => call.bytes(file))) ?? "", end)) {
      const part = line.replace(fields, "").slice(skip).slice(0, width);
      const key = ignoresCase ? part.replace(/[A-Z]/g, (letter) => letter.toLowerCase()) : part;
      if (key === previous) groups.at(-1)?.push(line);
      else groups.push([line]);
      previous = key;
    }
    for (const group of groups) {
      if (group.length > 1 ? options.has("u") : options.has("d", "D")) continue;
      const count = options.has("c") ? `${String(group.length).padStart(7)} ` : "";
      for (const line of options.has("D") ? group : group.slice(0, 1)) call.out.add(count + line + end);
    }
  },
};
