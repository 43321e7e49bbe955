import type { MkdirOptions, RmOptions } from "just-bash/browser";
import { MNT } from "../../store/mounts";
import { LocalFolders } from "./local-folders";
import { MountError } from "./mount-error";

export const parentOf = (path: string): string => path.slice(0, path.lastIndexOf("/")) || "/";
const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

/** Every change to a local folder. Each starts with `checkWritable`: the browser itself would allow any to a copy. */
export class WritableFolders extends LocalFolders {
  checkWritable(path: string): void {
    if (!this.mountOf(path)?.isWritable) throw new MountError("EROFS", path);
  }

  checkRemovable(path: string): void {
    this.checkWritable(path);
    if (parentOf(path) === MNT) throw new MountError("EBUSY", path);
  }

  /** The browser writes to a file beside the real one, and swaps them on closing, so a failure leaves the old text. */
  async write(path: string, content: Blob, { appends = false } = {}): Promise<void> {
    this.checkWritable(path);
    if ((await this.findIfThere(path))?.kind === "directory") throw new MountError("EISDIR", path);
    const folder = await this.folder(parentOf(path));
    await this.at(path, async () => {
      const file = await folder.getFileHandle(nameOf(path), { create: true });
      const position = appends ? (await file.getFile()).size : 0;
      const stream = await file.createWritable({ keepExistingData: appends });
      await stream.write({ type: "write", position, data: content });
      await stream.close();
    });
  }

  async mkdir(path: string, { recursive }: MkdirOptions = {}): Promise<void> {
    const found = path === MNT ? "directory" : (await this.findIfThere(path))?.kind;
    if (found === "directory" && recursive) return;
    if (found) throw new MountError("EEXIST", path);
    this.checkWritable(path);
    if (recursive) await this.mkdir(parentOf(path), { recursive });
    const folder = await this.folder(parentOf(path));
    await this.at(path, () => folder.getDirectoryHandle(nameOf(path), { create: true }));
  }

  async rm(path: string, { recursive, force }: RmOptions = {}): Promise<void> {
    this.checkRemovable(path);
    if (force && !(await this.findIfThere(path))) return;
    const folder = await this.folder(parentOf(path));
    await this.at(path, () => folder.removeEntry(nameOf(path), { recursive }));
  }
}
