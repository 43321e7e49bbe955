import type { Remote } from "comlink";
import { Quiet } from "../../workers/quiet";
import { spawn } from "../../workers/spawn";
import type { readPath, readTitles } from "./read-path";

export interface FilesWorker {
  readPath: typeof readPath;
  readTitles: typeof readTitles;
}

let running: (ReturnType<typeof spawn<FilesWorker>> & { reads: number; quiet: Quiet }) | undefined;

function stop(): void {
  running?.worker.terminate();
  running = undefined;
}

/** Reads in a worker, since a file such as `events.jsonl` is put together from the whole history. */
export async function read<Result>(work: (remote: Remote<FilesWorker>) => Promise<Result>): Promise<Result> {
  const reader: NonNullable<typeof running> = running ?? {
    ...spawn<FilesWorker>("/files-worker.js"),
    reads: 0,
    quiet: new Quiet(() => running === reader && stop()),
  };
  if (running !== reader) reader.failure.catch(() => running === reader && stop());
  running = reader;
  reader.reads++;
  try {
    return await reader.quiet.during(() => Promise.race([work(reader.remote), reader.failure]));
  } finally {
    reader.reads--;
  }
}

/** Gives up every read in hand, so that the next view doesn't wait behind one that nobody wants. */
export function dropReads(): void {
  if (running?.reads) stop();
}
