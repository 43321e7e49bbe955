import type {
  BufferEncoding,
  CpOptions,
  FileContent,
  FsStat,
  IFileSystem,
  MkdirOptions,
  RmOptions,
} from "just-bash/browser";
import { InMemoryFs } from "just-bash/browser";
import type { Sift } from "../vfs/node";
import { pathError, Sysfs } from "../vfs/sysfs";
import { orNothing } from "./commands/entries";
import { MEMORY } from "./options";
import { pace } from "./pace";
import { newScratch, restoreScratch, type ScratchEntry, saveScratch } from "./scratch";

type Encoding = BufferEncoding | { encoding?: BufferEncoding | null };
type WriteEncoding = BufferEncoding | { encoding?: BufferEncoding };

const isInTree = (path: string): boolean => /^\/sys(?:\/|$)/.test(path);
const MODES = { file: 0o444, folder: 0o555, link: 0o777 };

/** What the shell sees: the read-only tree under `/sys`, and scratch space in memory for `/tmp` and `/dev/null`. */
export class ShellFileSystem implements IFileSystem {
  /** Replaced before each command, so that the command sees the store as it is then. */
  sysfs = new Sysfs();
  private readonly scratch = newScratch();
  private isTmpSaved = true;
  /** The time of whatever has none of its own, such as a folder. */
  private readonly openedAt = Date.now();

  /** What `/tmp` holds, unless it is as it was last saved. */
  async saveTmp(): Promise<ScratchEntry[] | undefined> {
    if (this.isTmpSaved) return undefined;
    this.isTmpSaved = true;
    return saveScratch(this.scratch);
  }

  restoreTmp(entries: readonly ScratchEntry[]): Promise<void> {
    return restoreScratch(this.scratch, entries);
  }

  private writable(...paths: string[]): InMemoryFs {
    const refused = paths.find((path) => !/^\/tmp\/./.test(this.resolvePath("/", path)));
    if (refused !== undefined) throw pathError("EROFS", refused);
    this.isTmpSaved = false;
    return this.scratch;
  }

  /** For a path that may be new. The library would make missing folders, and counts only bytes. */
  private async creatable(path: string, { needsFolder = true } = {}): Promise<InMemoryFs> {
    const scratch = this.writable(path);
    if (await scratch.exists(path)) return scratch;
    if (needsFolder && !(await scratch.stat(this.resolvePath(path, ".."))).isDirectory)
      throw pathError("ENOTDIR", path);
    if (scratch.getAllPaths().length > MEMORY.tmpEntries) throw new Error(`ENOSPC: too many files, '${path}'`);
    return scratch;
  }

  /** The path in the tree that a path leads to, perhaps by a link in `/tmp`. Undefined if it leads elsewhere. */
  private async inTree(path: string, followLast = true): Promise<string | undefined> {
    if (isInTree(path)) return path;
    const names = path.split("/");
    for (let count = 3; count < names.length + Number(followLast); count++) {
      const link = names.slice(0, count).join("/");
      const target = await orNothing(this.scratch.readlink(link));
      const leadsTo = target && this.resolvePath(`${link}/..`, target);
      if (leadsTo && isInTree(leadsTo)) return [leadsTo, ...names.slice(count)].join("/");
    }
    return undefined;
  }

  async readFile(path: string, options?: Encoding): Promise<string> {
    await pace();
    const inside = await this.inTree(path);
    if (!inside) return this.scratch.readFile(path, options);
    const encoding = typeof options === "string" ? options : options?.encoding;
    if (!encoding || /^utf-?8$/.test(encoding)) return this.sysfs.read(inside);
    // The library's own filesystem knows every other encoding that a command may ask for.
    return new InMemoryFs({ "/file": await this.sysfs.readBytes(inside) }).readFile("/file", encoding);
  }

  async readFileBuffer(path: string): Promise<Uint8Array> {
    const inside = await this.inTree(path);
    return inside ? this.sysfs.readBytes(inside) : this.scratch.readFileBuffer(path);
  }

  async exists(path: string): Promise<boolean> {
    // The library looks for each command here, so any loop that runs one can be interrupted.
    await pace();
    const inside = await this.inTree(path);
    if (!inside) return this.scratch.exists(path);
    try {
      return Boolean(await this.sysfs.resolve(inside));
    } catch (error) {
      if (error instanceof Error && "code" in error) return false;
      throw error;
    }
  }

