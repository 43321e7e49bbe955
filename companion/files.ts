import { chmodSync, lstatSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { messageOf } from "../lib/text/error-message";

export const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException | undefined)?.code;

/** The result, or nothing if the file or a folder on the way to it is not there. */
export function ifPresent<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR") return undefined;
    throw error;
  }
}

export const textIn = (file: string): string | undefined => ifPresent(() => readFileSync(file, "utf8"));

/** The paths of a folder's JSON files, sorted. */
export const jsonFilesIn = (folder: string): string[] =>
  (ifPresent(() => readdirSync(folder)) ?? [])
    .filter((name) => name.endsWith(".json"))
    .sort()
    .map((name) => path.join(folder, name));

/** Nothing if there is no such file. */
export function jsonIn(file: string): unknown {
  const text = textIn(file);
  try {
    return text === undefined ? undefined : JSON.parse(text.replace(/^\ufeff/, ""));
  } catch (cause) {
    throw new Error(`${file} is damaged: ${messageOf(cause)}`, { cause });
  }
}

/** Throws unless only this user can have put anything there. Windows leaves that to the rights of LocalAppData. */
export function requireOwn(folder: string): void {
  const stats = lstatSync(folder, { throwIfNoEntry: false });
  if (stats && process.getuid && (stats.uid !== process.getuid() || stats.mode & 0o022))
    throw new Error(`Other users can write to ${folder}. Delete it, and run: baton connect`);
}

/** Makes a folder that only this user can enter. */
export function privateFolder(folder: string): string {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  chmodSync(folder, 0o700);
  requireOwn(folder);
  return folder;
}

/** A reader, or a crash, sees the old file or the new one and never a part. */
export function writeWhole(file: string, content: string, mode = 0o600): void {
  const draft = `${file}.${process.pid}.part`;
  writeFileSync(draft, content, { mode, flush: true });
  renameSync(draft, file);
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    // Another user's process has only been given the number of ours.
    if (codeOf(error) === "ESRCH" || codeOf(error) === "EPERM") return false;
    throw error;
  }
}
