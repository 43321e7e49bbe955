import { widthOf } from "./details";
import { entryAt } from "./entries";
import { reasonOf, UsageError } from "./errors";
import { binary, type Kind, kindOf } from "./file-kinds";
import type { Options } from "./options";
import type { Call, Tool } from "./tool";

async function kindAt(call: Call, name: string, follows: boolean): Promise<Kind> {
  const { fs } = call.context;
  const entry = name === "-" ? undefined : await entryAt(fs, name, call.path(name), follows);
  if (entry?.type === "link") return binary(`symbolic link to ${await fs.readlink(entry.path)}`, "inode/symlink");
  return entry?.type === "folder" ? binary("directory", "inode/directory") : kindOf(await call.bytes(name));
}

function worded({ description, mime, charset }: Kind, options: Options): string {
  if (options.has("i")) return mime === "inode/symlink" ? mime : `${mime}; charset=${charset}`;
  return options.has("mime-type") ? mime : options.has("mime-encoding") ? charset : description;
}

export const file: Tool = {
  name: "file",
  usage: "[OPTION]... FILE...",
  options: "b,brief i,mime mime-type mime-encoding L,dereference h,no-dereference N,no-pad",
  async run(call, options) {
    if (!options.operands.length) throw new UsageError("missing operand");
    const widest = options.operands.reduce((most, name) => Math.max(most, widthOf(name)), 0);
    for (const name of options.operands) {
      const padding = " ".repeat(options.has("N") ? 0 : widest - widthOf(name));
      const answer = await kindAt(call, name, options.lastOf("L", "h") === "L").then(
        (kind) => worded(kind, options),
        (error: unknown) => `cannot open \`${name}' (${reasonOf(error)})`,
      );
      call.out.add(`${options.has("b") ? "" : `${name === "-" ? "/dev/stdin" : name}:${padding} `}${answer}\n`);
    }
  },
};
