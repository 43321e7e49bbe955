import { type Entry, entryAt } from "../entries";
import type { Tool } from "../tool";
import { walk } from "../walk";
import { planOf } from "./expression";

export const find: Tool = {
  name: "find",
  usage: `[-H | -L | -P] [PATH]... [EXPRESSION]
  options: -maxdepth -mindepth -depth -regextype
  tests: -name -iname -path -ipath -regex -iregex -lname -ilname -type -xtype -size -empty
    -mtime -mmin -newer -newermt -readable -writable -executable -true -false
  actions: -print -print0 -printf -exec -prune -quit -delete
  operators: ( ) ! -not -a -o`,
  async run(call, { operands: words }) {
    const { fs } = call.context;
    const links = /^-[HLP]$/.test(words[0] ?? "") ? words.shift() : "-P";
    const firstTest = words.findIndex((word) => /^(?:-.|[!(]$)/.test(word));
    const roots = words.splice(0, firstTest < 0 ? words.length : firstTest);
    const plan = await planOf(call, words);

    for (const root of roots.length ? roots : ["."]) {
      const test = async (entry: Entry, depth: number): Promise<typeof plan.verdict> => {
        if (plan.verdict === "skip") plan.verdict = undefined;
        if (depth >= plan.minDepth && !plan.verdict) await plan.test({ ...entry, depth, root });
        return plan.verdict;
      };
      await call.attempt(`'${root}'`, async () =>
        walk(fs, await entryAt(fs, root, call.path(root), links !== "-P"), {
          followsLinks: links === "-L",
          maxDepth: plan.maxDepth,
          visit: async (entry, depth) =>
            plan.isDepthFirst && entry.type === "folder" ? undefined : test(entry, depth),
          leave: async (entry, depth) => void (plan.isDepthFirst && (await test(entry, depth))),
          trouble: ({ shown }, reason) => call.complain(`'${shown}': ${reason}`),
        }),
      );
    }
    for (const work of plan.atEnd) await work();
  },
};
