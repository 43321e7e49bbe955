import type { IFileSystem } from "just-bash/browser";
import { joined, orNothing } from "./entries";
import { UsageError } from "./errors";
import type { Options } from "./options";
import type { Call, Tool } from "./tool";

/** The path without links. `mode` says what must exist: `e` all of it, `f` all but the last name, `m` nothing. */
async function canonical({ context: { fs, cwd } }: Call, operand: string, mode: string): Promise<string> {
  const names = (operand.startsWith("/") ? operand : `${cwd}/${operand}`).split("/").filter(Boolean);
  let path = "/";
  for (const [index, name] of names.entries()) {
    const next = fs.resolvePath("/", joined(path, name));
    const mayBeMissing = mode === "m" || (mode === "f" && index === names.length - 1);
    path = mayBeMissing ? ((await orNothing(fs.realpath(next))) ?? next) : await fs.realpath(next);
  }
  return path;
}

function relative(from: string, to: string): string {
  const [base = [], names = []] = [from, to].map((path) => path.split("/").filter(Boolean));
  while (base.length && base[0] === names[0]) for (const list of [base, names]) list.shift();
  return [...base.map(() => ".."), ...names].join("/") || ".";
}

function operandsOf({ operands }: Options): string[] {
  if (!operands.length) throw new UsageError("missing operand");
  return operands;
}

export const readlink: Tool = {
  name: "readlink",
  usage: "[OPTION]... FILE...",
  options: "f,canonicalize e,canonicalize-existing m,canonicalize-missing n,no-newline z,zero",
  async run(call, options) {
    const fs: IFileSystem = call.context.fs;
    const mode = options.lastOf("f", "e", "m");
    for (const name of operandsOf(options)) {
      const path = name && (await orNothing(mode ? canonical(call, name, mode) : fs.readlink(call.path(name))));
      if (path) call.out.add(path + (options.has("n") ? "" : options.has("z") ? "\0" : "\n"));
      else call.exitCode = 1;
    }
  },
};

export const realpath: Tool = {
  name: "realpath",
  usage: "[OPTION]... FILE...",
  options: "e,canonicalize-existing m,canonicalize-missing s,strip,no-symlinks relative-to=",
  async run(call, options) {
    const resolved = async (name: string): Promise<string> =>
      options.has("s") ? call.path(name) : canonical(call, name, options.lastOf("e", "m") ?? "f");
    const base = options.value("relative-to");
    for (const name of operandsOf(options))
      await call.attempt(name, async () =>
        call.out.add(`${base ? relative(await resolved(base), await resolved(name)) : await resolved(name)}\n`),
      );
  },
};
