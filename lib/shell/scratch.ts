import { InMemoryFs } from "just-bash/browser";
import { MEMORY } from "./options";

export type ScratchEntry = { path: string; mode: number; mtime: Date } & (
  | { type: "folder" }
  | { type: "file"; content: Uint8Array }
  | { type: "link"; target: string }
);

/** Everything outside the tree, in memory. */
export function newScratch(): InMemoryFs {
  const scratch = new InMemoryFs({ "/dev/null": "" }, { maxTotalBytes: MEMORY.tmpBytes });
  for (const folder of ["/sys", "/tmp"]) scratch.mkdirSync(folder);
  return scratch;
}

/** What `/tmp` holds, as plain data that can outlast the worker. */
export function saveScratch(scratch: InMemoryFs): Promise<ScratchEntry[]> {
  const paths = scratch.getAllPaths().filter((path) => path.startsWith("/tmp/"));
  return Promise.all(
    paths.sort().map(async (path): Promise<ScratchEntry> => {
      const { isDirectory, isSymbolicLink, mode, mtime } = await scratch.lstat(path);
      if (isSymbolicLink) return { path, mode, mtime, type: "link", target: await scratch.readlink(path) };
      if (isDirectory) return { path, mode, mtime, type: "folder" };
      return { path, mode, mtime, type: "file", content: await scratch.readFileBuffer(path) };
    }),
  );
}

export async function restoreScratch(scratch: InMemoryFs, entries: readonly ScratchEntry[]): Promise<void> {
  for (const entry of entries)
    if (entry.type === "file") scratch.writeFileSync(entry.path, entry.content, undefined, entry);
    else if (entry.type === "folder") scratch.mkdirSync(entry.path);
    else await scratch.symlink(entry.target, entry.path);
}
