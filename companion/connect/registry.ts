import { spawnSync } from "node:child_process";

/** The part of the Windows registry that Baton uses: the default values of keys. */
export interface Registry {
  has(key: string): boolean;
  set(key: string, value: string): void;
  remove(key: string): void;
}

const reg = (...words: string[]) => spawnSync("reg.exe", words, { encoding: "utf8", windowsHide: true });

function change(...words: string[]): void {
  const { status, error, stderr } = reg(...words, "/f");
  if (status !== 0) throw new Error(`reg ${words[0]} ${words[1]} failed: ${error?.message ?? stderr.trim()}`);
}

export const windowsRegistry: Registry = {
  // What reg prints is in the console's language and code page, so only its exit code is read.
  has: (key) => reg("query", key, "/ve").status === 0,
  set: (key, value) => change("add", key, "/ve", "/t", "REG_SZ", "/d", value),
  remove: (key) => change("delete", key),
};
