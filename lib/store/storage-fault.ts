import { isDiskFull } from "../text/disk-full";

const NAMES = new Set([
  "QuotaExceededError",
  "AbortError",
  "DatabaseClosedError",
  "OpenFailedError",
  "UnknownError",
  "NotReadableError",
  "TimeoutError",
  "InvalidStateError",
]);

/** Whether the store itself failed. That is no fault of the work that met it, which is tried again as it is. */
export const isStorageFault = (error: unknown): boolean =>
  error instanceof Error &&
  // Chromium keeps a large value in a file, and calls a failure to write that a DataError.
  (NAMES.has(error.name) || isDiskFull(error) || error.message.includes("Failed to write blobs"));
