import type { ScopeLevel } from "../store/access";
import { AllRecords } from "./all-records";
import { activityFolder, chatsFolder, pathOf } from "./containers";
import { entitiesFolder } from "./entities";
import { MOUNT } from "./mount";
import { type FolderNode, file, folder, jsonLines, link, type TreeNode } from "./node";
import { objectsFolder } from "./objects";
import { README } from "./readme";
import type { Records } from "./records";
import { hierarchyFolder, threadsFolder } from "./threads";

/** Raised only when a path changes its meaning; paths are added freely. */
const TREE_VERSION = 1;
const MOST_LINKS = 40;

function batonFolder(records: Records, access: ScopeLevel): FolderNode {
  const fixed = new Map<string, TreeNode>([
    ["README.md", file(() => README)],
    ["version", file(() => `${TREE_VERSION}\n`)],
    ["events.jsonl", file(async () => jsonLines(await records.allEvents()))],
    ["threads", threadsFolder(records, access)],
    ["chats", chatsFolder(records)],
    ["activity", activityFolder(records)],
    ["entities", entitiesFolder(records)],
    ["hierarchy", hierarchyFolder(records)],
    ["binary-objects", objectsFolder(records)],
    ["chat-groups", link("threads")],
  ]);
  const current = async (): Promise<Map<string, TreeNode>> => {
    const [thread, chat] = await Promise.all([records.currentThread(), records.currentChat()]);
    const links = new Map<string, TreeNode>();
    if (thread)
      links.set("current-thread", link(`threads/${thread.id}`)).set("current-chat-group", link("current-thread"));
    if (chat) links.set("current-chat", link(pathOf(chat)));
    return links;
  };
  return folder(async () => [...fixed, ...(await current())], {
    find: async (name) => fixed.get(name) ?? (await current()).get(name),
  });
}

/** An error as a filesystem gives it; shell commands tell them apart by the code in the message. */
export function pathError(code: "ENOENT" | "ENOTDIR" | "EISDIR" | "ELOOP" | "EINVAL" | "EROFS", path: string): Error {
  const reasons = {
    ENOENT: "no such file or directory",
    ENOTDIR: "not a directory",
    EISDIR: "illegal operation on a directory",
    ELOOP: "too many levels of symbolic links",
    EINVAL: "invalid argument",
    EROFS: "read-only file system",
  };
  return Object.assign(new Error(`${code}: ${reasons[code]}, '${path}'`), { code });
}

/** The tree as it is now. It remembers what it has read, so make a new one for each command. */
export class Sysfs {
  private readonly root: FolderNode;

  /** `access` is that of the AI for whom packets are read. */
  constructor(
    readonly records: Records = new AllRecords(),
    access: ScopeLevel = "none",
  ) {
    this.root = MOUNT.split("/")
      .slice(1)
      .reduceRight((inner, name) => folder(() => [[name, inner]]), batonFolder(records, access));
  }

  /** The node at an absolute path, and the path to it without links. */
  async resolve(path: string, { followLast = true } = {}): Promise<{ node: TreeNode; path: string }> {
    const trail: { name: string; node: TreeNode }[] = [];
    const pending = path.split("/").filter(Boolean);
    let links = 0;
    for (let name = pending.shift(); name !== undefined; name = pending.shift()) {
      const parent = trail.at(-1)?.node ?? this.root;
      if (parent.type !== "folder") throw pathError("ENOTDIR", path);
      if (name === "..") trail.pop();
      if (name === "." || name === "..") continue;
      const node = await parent.entry(name);
      if (!node) throw pathError("ENOENT", path);
      if (node.type !== "link" || (!pending.length && !followLast)) trail.push({ name, node });
      else if (++links > MOST_LINKS) throw pathError("ELOOP", path);
      else pending.unshift(...node.target.split("/"));
    }
    return { node: trail.at(-1)?.node ?? this.root, path: `/${trail.map((step) => step.name).join("/")}` };
  }

  async read(path: string): Promise<string> {
    const { node } = await this.resolve(path);
    if (node.type !== "file") throw pathError("EISDIR", path);
    return node.read();
  }

  async readBytes(path: string): Promise<Uint8Array> {
    const { node } = await this.resolve(path);
    return node.type === "file" && node.blob
      ? new Uint8Array(await node.blob.arrayBuffer())
      : new TextEncoder().encode(await this.read(path));
  }

  async list(path: string): Promise<Map<string, TreeNode>> {
    const { node } = await this.resolve(path);
    if (node.type !== "folder") throw pathError("ENOTDIR", path);
    return node.entries();
  }
}
