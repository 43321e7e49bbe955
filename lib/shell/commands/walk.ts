import type { IFileSystem } from "just-bash/browser";
import { childOf, type Entry, entriesOf, followed } from "./entries";
import { reasonOf } from "./errors";

export interface Walker {
  followsLinks: boolean;
  maxDepth?: number;
  /** The names of the only folders worth entering in a folder that holds nothing else, where the walker knows them. */
  pagesOf?(folder: Entry): Promise<AsyncIterable<string[]> | undefined>;
  /** "skip" leaves a folder unopened, and "quit" ends the walk. */
  visit(entry: Entry, depth: number): Promise<"skip" | "quit" | undefined>;
  /** After a folder's contents. */
  leave?(entry: Entry, depth: number): Promise<void>;
  trouble(entry: Entry, reason: string): void;
}

/** How many folders are opened ahead of the walk. Each chat is a query, and the store answers several at once. */
const LOOK_AHEAD = 16;

/** Depth first, in order of name. Resolves to false if the walker quit. */
export function walk(fs: IFileSystem, root: Entry, walker: Walker): Promise<boolean> {
  const { followsLinks, maxDepth = Number.POSITIVE_INFINITY } = walker;
  const open = (folder: Entry): Promise<Entry[] | { error: unknown }> =>
    entriesOf(fs, folder).catch((error: unknown) => ({ error }));

  async function enter(folder: Entry, depth: number, above: string[], listing = open(folder)): Promise<boolean> {
    const children = await listing;
    if ("error" in children) {
      walker.trouble(folder, reasonOf(children.error));
      return true;
    }
    const here = followsLinks ? [...above, await fs.realpath(folder.path)] : above;
    const ahead = new Map<Entry, ReturnType<typeof open>>();
    let opened = 0;
    for (const [index, child] of children.entries()) {
      for (; depth + 1 < maxDepth && opened < Math.min(children.length, index + LOOK_AHEAD); opened++) {
        const next = children[opened];
        if (next?.type === "folder") ahead.set(next, open(next));
      }
      const entry = followsLinks ? await followed(fs, child) : child;
      if (entry.type !== child.type && here.includes(await fs.realpath(entry.path)))
        walker.trouble(entry, "File system loop detected");
      else if (!(await step(entry, depth + 1, here, ahead.get(child)))) return false;
      ahead.delete(child);
    }
    return true;
  }

  async function descend(folder: Entry, depth: number, above: string[], listing?: ReturnType<typeof open>) {
    const pages = await walker.pagesOf?.(folder);
    if (!pages) return enter(folder, depth, above, listing);
    for await (const names of pages) {
      const children = names.map((name) => childOf(folder, name, "folder"));
      if (!(await enter(folder, depth, above, Promise.resolve(children)))) return false;
    }
    return true;
  }

  async function step(entry: Entry, depth: number, above: string[], listing?: ReturnType<typeof open>) {
    const verdict = await walker.visit(entry, depth);
    if (verdict === "quit") return false;
    if (entry.type !== "folder") return true;
    if (verdict !== "skip" && depth < maxDepth && !(await descend(entry, depth, above, listing))) return false;
    await walker.leave?.(entry, depth);
    return true;
  }

  return step(root, 0, []);
}
