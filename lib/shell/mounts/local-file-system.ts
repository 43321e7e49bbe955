import type { BufferEncoding, FileContent, FsStat, IFileSystem } from "just-bash/browser";
import { InMemoryFs } from "just-bash/browser";
import { MNT } from "../../store/mounts";
import { WritableFolders } from "./local-writes";
import { LARGEST_READ, MountError } from "./mount-error";

type ReadEncoding = Parameters<IFileSystem["readFile"]>[1];
type WriteEncoding = BufferEncoding | { encoding?: BufferEncoding };
export type Dirent = Awaited<ReturnType<InMemoryFs["readdirWithFileTypes"]>>[number];

export const dirent = (name: string, kind: FileSystemHandleKind): Dirent => ({
  name,
  isFile: kind === "file",
  isDirectory: kind === "directory",
  isSymbolicLink: false,
});

export const byName = (a: Dirent, b: Dirent): number => (a.name < b.name ? -1 : 1);

/** The library's own filesystem knows every encoding that a command may ask for. */
async function encoded(content: FileContent, encoding?: WriteEncoding): Promise<Blob> {
  const scratch = new InMemoryFs();
  await scratch.writeFile("/file", content, encoding);
  return new Blob([(await scratch.readFileBuffer("/file")) as Uint8Array<ArrayBuffer>]);
}

/** Local folders in the terms of the shell's library. */
export class LocalFileSystem extends WritableFolders {
  async readFileBuffer(path: string): Promise<Uint8Array> {
    const file = await this.file(path);
    if (file.size > LARGEST_READ) throw new MountError("EFBIG", path);
    return new Uint8Array(await this.at(path, () => file.arrayBuffer()));
  }

  async readFile(path: string, encoding?: ReadEncoding): Promise<string> {
    const bytes = await this.readFileBuffer(path);
    // The library drops a byte order mark, which `sed -i` would then not write back.
    if (!encoding) return new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
    return new InMemoryFs({ "/file": bytes }).readFile("/file", encoding);
  }

  /** `sed -i` reads any file as UTF-8, and would write back U+FFFD for each byte that is not. */
  private async wouldGarble(path: string, text: string): Promise<boolean> {
    if (!text.includes("\uFFFD") || !(await this.exists(path))) return false;
    const bytes = await this.readFileBuffer(path);
    const again = new TextEncoder().encode(await this.readFile(path));
    return again.length !== bytes.length || again.some((byte, index) => byte !== bytes[index]);
  }

  async writeFile(path: string, content: FileContent, encoding?: WriteEncoding): Promise<void> {
    this.checkWritable(path);
    if (!encoding && typeof content === "string" && (await this.wouldGarble(path, content)))
      throw new MountError("EILSEQ", path);
    await this.write(path, await encoded(content, encoding));
  }

  async appendFile(path: string, content: FileContent, encoding?: WriteEncoding): Promise<void> {
    await this.write(path, await encoded(content, encoding), { appends: true });
  }

  async exists(path: string): Promise<boolean> {
    return path === MNT || Boolean(await this.findIfThere(path));
  }

  async stat(path: string): Promise<FsStat> {
    const file = await this.fileIfAny(path);
    return {
      isFile: Boolean(file),
      isDirectory: !file,
      isSymbolicLink: false,
      mode: (file ? 0o444 : 0o555) | (this.mountOf(path)?.isWritable ? 0o200 : 0),
      size: file?.size ?? 0,
      // The browser doesn't tell a folder's time.
      mtime: new Date(file?.lastModified ?? Date.now()),
      identity: path,
    };
  }

  lstat(path: string): Promise<FsStat> {
    return this.stat(path);
  }

  async readdirWithFileTypes(path: string): Promise<Dirent[]> {
    return [...(await this.list(path))].map(([name, { kind }]) => dirent(name, kind)).sort(byName);
  }

  async readdir(path: string): Promise<string[]> {
    return [...(await this.list(path)).keys()].sort();
  }

  async realpath(path: string): Promise<string> {
    await this.stat(path);
    return path;
  }

  async readlink(path: string): Promise<string> {
    throw new MountError("EINVAL", await this.realpath(path));
  }

  /** A change that the browser has no way to make. */
  async refuse(path: string): Promise<never> {
    this.checkWritable(path);
    throw new MountError("EPERM", path);
  }

  chmod(path: string): Promise<never> {
    return this.refuse(path);
  }

  /** The only time that a file can be given is the present, by writing to it. */
  async utimes(path: string, _accessed: Date, modified: Date): Promise<void> {
    this.checkWritable(path);
    const isNow = Math.abs(Date.now() - modified.getTime()) < 5000;
    if (!isNow || !(await this.fileIfAny(path))) throw new MountError("EPERM", path);
    await this.write(path, new Blob(), { appends: true });
  }
}
