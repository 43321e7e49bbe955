/** The shell's commands hold a file in memory several times over. */
export const LARGEST_READ = 32 * 1024 * 1024;

const REASONS = {
  ENOENT: "no such file or directory",
  ENOTDIR: "not a directory",
  EISDIR: "illegal operation on a directory",
  EEXIST: "file already exists",
  ENOTEMPTY: "directory not empty",
  EINVAL: "invalid argument",
  EBUSY: "a mount is removed with Unmount in Files",
  EROFS: "read-only file system",
  EPERM: "the browser can't set links, modes or times in a local folder",
  EBADNAME: "the browser doesn't allow this name in a local folder",
  EILSEQ: "not UTF-8, so editing it as text would damage it",
  EFBIG: `file too large: the shell reads at most ${LARGEST_READ / 1024 / 1024} MiB`,
  EDQUOT: "no space left on the disk",
  EACCES: "the browser's permission for this folder has lapsed: press Allow again in Files, under /mnt",
  ESTALE: "the mounted folder was moved, deleted or unmounted: mount it again in Files",
  EIO: "the browser could not read or write it",
};

/** Worded as a filesystem's error, since shell commands tell them apart by the code in the message. */
export class MountError extends Error {
  constructor(
    readonly code: keyof typeof REASONS,
    readonly path: string,
    cause?: Error,
  ) {
    super(`${code}: ${REASONS[code]}${cause ? ` (${cause.message})` : ""}, '${path}'`, { cause });
  }

  /** Whether there is simply nothing at the path. */
  get isAbsence(): boolean {
    return this.code === "ENOENT" || this.code === "ENOTDIR";
  }
}
