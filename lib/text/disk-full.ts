/** Dexie wraps the browser's error when it comes as the abort of a transaction. */
export const isDiskFull = (error: unknown): boolean =>
  error instanceof Error &&
  (error.name === "QuotaExceededError" ||
    /FILE_ERROR_NO_SPACE|disk is full/.test(error.message) ||
    ("inner" in error && isDiskFull(error.inner)));
