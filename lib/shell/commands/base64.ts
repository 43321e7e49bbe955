import type { Tool } from "./tool";

const USUAL_WIDTH = 76;

export const base64: Tool = {
  name: "base64",
  usage: "[OPTION]... [FILE]",
  options: "d,decode i,ignore-garbage w,wrap=",
  printsBytes: true,
  async run(call, options) {
    const [file = "-"] = options.operands;
    const bytes = (await call.attempt(file, () => call.bytes(file))) ?? "";
    if (!options.has("d")) {
      const width = options.count("w") ?? USUAL_WIDTH;
      return void call.out.add(width ? btoa(bytes).replace(new RegExp(`.{1,${width}}`, "g"), "$&\n") : btoa(bytes));
    }
    const text = bytes.replace(options.has("i") ? /[^a-z\d+/=]/gi : /\n/g, "");
    let end = 0;
    // GNU prints what it could decode before the first fault.
    for (const { 0: piece, 1: digits = "", index } of text.matchAll(/([a-z\d+/]+)={0,2}/giy)) {
      call.out.add(atob(digits.length % 4 === 1 ? digits.slice(0, -1) : digits));
      if (piece.length % 4) break;
      end = index + piece.length;
    }
    if (end < text.length) call.complain("invalid input");
  },
};
