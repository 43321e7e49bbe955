import type { IFileSystem } from "just-bash/browser";
import { isLocal } from "./local-folders";
import { parentOf } from "./local-writes";

const MOST_LINKS = 40;

/** The path under `/mnt` that a path leads to, if it does. Only `/tmp` can hold a link that leads there. */
export async function localPath(
  fs: IFileSystem,
  start: string,
  followsLast: boolean,
  links = 0,
): Promise<string | undefined> {
  const path = fs.resolvePath("/", start);
  if (isLocal(path)) return path;
  if (!path.startsWith("/tmp/") || links > MOST_LINKS) return undefined;
  const names = path.split("/");
  for (let depth = 3; depth <= names.length - (followsLast ? 0 : 1); depth++) {
    const step = names.slice(0, depth).join("/");
    // A step that can't be read is left for the wrapped filesystem to report.
    const stat = await fs.lstat(step).catch(() => undefined);
    if (!stat) return undefined;
    if (!stat.isSymbolicLink) continue;
    const target = fs.resolvePath(parentOf(step), await fs.readlink(step));
    return localPath(fs, [target, ...names.slice(depth)].join("/"), followsLast, links + 1);
  }
  return undefined;
}
