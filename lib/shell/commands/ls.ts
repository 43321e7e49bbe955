import { byCodePoint, type Entry, entriesOf, entryAt, followed, statOf } from "./entries";
import { isLong, printRows, type Row } from "./ls-rows";
import type { Options } from "./options";
import { glob } from "./patterns";
import type { Call, Tool } from "./tool";

const extensionOf = ({ name }: Row): string => /\.[^.]*$/.exec(name)?.[0] ?? "";
const byVersion = new Intl.Collator("en", { numeric: true }).compare;

const ORDERS: Record<string, (a: Row, b: Row) => number> = {
  time: (a, b) => Number(b.stat?.mtime) - Number(a.stat?.mtime),
  size: (a, b) => Number(b.stat?.size) - Number(a.stat?.size),
  extension: (a, b) => byCodePoint(extensionOf(a), extensionOf(b)),
  version: (a, b) => byVersion(a.name, b.name),
};
const ORDER_FLAGS: Record<string, string> = { t: "time", S: "size", X: "extension", v: "version" };

async function rowsOf({ context: { fs } }: Call, options: Options, entries: readonly Entry[]): Promise<Row[]> {
  const order = options.value("sort") ?? ORDER_FLAGS[options.lastOf("t", "S", "X", "v") ?? ""] ?? "name";
  const needsStat = isLong(options) || options.has("s") || order === "time" || order === "size";
  const rows: Row[] = [];
  for (const found of entries) {
    const entry = options.has("L") ? await followed(fs, found) : found;
    rows.push(needsStat ? { ...entry, stat: await statOf(fs, entry) } : entry);
  }
  rows.sort((a, b) => (ORDERS[order]?.(a, b) || byCodePoint(a.name, b.name)) * (options.has("r") ? -1 : 1));
  if (!options.has("group-directories-first")) return rows;
  const targets = await Promise.all(rows.map((row) => followed(fs, row)));
  return [true, false].flatMap((wanted) => rows.filter((_, at) => (targets[at]?.type === "folder") === wanted));
}

export const ls: Tool = {
  name: "ls",
  usage: "[OPTION]... [FILE]...",
  options: `1 a,all A,almost-all d,directory l g o h,human-readable s,size F,classify p L,dereference H R,recursive
    r,reverse t S X v U sort= I,ignore= group-directories-first full-time time-style= color=?`,
  trouble: 2,
  async run(call, options) {
    const { fs } = call.context;
    const operands = options.operands.length ? options.operands : ["."];
    const follows = options.has("L", "H") || !(isLong(options) || options.has("d", "F"));
    const ignored = options.values("I").map((pattern) => glob(pattern));
    const isListed = ({ name }: Entry): boolean =>
      (options.has("a", "A") || !name.startsWith(".")) && !ignored.some((pattern) => pattern.test(name));

    async function list(folder: Entry): Promise<void> {
      if (operands.length > 1 || options.has("R")) call.out.add(`${call.out.length ? "\n" : ""}${folder.shown}:\n`);
      const entries = await call.attempt(`cannot open directory '${folder.shown}'`, () => entriesOf(fs, folder));
      const dots = options.lastOf("a", "A") === "a" ? [".", ".."] : [];
      const own = dots.map((name): Entry => ({ ...folder, name, path: fs.resolvePath(folder.path, name) }));
      const rows = await rowsOf(call, options, [...own, ...(entries ?? [])].filter(isListed));
      await printRows(call, options, rows, true);
      if (options.has("R"))
        for (const row of rows) if (row.type === "folder" && !dots.includes(row.name)) await list(row);
    }

    const named: Entry[] = [];
    for (const name of operands)
      await call.attempt(`cannot access '${name}'`, async () =>
        named.push({ ...(await entryAt(fs, name, call.path(name), follows)), name }),
      );
    const rows = await rowsOf(call, options, named);
    const isOpened = ({ type }: Row): boolean => type === "folder" && !options.has("d");
    await printRows(
      call,
      options,
      rows.filter((row) => !isOpened(row)),
      false,
    );
    for (const folder of rows.filter(isOpened)) await list(folder);
  },
};
