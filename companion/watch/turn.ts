import { rmSync, utimesSync } from "node:fs";
import path from "node:path";
import { ifPresent, privateFolder, textIn, writeWhole } from "../files";
import { isKeptBy, whileAlone } from "./claim";
import { watchFolder } from "./picks";

const TOUCH_MS = 10_000;

const fileIn = (home: string): string => path.join(watchFolder(home), "pid");

/** That of the `baton watch` that is running, if any. */
export function watcherPid(home: string): number | undefined {
  const pid = Number(textIn(fileIn(home)));
  return isKeptBy(pid, fileIn(home)) ? pid : undefined;
}

/** While the computer sleeps the file is not touched, so on waking another watcher can take the turn. */
export const hasTurn = (home: string): boolean => textIn(fileIn(home)) === String(process.pid);

/** Only one watcher may keep the ledger and the spool. Gives the way to leave, or nothing if another has the turn. */
export async function takeTurn(home: string): Promise<(() => void) | undefined> {
  const file = fileIn(home);
  const isTaken = await whileAlone(privateFolder(watchFolder(home)), () => {
    if (watcherPid(home) !== undefined) return false;
    writeWhole(file, String(process.pid));
    return true;
  });
  if (!isTaken) return undefined;
  const touch = setInterval(() => {
    if (hasTurn(home)) ifPresent(() => utimesSync(file, new Date(), new Date()));
  }, TOUCH_MS).unref();
  return () => {
    clearInterval(touch);
    if (hasTurn(home)) rmSync(file, { force: true });
  };
}
