import { proxy } from "comlink";
import type { ExportOptions, ExportReport } from "../export/export";
import type { OnProgress } from "../store/backup/snapshot";
import { spawn } from "../workers/spawn";

/** Without a folder, the files go into one zip. */
export type ExportRequest = Pick<ExportOptions, "includesPrivate" | "labels"> & { folder?: FileSystemDirectoryHandle };

export interface ExportWorker {
  backup(onProgress: OnProgress): Promise<File>;
  backupUnless(digest: string | undefined, onProgress: OnProgress): Promise<{ file: File; digest: string } | undefined>;
  exportMarkdown(request: ExportRequest, onProgress: OnProgress): Promise<ExportReport>;
  cancel(): void;
}

/** Resolves to the report, also of an export that was cancelled. */
export async function exportMarkdown(
  request: ExportRequest,
  { onProgress, signal }: Pick<Required<ExportOptions>, "onProgress" | "signal">,
): Promise<ExportReport> {
  const { worker, remote, failure } = spawn<ExportWorker>("/export-worker.js");
  const cancel = (): void => void remote.cancel();
  signal.addEventListener("abort", cancel);
  try {
    return await Promise.race([remote.exportMarkdown(request, proxy(onProgress)), failure]);
  } finally {
    signal.removeEventListener("abort", cancel);
    worker.terminate();
  }
}

/** Resolves to nothing if it is cancelled. Like all work on the store, a backup can be cut off at any instant. */
export async function makeBackup(signal: AbortSignal, onProgress: OnProgress): Promise<File | undefined> {
  const { worker, remote, failure } = spawn<ExportWorker>("/export-worker.js");
  const cancelled = new Promise<undefined>((resolve) => signal.addEventListener("abort", () => resolve(undefined)));
  try {
    return await Promise.race([remote.backup(proxy(onProgress)), failure, cancelled]);
  } finally {
    worker.terminate();
  }
}
