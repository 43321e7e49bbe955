import type { Tool } from "./tool";

/** The tools are no files, but scripts ask `which` whether they exist. */
export const which: Tool = {
  name: "which",
  usage: "COMMAND...",
  options: "a",
  async run(call, { operands }) {
    const known = call.context.getRegisteredCommands?.() ?? [];
    const found = operands.filter((name) => known.includes(name));
    for (const name of found) call.out.add(`/usr/bin/${name}\n`);
    if (!found.length || found.length < operands.length) call.exitCode = 1;
  },
};
