import { type Entry, entriesOf, entryAt, followed, orNothing, STYLE_OF, statOf } from "./entries";
import { UsageError } from "./errors";
import { glob } from "./patterns";
import type { Tool } from "./tool";

/** `tree` itself pads with no-break spaces. */
const LINES = { middle: "├── ", last: "└── ", through: "│\u00a0\u00a0 ", past: "    " };

function humanSize(bytes: number): string {
  if (bytes < 1024) return String(bytes);
  const power = Math.floor(Math.log2(bytes) / 10);
  const size = bytes / 1024 ** power;
  return size.toFixed(size < 10 ? 1 : 0) + "KMGT".charAt(power - 1);
}

const counted = (count: number, one: string, many: string): string => `${count} ${count === 1 ? one : many}`;

export const tree: Tool = {
  name: "tree",
  usage: "[OPTION]... [FOLDER]...",
  options: "a d f i l F L= P= I= s h r C n dirsfirst noreport",
  async run(call, options) {
    const {
      out,
      context: { fs },
    } = call;
    const maxDepth = options.count("L") ?? Number.POSITIVE_INFINITY;
    if (!maxDepth) throw new UsageError("Invalid level, must be greater than 0.");
    const globs = (key: string): RegExp[] =>
      options.values(key).flatMap((list) => list.split("|").map((one) => glob(one)));
    const [wanted, ignored] = [globs("P"), globs("I")];
    const counts = { folders: 0, files: 0 };
    const opened = new Set<string>();

    function isListed({ name, type }: Entry): boolean {
      if ((name.startsWith(".") && !options.has("a")) || ignored.some((one) => one.test(name))) return false;
      return type === "folder" || (!options.has("d") && (!wanted.length || wanted.some((one) => one.test(name))));
    }

    async function printName(entry: Entry, target: Entry, name: string): Promise<void> {
      const size = options.has("s", "h") ? (await statOf(fs, entry)).size : undefined;
      if (size !== undefined)
        out.add(`[${options.has("h") ? humanSize(size).padStart(4) : String(size).padStart(11)}]  `);
      out.add(name, STYLE_OF[entry.type]);
      if (entry.type === "link") out.add(" -> ").add(await fs.readlink(entry.path), STYLE_OF[target.type]);
      if (target.type === "folder" && options.has("F") && !options.has("d")) out.add("/");
    }

    async function printContents(folder: Entry, indent: string, depth: number): Promise<number> {
      if (options.has("l")) opened.add(await fs.realpath(folder.path));
      const all = await Promise.all(
        (await entriesOf(fs, folder)).map(async (entry) => ({ entry, target: await followed(fs, entry) })),
      );
      const rows = all.filter(({ target }) => isListed(target));
      if (options.has("r")) rows.reverse();
      if (options.has("dirsfirst"))
        rows.sort((a, b) => Number(b.target.type === "folder") - Number(a.target.type === "folder"));
      for (const [index, { entry, target }] of rows.entries()) {
        const isLast = index === rows.length - 1;
        if (!options.has("i")) out.add(indent + (isLast ? LINES.last : LINES.middle));
        await printName(entry, target, options.has("f") ? entry.shown : entry.name);
        counts[target.type === "folder" ? "folders" : "files"]++;
        const isOpened = target.type === "folder" && (entry.type === "folder" || options.has("l"));
        const isRepeat = isOpened && entry.type === "link" && opened.has(await fs.realpath(entry.path));
        out.add(isRepeat ? "  [recursive, not followed]\n" : "\n");
        if (isOpened && !isRepeat && depth < maxDepth)
          await printContents(target, indent + (isLast ? LINES.past : LINES.through), depth + 1);
      }
      return rows.length;
    }

    for (const name of options.operands.length ? options.operands : ["."]) {
      const root = await orNothing(entryAt(fs, name, call.path(name), true));
      if (root?.type === "folder") {
        await printName(root, root, name);
        out.add("\n");
        if (await printContents(root, "", 1)) counts.folders++;
      } else {
        out.add(`${name}  [error opening dir]\n`);
        if (root) counts.files++;
        else call.exitCode = 2;
      }
    }
    const files = options.has("d") ? "" : `, ${counted(counts.files, "file", "files")}`;
    if (!options.has("noreport")) out.add(`\n${counted(counts.folders, "directory", "directories")}${files}\n`);
  },
};