  private async statInTree(path: string, followLast: boolean): Promise<FsStat> {
    const { node, path: identity } = await this.sysfs.resolve(path, { followLast });
    const content = node.type === "file" ? (node.blob ?? (await node.read())) : node.type === "link" ? node.target : "";
    return {
      isFile: node.type === "file",
      isDirectory: node.type === "folder",
      isSymbolicLink: node.type === "link",
      mode: MODES[node.type],
      size: typeof content === "string" ? new TextEncoder().encode(content).length : content.size,
      mtime: new Date(node.at ?? this.openedAt),
      identity,
    };
  }

  async stat(path: string): Promise<FsStat> {
    const inside = await this.inTree(path);
    return inside ? this.statInTree(inside, true) : this.scratch.stat(path);
  }

  async lstat(path: string): Promise<FsStat> {
    const inside = await this.inTree(path, false);
    return inside ? this.statInTree(inside, false) : this.scratch.lstat(path);
  }

  async readdir(path: string): Promise<string[]> {
    return (await this.readdirWithFileTypes(path)).map((entry) => entry.name);
  }

  async readdirWithFileTypes(path: string): ReturnType<InMemoryFs["readdirWithFileTypes"]> {
    await pace();
    const inside = await this.inTree(path);
    if (!inside) return this.scratch.readdirWithFileTypes(path);
    return [...(await this.sysfs.list(inside))]
      .map(([name, { type }]) => ({
        name,
        isFile: type === "file",
        isDirectory: type === "folder",
        isSymbolicLink: type === "link",
      }))
      .sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  /** Undefined unless the path leads to a folder that can be sifted. */
  async siftAt(path: string): Promise<Sift | undefined> {
    const inside = await this.inTree(path);
    const node = inside ? (await orNothing(this.sysfs.resolve(inside)))?.node : undefined;
    return node?.type === "folder" ? node.sift : undefined;
  }

  async readlink(path: string): Promise<string> {
    const inside = await this.inTree(path, false);
    if (!inside) return this.scratch.readlink(path);
    const { node } = await this.sysfs.resolve(inside, { followLast: false });
    if (node.type !== "link") throw pathError("EINVAL", path);
    return node.target;
  }

  async realpath(path: string): Promise<string> {
    const inside = await this.inTree(path);
    return inside ? (await this.sysfs.resolve(inside)).path : this.scratch.realpath(path);
  }

  resolvePath(base: string, path: string): string {
    return this.scratch.resolvePath(base, path);
  }

  /** The tree is lazy, and can't be listed without waiting. */
  getAllPaths(): string[] {
    return this.scratch.getAllPaths();
  }

  async writeFile(path: string, content: FileContent, options?: WriteEncoding): Promise<void> {
    if (path !== "/dev/null") await (await this.creatable(path)).writeFile(path, content, options);
  }

  async appendFile(path: string, content: FileContent, options?: WriteEncoding): Promise<void> {
    if (path !== "/dev/null") await (await this.creatable(path)).appendFile(path, content, options);
  }

  async mkdir(path: string, options?: MkdirOptions): Promise<void> {
    if (options?.recursive && (await this.exists(path))) return;
    await (await this.creatable(path, { needsFolder: !options?.recursive })).mkdir(path, options);
  }

  async createExclusive(path: string, options: Parameters<InMemoryFs["createExclusive"]>[1]): Promise<void> {
    await (await this.creatable(path)).createExclusive(path, options);
  }

  async rm(path: string, options?: RmOptions): Promise<void> {
    await this.writable(path).rm(path, options);
  }

  async cp(source: string, destination: string, options?: CpOptions): Promise<void> {
    const scratch = await this.creatable(destination);
    if (!(await this.inTree(source))) return scratch.cp(source, destination, options);
    if (!options?.recursive || (await this.stat(source)).isFile)
      return scratch.writeFile(destination, await this.readFileBuffer(source));
    await scratch.mkdir(destination, { recursive: true });
    for (const name of await this.readdir(source))
      await this.cp(`${source}/${name}`, `${destination}/${name}`, options);
  }

  async mv(source: string, destination: string): Promise<void> {
    await this.writable(source, destination).mv(source, destination);
  }

  async chmod(path: string, mode: number): Promise<void> {
    await this.writable(path).chmod(path, mode);
  }

  async symlink(target: string, path: string): Promise<void> {
    await (await this.creatable(path)).symlink(target, path);
  }

  async link(existing: string, path: string): Promise<void> {
    await this.writable(existing, path).link(existing, path);
  }

  async utimes(path: string, accessed: Date, modified: Date): Promise<void> {
    await this.writable(path).utimes(path, accessed, modified);
  }
}
