import { linesOf } from "./bytes";
import { UsageError } from "./errors";
import type { Options } from "./options";
import type { Tool } from "./tool";

const SPELLINGS: Record<string, string> = { "-ps": "-p", "-plain": "-p", "-len": "-l", "-cols": "-c", "-seek": "-s" };

function numberIn(options: Options, key: string): number | undefined {
  const text = options.value(key);
  if (text === undefined) return undefined;
  const value = Number(text.replace(/^[+-]/, "")) * (text.startsWith("-") && key === "s" ? -1 : 1);
  if (!Number.isInteger(value)) throw new UsageError(`invalid number '${text}'`);
  return value;
}

function* chunks(text: string, size: number): Generator<string> {
  for (let at = 0; at < text.length; at += size) yield text.slice(at, at + size);
}

function reverted(dump: string, isPlain: boolean): string {
  const hex = isPlain
    ? dump
    : linesOf(dump)
        .map((line) => /^[^:]*: ?(.*?)(?: {2}|$)/.exec(line)?.[1] ?? "")
        .join("");
  return hex
    .replace(/[^\da-f]/gi, "")
    .replace(/..?/g, (pair) => (pair[1] ? String.fromCharCode(Number.parseInt(pair, 16)) : ""));
}

export const xxd: Tool = {
  name: "xxd",
  usage: "[OPTION]... [FILE]",
  options: "b c= g= l= s= p r u",
  respell: (args) => args.map((arg) => SPELLINGS[arg] ?? arg),
  printsBytes: true,
  trouble: 2,
  async run(call, options) {
    const [name = "-", extra] = options.operands;
    if (extra !== undefined) throw new UsageError("redirect the output with > to write it to a file");
    const input = await call.attempt(name, () => call.bytes(name));
    if (input === undefined) return;
    if (options.has("r")) return void call.out.add(reverted(input, options.has("p")));

    const [isPlain, isBits, seek] = [options.has("p"), options.has("b"), numberIn(options, "s") ?? 0];
    let offset = seek < 0 ? Math.max(0, input.length + seek) : seek;
    const bytes = input.slice(offset).slice(0, numberIn(options, "l"));
    const asked = numberIn(options, "c");
    const columns = asked || (isPlain ? (asked === 0 ? bytes.length : 30) : isBits ? 6 : 16);
    const group = (numberIn(options, "g") ?? (isBits ? 1 : 2)) || columns;
    const width = isBits ? 8 : 2;
    for (const row of chunks(bytes, columns)) {
      const lower = row.replace(/./gs, (byte) =>
        byte
          .charCodeAt(0)
          .toString(isBits ? 2 : 16)
          .padStart(width, "0"),
      );
      const digits = options.has("u") ? lower.toUpperCase() : lower;
      const grouped = [...chunks(digits.padEnd(columns * width), group * width)].join(" ");
      call.out.add(
        isPlain
          ? `${digits}\n`
          : `${offset.toString(16).padStart(8, "0")}: ${grouped}  ${row.replace(/[^ -~]/g, ".")}\n`,
      );
      offset += columns;
    }
  },
};
