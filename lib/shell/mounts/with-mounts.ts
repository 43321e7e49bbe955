import type { IFileSystem } from "just-bash/browser";
import type { Mount } from "../../store/mounts";
import { localPath } from "./follow-links";
import { byName, type Dirent, dirent, LocalFileSystem } from "./local-file-system";
import { MountError } from "./mount-error";
import { Transfer } from "./transfer";

/** The library's commands report most of these as "No such file or directory", and `rm -f` not at all. */
const HIDDEN_BY_COMMANDS = /^E(?:ROFS|FBIG|ACCES|STALE|DQUOT|PERM|ILSEQ|IO)$/;

/**
 * The filesystem with local folders under `/mnt`. `onRefusal` is told each cause that a command may fail to pass on.
 * The library's `MountableFs` won't do: it lists a folder without types, so that the lazy tree would be read whole.
 */
export function withMounts(
  fs: IFileSystem,
  mounts: readonly Mount[],
  onRefusal: (message: string) => void = () => undefined,
): IFileSystem {
  if (!mounts.length) return fs;
  const local = new LocalFileSystem(mounts);

  async function reporting<Result>(work: Promise<Result>): Promise<Result> {
    try {
      return await work;
    } catch (error) {
      if (error instanceof MountError && HIDDEN_BY_COMMANDS.test(error.code)) onRefusal(error.message);
      throw error;
    }
  }

  async function route<Result>(
    path: string,
    act: (side: IFileSystem | LocalFileSystem, path: string) => Promise<Result>,
    { followsLast = true } = {},
  ): Promise<Result> {
    const inside = await localPath(fs, path, followsLast);
    return inside === undefined ? act(fs, path) : reporting(act(local, inside));
  }
  const ITSELF = { followsLast: false };

  async function transfer(source: string, destination: string, followsLast: boolean): Promise<Transfer | undefined> {
    const [from, to] = [await localPath(fs, source, followsLast), await localPath(fs, destination, followsLast)];
    if (from === undefined && to === undefined) return undefined;
    return new Transfer(whole, local, from ?? fs.resolvePath("/", source), to ?? fs.resolvePath("/", destination));
  }

  const isRoot = (path: string): boolean => fs.resolvePath("/", path) === "/";
  const { readdirWithFileTypes, createExclusive } = fs;
  const whole: IFileSystem = {
    readFile: (path, options) => route(path, (side, at) => side.readFile(at, options)),
    readFileBuffer: (path) => route(path, (side, at) => side.readFileBuffer(at)),
    writeFile: (path, content, options) => route(path, (side, at) => side.writeFile(at, content, options)),
    appendFile: (path, content, options) => route(path, (side, at) => side.appendFile(at, content, options)),
    exists: (path) => route(path, (side, at) => side.exists(at)),
    stat: (path) => route(path, (side, at) => side.stat(at)),
    lstat: (path) => route(path, (side, at) => side.lstat(at), ITSELF),
    readlink: (path) => route(path, (side, at) => side.readlink(at), ITSELF),
    realpath: (path) => route(path, (side, at) => side.realpath(at)),
    mkdir: (path, options) => route(path, (side, at) => side.mkdir(at, options), ITSELF),
    rm: (path, options) => route(path, (side, at) => side.rm(at, options), ITSELF),
    chmod: (path, mode) => route(path, (side, at) => side.chmod(at, mode)),
    utimes: (path, accessed, modified) => route(path, (side, at) => side.utimes(at, accessed, modified)),
    symlink: (target, path) =>
      route(path, (side, at) => (side === local ? local.refuse(at) : fs.symlink(target, at)), ITSELF),
    link: (existing, path) =>
      route(path, (side, at) => (side === local ? local.refuse(at) : fs.link(existing, at)), ITSELF),
    createExclusive:
      createExclusive &&
      ((path, options) =>
        route(path, (side, at) => (side === local ? local.refuse(at) : createExclusive.call(fs, at, options)), ITSELF)),
    async readdir(path) {
      const names = await route(path, (side, at) => side.readdir(at));
      return isRoot(path) ? [...new Set([...names, "mnt"])].sort() : names;
    },
    readdirWithFileTypes:
      readdirWithFileTypes &&
      (async (path): Promise<Dirent[]> => {
        const entries = await route(path, (side, at) =>
          side === local ? local.readdirWithFileTypes(at) : readdirWithFileTypes.call(fs, at),
        );
        if (!isRoot(path)) return entries;
        return [...entries.filter(({ name }) => name !== "mnt"), dirent("mnt", "directory")].sort(byName);
      }),
    async cp(source, destination, options) {
      const across = await transfer(source, destination, true);
      return across ? reporting(across.copy(options?.recursive === true)) : fs.cp(source, destination, options);
    },
    async mv(source, destination) {
      const across = await transfer(source, destination, false);
      return across ? reporting(across.move()) : fs.mv(source, destination);
    },
    resolvePath: (base, path) => fs.resolvePath(base, path),
    getAllPaths: () => fs.getAllPaths(),
  };
  return whole;
}
