import { existsSync, lstatSync, readlinkSync } from "node:fs";
import path from "node:path";

/** Reads the lock that Chromium's process singleton keeps in a user data folder. */
export function isProfileOpen(folder: string): boolean {
  // Windows deletes this file when its owner ends, even by a crash.
  if (process.platform === "win32") return existsSync(path.join(folder, "lockfile"));

  // Elsewhere it is a link to "<host>-<pid>", which a crash leaves behind.
  const lock = path.join(folder, "SingletonLock");
  if (!lstatSync(lock, { throwIfNoEntry: false })?.isSymbolicLink()) return false;
  const pid = Number(readlinkSync(lock).split("-").at(-1));
  return pid > 0 && isOwnProcess(pid);
}

function isOwnProcess(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ESRCH" || code === "EPERM") return false;
    throw error;
  }
}
