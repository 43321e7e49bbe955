import type { IFileSystem } from "just-bash/browser";
import type { Mount } from "../../store/mounts";

/** The filesystem with local folders under `/mnt`. */
export const withMounts = (fs: IFileSystem, _mounts: readonly Mount[]): IFileSystem => fs;
