import { filled, kibOf, modeOf, OWNER, octalOf, unescaped } from "./details";
import { entryAt, statOf } from "./entries";
import { UsageError } from "./errors";
import { FULL_TIME, formatTime } from "./time-format";
import type { Tool } from "./tool";

/** GNU's layout, without what the tree doesn't have: devices, inodes, owners and other times. */
const LAYOUT = "  File: %L\n  Size: %-10s\tBlocks: %-10b IO Block: 4096   %F\nAccess: (0%a/%A)\nModify: %y\n";

export const stat: Tool = {
  name: "stat",
  usage: "[OPTION]... FILE...",
  options: "L,dereference c,format= printf=",
  async run(call, options) {
    const { fs } = call.context;
    if (!options.operands.length) throw new UsageError("missing operand");
    const [printf, line] = [options.value("printf"), options.value("c")];
    const format = printf !== undefined ? unescaped(printf) : line !== undefined ? `${line}\n` : LAYOUT;
    for (const name of options.operands)
      await call.attempt(`cannot statx '${name}'`, async () => {
        const entry = await entryAt(fs, name, call.path(name), options.has("L"));
        const found = await statOf(fs, entry);
        const target = entry.type === "link" ? await fs.readlink(entry.path) : undefined;
        const [time, seconds] = [FULL_TIME, "%s"].map((one) => formatTime(one, +found.mtime, call.zone));
        const fields: Record<string, unknown> = {
          ...{ n: name, s: found.size, a: octalOf(found), A: modeOf(found), b: kibOf(found) * 2, B: 512, h: 1 },
          ...{ U: OWNER, G: OWNER, x: time, y: time, z: time, X: seconds, Y: seconds, Z: seconds, w: "-", W: 0 },
          N: target ? `'${name}' -> '${target}'` : `'${name}'`,
          L: target ? `${name} -> ${target}` : name,
          F: { link: "symbolic link", folder: "directory", file: found.size ? "regular file" : "regular empty file" }[
            entry.type
          ],
        };
        call.out.add(await filled(format, ".", async (code) => fields[code]));
      });
  },
};
