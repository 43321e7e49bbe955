import { MNT, type Mount } from "../../store/mounts";
import { MountError } from "./mount-error";
import { childOf, type Handle, isAllowed, isThere } from "./status";

export const isLocal = (path: string): boolean => path === MNT || path.startsWith(`${MNT}/`);

const CODES: Record<string, MountError["code"]> = {
  NotFoundError: "ENOENT",
  TypeMismatchError: "ENOTDIR",
  InvalidModificationError: "ENOTEMPTY",
  QuotaExceededError: "EDQUOT",
  TypeError: "EBADNAME",
};

/**
 * Reads what is under `/mnt`, by absolute paths without `.` or `..`. Each step goes from a folder's handle to a
 * child's, and a handle has no way to its parent, so nothing beside the mounted folders can be named.
 */
export class LocalFolders {
  constructor(readonly mounts: readonly Mount[]) {}

  mountOf(path: string): Mount | undefined {
    return this.mounts.find(({ name }) => `${path}/`.startsWith(`${MNT}/${name}/`));
  }

  /** Runs something on a path's mount, and turns the browser's refusals into a filesystem's. */
  async at<Result>(
    path: string,
    act: (top: FileSystemDirectoryHandle, names: string[]) => Promise<Result>,
  ): Promise<Result> {
    const [mount, names] = [this.mountOf(path), path.split("/").slice(3)];
    if (!mount || names.some((name) => /^\.{0,2}$|[\\\0]/.test(name))) throw new MountError("ENOENT", path);
    try {
      return await act(mount.handle, names);
    } catch (error) {
      if (!(error instanceof DOMException || error instanceof TypeError)) throw error;
      const [code, top] = [CODES[error.name], `${MNT}/${mount.name}`];
      if (code === "ENOENT" && !(await isThere(mount))) throw new MountError("ESTALE", top);
      if (!code && !(await isAllowed(mount))) throw new MountError("EACCES", top);
      throw code ? new MountError(code, path) : new MountError("EIO", path, error);
    }
  }

  find(path: string): Promise<Handle> {
    return this.at(path, async (top, names) => {
      let folder = top;
      for (const name of names.slice(0, -1)) folder = await folder.getDirectoryHandle(name);
      const last = names.at(-1);
      return last === undefined ? top : childOf(folder, last);
    });
  }

  async findIfThere(path: string): Promise<Handle | undefined> {
    try {
      return await this.find(path);
    } catch (error) {
      if (error instanceof MountError && error.isAbsence) return undefined;
      throw error;
    }
  }

  async folder(path: string): Promise<FileSystemDirectoryHandle> {
    const handle = await this.find(path);
    if (handle.kind === "file") throw new MountError("ENOTDIR", path);
    return handle;
  }

  /** A `File` reads nothing until it is asked to. `undefined` for a folder. */
  async fileIfAny(path: string): Promise<File | undefined> {
    const handle = path === MNT ? undefined : await this.find(path);
    return handle?.kind === "file" ? this.at(path, () => handle.getFile()) : undefined;
  }

  async file(path: string): Promise<File> {
    const file = await this.fileIfAny(path);
    if (!file) throw new MountError("EISDIR", path);
    return file;
  }

  async list(path: string): Promise<Map<string, Handle>> {
    if (path === MNT) return new Map(this.mounts.map(({ name, handle }) => [name, handle]));
    const folder = await this.folder(path);
    return this.at(path, async () => {
      const entries = new Map<string, Handle>();
      for await (const [name, handle] of folder.entries()) entries.set(name, handle);
      return entries;
    });
  }
}
