import type { Remote } from "comlink";
import { spawn } from "../spawn";
import type { readPath, readTitles } from "./read-path";

export interface FilesWorker {
  readPath: typeof readPath;
  readTitles: typeof readTitles;
}

let running: (ReturnType<typeof spawn<FilesWorker>> & { reads: number }) | undefined;

/** Reads in a worker, since a file such as `events.jsonl` is put together from the whole history. */
export async function read<Result>(work: (remote: Remote<FilesWorker>) => Promise<Result>): Promise<Result> {
  running ??= { ...spawn<FilesWorker>("/files-worker.js"), reads: 0 };
  const reader = running;
  reader.reads++;
  try {
    return await Promise.race([work(reader.remote), reader.failure]);
  } finally {
    reader.reads--;
  }
}

/** Gives up every read in hand, so that the next view doesn't wait behind one that nobody wants. */
export function dropReads(): void {
  if (!running?.reads) return;
  running.worker.terminate();
  running = undefined;
}
