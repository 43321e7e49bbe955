import { readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { ifPresent, isRunning } from "../files";

/** After a power cut another process may have the number, but it does not touch the file. */
const ABANDONED_MS = 120_000;
/** Two that claim at the same instant both give way, and come back after waits that differ. */
const RETRIES = { most: 20, longestWaitMs: 50 };

/** Whether the process that wrote this file still stands behind it. */
export function isKeptBy(pid: number, file: string): boolean {
  const touchedAt = ifPresent(() => statSync(file).mtimeMs) ?? 0;
  return pid > 0 && isRunning(pid) && Date.now() - touchedAt < ABANDONED_MS;
}

/** Clears away the claims of those that died. */
function hasRival(folder: string): boolean {
  for (const name of readdirSync(folder)) {
    const pid = Number(/^claim\.(\d+)$/.exec(name)?.[1]);
    if (!pid || pid === process.pid) continue;
    const file = path.join(folder, name);
    if (isKeptBy(pid, file)) return true;
    // One that is running may have withdrawn its claim, and be about to make it again.
    if (!isRunning(pid)) rmSync(file, { force: true });
  }
  return false;
}

/**
 * Does `work` while no other process does any in this folder, or gives nothing if another stays at it. Each writes a
 * claim before it looks for the others', so of any two at least one sees the other. One lock file would not do: there
 * is no way to remove it only if it is still the dead one.
 */
export async function whileAlone<Result>(folder: string, work: () => Result): Promise<Result | undefined> {
  const claim = path.join(folder, `claim.${process.pid}`);
  for (let tries = 0; tries < RETRIES.most; tries++) {
    writeFileSync(claim, "");
    try {
      if (!hasRival(folder)) return work();
    } finally {
      rmSync(claim, { force: true });
    }
    await delay(Math.random() * RETRIES.longestWaitMs);
  }
  return undefined;
}
