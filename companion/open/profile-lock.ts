import { existsSync, lstatSync, readlinkSync } from "node:fs";
import path from "node:path";
import { isRunning } from "../files";

/** Reads the lock that Chromium's process singleton keeps in a user data folder. */
export function isProfileOpen(folder: string): boolean {
  // Windows deletes this file when its owner ends, even by a crash.
  if (process.platform === "win32") return existsSync(path.join(folder, "lockfile"));

  // Elsewhere it is a link to "<host>-<pid>", which a crash leaves behind.
  const lock = path.join(folder, "SingletonLock");
  if (!lstatSync(lock, { throwIfNoEntry: false })?.isSymbolicLink()) return false;
  const pid = Number(readlinkSync(lock).split("-").at(-1));
  return pid > 0 && isRunning(pid);
}
