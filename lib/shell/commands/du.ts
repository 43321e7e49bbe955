import { humanSize, kibOf } from "./details";
import { type Entry, entryAt, statOf } from "./entries";
import type { Tool } from "./tool";
import { walk } from "./walk";

export const du: Tool = {
  name: "du",
  usage: "[OPTION]... [FILE]...",
  options: "a,all b,bytes c,total d,max-depth= h,human-readable k s,summarize L,dereference",
  async run(call, options) {
    const { fs } = call.context;
    const maxDepth = options.has("s") ? 0 : (options.count("d") ?? Number.POSITIVE_INFINITY);
    const print = (bytes: number, name: string): unknown =>
      call.out.add(`${options.has("h") ? humanSize(bytes) : options.has("b") ? bytes : bytes / 1024}\t${name}\n`);
    let total = 0;
    /** The total as each open folder was entered. */
    const starts: number[] = [];

    async function visit(entry: Entry, depth: number): Promise<undefined> {
      if (entry.type === "folder") return void starts.push(total);
      const stat = await statOf(fs, entry);
      const bytes = options.has("b") ? stat.size : kibOf(stat) * 1024;
      total += bytes;
      if (!depth || (options.has("a") && depth <= maxDepth)) print(bytes, entry.shown);
    }
    async function leave({ shown }: Entry, depth: number): Promise<void> {
      const bytes = total - (starts.pop() ?? 0);
      if (depth <= maxDepth) print(bytes, shown);
    }

    const followsLinks = options.has("L");
    const trouble = ({ shown }: Entry, reason: string): void => call.complain(`'${shown}': ${reason}`);
    for (const name of options.operands.length ? options.operands : ["."])
      await call.attempt(`cannot access '${name}'`, async () =>
        walk(fs, await entryAt(fs, name, call.path(name), followsLinks), { followsLinks, visit, leave, trouble }),
      );
    if (options.has("c")) print(total, "total");
  },
};
