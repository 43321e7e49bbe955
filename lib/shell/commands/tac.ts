import type { Tool } from "./tool";

export const tac: Tool = {
  name: "tac",
  usage: "[FILE]...",
  options: "",
  printsBytes: true,
  async run(call, { operands }) {
    for (const name of operands.length ? operands : ["-"]) {
      const lines = (await call.attempt(name, () => call.bytes(name)))?.match(/[^\n]+\n?|\n/g) ?? [];
      call.out.add(lines.reverse().join(""));
    }
  },
};
