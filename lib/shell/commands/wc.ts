import { decoded, linesOf } from "./bytes";
import { widthOf } from "./details";
import type { Tool } from "./tool";

function countOf(text: string, pattern: RegExp): number {
  let count = 0;
  for (const _ of text.matchAll(pattern)) count++;
  return count;
}

const withTabs = (line: string): number =>
  line.split("\t").reduce((width, piece, at) => (at ? width + 8 - (width % 8) : 0) + widthOf(piece), 0);

/** In the order in which they are printed. */
const COUNTS: Record<string, (bytes: string) => number> = {
  l: (bytes) => countOf(bytes, /\n/g),
  w: (bytes) => countOf(decoded(bytes), /\S+/g),
  m: (bytes) => bytes.length - countOf(bytes, /[\x80-\xbf]/g),
  c: (bytes) => bytes.length,
  L: (bytes) => linesOf(decoded(bytes)).reduce((most, line) => Math.max(most, withTabs(line)), 0),
};
/** GNU can't measure a pipe beforehand. */
const PIPE_WIDTH = 7;

export const wc: Tool = {
  name: "wc",
  usage: "[OPTION]... [FILE]...",
  options: "l,lines w,words m,chars c,bytes L,max-line-length",
  async run(call, options) {
    const chosen = Object.entries(COUNTS).filter(([key]) =>
      options.given.length ? options.has(key) : "lwc".includes(key),
    );
    const files = options.operands.length ? options.operands : ["-"];
    const rows: { name: string; counts: number[] }[] = [];
    let [size, totals] = [0, chosen.map(() => 0)];
    for (const file of files) {
      const bytes = await call.attempt(file, () => call.bytes(file));
      if (bytes === undefined) continue;
      const counts = chosen.map(([, count]) => count(bytes));
      rows.push({ name: options.operands.length ? ` ${file}` : "", counts });
      totals = counts.map((count, at) =>
        chosen[at]?.[0] === "L" ? Math.max(count, totals[at] ?? 0) : count + (totals[at] ?? 0),
      );
      size += file === "-" ? 0 : bytes.length;
    }
    if (files.length > 1) rows.push({ name: " total", counts: totals });
    const width =
      chosen.length * files.length === 1 ? 1 : Math.max(String(size).length, files.includes("-") ? PIPE_WIDTH : 1);
    for (const { name, counts } of rows)
      call.out.add(`${counts.map((count) => String(count).padStart(width)).join(" ")}${name}\n`);
  },
};
