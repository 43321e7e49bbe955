import { proxy } from "comlink";
import type { ExportOptions, ExportReport } from "../export/export";
import { spawn } from "../workers/spawn";

/** Without a folder, the files go into one zip. */
export type ExportRequest = Pick<ExportOptions, "includesPrivate" | "labels"> & { folder?: FileSystemDirectoryHandle };

export interface ExportWorker {
  backup(): Promise<File>;
  backupUnless(digest?: string): Promise<{ file: File; digest: string } | undefined>;
  exportMarkdown(request: ExportRequest, onProgress: (share: number) => void): Promise<ExportReport>;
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
export async function makeBackup(signal: AbortSignal): Promise<File | undefined> {
  const { worker, remote, failure } = spawn<ExportWorker>("/export-worker.js");
  const cancelled = new Promise<undefined>((resolve) => signal.addEventListener("abort", () => resolve(undefined)));
  try {
    return await Promise.race([remote.backup(), failure, cancelled]);
  } finally {
    worker.terminate();
  }
}
