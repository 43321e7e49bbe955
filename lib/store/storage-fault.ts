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

/** Dexie wraps the browser's error when it comes as the abort of a transaction. */
export const isDiskFull = (error: unknown): boolean =>
  error instanceof Error &&
  (error.name === "QuotaExceededError" ||
    /FILE_ERROR_NO_SPACE|disk is full/.test(error.message) ||
    ("inner" in error && isDiskFull(error.inner)));

/** Whether the store itself failed. That is no fault of the work that met it, which is tried again as it is. */
export const isStorageFault = (error: unknown): boolean =>
  error instanceof Error &&
  // Chromium keeps a large value in a file, and calls a failure to write that a DataError.
  (NAMES.has(error.name) || isDiskFull(error) || error.message.includes("Failed to write blobs"));
