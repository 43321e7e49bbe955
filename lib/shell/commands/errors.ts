const REASONS: Record<string, string> = {
  ENOENT: "No such file or directory",
  ENOTDIR: "Not a directory",
  EISDIR: "Is a directory",
  ELOOP: "Too many levels of symbolic links",
  EINVAL: "Invalid argument",
  EROFS: "Read-only file system",
  EACCES: "Permission denied",
  EPERM: "Operation not permitted",
  EEXIST: "File exists",
  ENOSPC: "No space left on device",
};

/** The library's filesystems give the code only at the start of the message. */
export const codeOf = (error: unknown): string | undefined =>
  error instanceof Error ? /^E[A-Z]+(?=:)/.exec(error.message)?.[0] : undefined;

/** A filesystem's error in GNU's words. Any other error is thrown on. */
export function reasonOf(error: unknown): string {
  const code = codeOf(error);
  if (!code || !(error instanceof Error)) throw error;
  return REASONS[code] ?? error.message;
}

/** Wrong usage, which ends a tool at once. */
export class UsageError extends Error {}
