import { type Command, defineCommand } from "just-bash/browser";
import type { ShellFileSystem } from "./file-system";

const isRecursive = (arg: string): boolean => arg === "--recursive" || /^-[A-Za-z]*r[A-Za-z]*$/.test(arg);

/** GNU `grep -r` skips the links that it meets. The library's follows them, and would read each chat many times over. */
export const grepCommand = (fs: ShellFileSystem): Command =>
  defineCommand("grep", async (args, { origCommand }) => {
    if (!origCommand) throw new Error("The shell library has no grep.");
    return args.some(isRecursive) ? fs.withoutLinks(() => origCommand(args)) : origCommand(args);
  });
