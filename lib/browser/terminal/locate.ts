import { MNT, type Mount } from "../../store/mounts";
import { MOUNT } from "../../vfs/mount";
import { recordsIn } from "../../vfs/records-in";
import type { Scope } from "../../vfs/scope";
import { Sysfs } from "../../vfs/sysfs";
import type { Locate } from "./links";

/** As the shell does, `..` is taken by the letter, before any link is followed. */
function segmentsOf(path: string): string[] {
  const segments: string[] = [];
  for (const name of path.split("/"))
    if (name === "..") segments.pop();
    else if (name && name !== ".") segments.push(name);
  return segments;
}

async function findOnDisk(folder: FileSystemDirectoryHandle, [name, ...rest]: string[]): Promise<unknown> {
  if (name === undefined) return folder;
  if (rest.length) return findOnDisk(await folder.getDirectoryHandle(name), rest);
  return Promise.any([folder.getFileHandle(name), folder.getDirectoryHandle(name)]);
}

/** The tree's errors have a code. A folder on the disk refuses a bad name with a `TypeError`. */
const isAbsence = (error: unknown): boolean =>
  error instanceof AggregateError || error instanceof TypeError || (error instanceof Error && "code" in error);

/** Finds what both a tab and the file explorer reach, which leaves out the tab's own `/tmp`. */
export function locator(scope: Scope, mounts: readonly Mount[]): Locate {
  const sysfs = new Sysfs(recordsIn(scope));
  return async (wanted) => {
    const segments = segmentsOf(wanted);
    const path = `/${segments.join("/")}`;
    const mount = mounts.find(({ name }) => `${path}/`.startsWith(`${MNT}/${name}/`));
    try {
      if (mount) return await findOnDisk(mount.handle, segments.slice(2)).then(() => path);
      return `${path}/`.startsWith(`${MOUNT}/`) ? (await sysfs.resolve(path)).path : undefined;
    } catch (error) {
      if (isAbsence(error)) return undefined;
      throw error;
    }
  };
}
