import { proxy } from "comlink";
import { BUSY } from "../../workers/host-use";
import { Hosted } from "../../workers/hosted";
import { spawn } from "../../workers/spawn";
import type { ExportWorker } from "../export-worker";
import { openToWatchers } from "./watch";

/** Held by the service worker from asking for a backup until its file is written. */
export const BACKUP_LOCK = `${BUSY}backup`;

export interface Offer {
  url: string;
  digest: string;
}

export interface Source {
  /** Nothing if the backup would have the digest `known`. */
  offer(known?: string): Promise<Offer | "cancelled" | undefined>;
}

/** A download needs the address of a blob, which a service worker can't make. */
export const hostedBackups = new Hosted<Source>("baton-backups", "The backup");

async function offer(known?: string): ReturnType<Source["offer"]> {
  const { worker, remote, failure } = spawn<ExportWorker>("/export-worker.js");
  let url: string | undefined;
  const watchers = openToWatchers();
  try {
    const made = await Promise.race([remote.backupUnless(known, proxy(watchers.tell)), failure, watchers.cancelled]);
    if (typeof made !== "object") return made;
    url = URL.createObjectURL(made.file);
    return { url, digest: made.digest };
  } finally {
    watchers.end();
    // The lock comes free also when the service worker dies.
    void navigator.locks.request(BACKUP_LOCK, () => {
      if (url) URL.revokeObjectURL(url);
      worker.terminate();
    });
  }
}

/** Called in the offscreen host. */
export const serveBackups = (): void => hostedBackups.serve({ offer });
