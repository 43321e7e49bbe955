import { quoted } from "../script/syntax";
import type { Call } from "./tool";

/** Runs a command for `find -exec` or `xargs`, and adds what it prints to theirs. Resolves to its exit code. */
export async function runCommand(call: Call, [name = "", ...args]: readonly string[]): Promise<number> {
  const { exec, cwd, exportedEnv, signal } = call.context;
  if (!exec) throw new Error("The shell library can't run a command from another.");
  signal?.throwIfAborted();
  const { stdout, stderr, exitCode } = await exec(/^\w+$/.test(name) ? name : quoted(name), {
    args,
    cwd,
    env: { ...exportedEnv, PWD: cwd },
  });
  call.out.add(stdout);
  call.stderr += stderr;
  return exitCode;
}
