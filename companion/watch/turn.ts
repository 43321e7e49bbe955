import { rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import path from "node:path";
import { codeOf, ifPresent, isRunning, privateFolder, textIn } from "../files";
import { watchFolder } from "./picks";

const TOUCH_MS = 10_000;
/** After a power cut another process may have the number, but it does not touch the file. */
const ABANDONED_MS = 120_000;

const fileIn = (home: string): string => path.join(watchFolder(home), "pid");

/** That of the `baton watch` that is running, if any. */
export function watcherPid(home: string): number | undefined {
  const pid = Number(textIn(fileIn(home)));
  const touchedAt = ifPresent(() => statSync(fileIn(home)).mtimeMs) ?? 0;
  return pid > 0 && isRunning(pid) && Date.now() - touchedAt < ABANDONED_MS ? pid : undefined;
}

/** While the computer sleeps the file is not touched, so on waking another watcher can take the turn. */
export const hasTurn = (home: string): boolean => textIn(fileIn(home)) === String(process.pid);

/** Only one watcher may keep the ledger and the spool. Gives the way to leave, or nothing if another has the turn. */
export function takeTurn(home: string): (() => void) | undefined {
  const file = fileIn(home);
  privateFolder(watchFolder(home));
  if (watcherPid(home) !== undefined) return undefined;
  rmSync(file, { force: true });
  try {
    writeFileSync(file, String(process.pid), { flag: "wx" });
  } catch (error) {
    if (codeOf(error) === "EEXIST") return undefined;
    throw error;
  }
  const touch = setInterval(() => {
    if (hasTurn(home)) ifPresent(() => utimesSync(file, new Date(), new Date()));
  }, TOUCH_MS).unref();
  return () => {
    clearInterval(touch);
    if (hasTurn(home)) rmSync(file, { force: true });
  };
}
