import { bytesToHex } from "@noble/hashes/utils.js";
import * as z from "../events/zod";
import { onceFor } from "../vfs/node";
import { isExportPath, ROOT } from "./paths";
import type { Target, Written } from "./target";

const LEDGER = "baton-export.json";

/** The SHA-256 of each file as Baton wrote it. Only a file that still has it is ever replaced or deleted. */
const Ledger = z.object({ format: z.literal("baton-export"), files: z.record(z.string(), z.string()) });

const digestOf = async (content: Blob): Promise<string> =>
  bytesToHex(new Uint8Array(await crypto.subtle.digest("SHA-256", await content.arrayBuffer())));

const isNamed = (error: unknown, name: string): boolean => error instanceof DOMException && error.name === name;

/** `folder` if a folder has the name. */
async function existing(parent: FileSystemDirectoryHandle, name: string): Promise<File | "folder" | undefined> {
  try {
    return await (await parent.getFileHandle(name)).getFile();
  } catch (error) {
    if (isNamed(error, "TypeMismatchError")) return "folder";
    if (isNamed(error, "NotFoundError")) return undefined;
    throw error;
  }
}

/** The browser swaps the new content in on closing, so a file is never half written. */
async function put(parent: FileSystemDirectoryHandle, name: string, content: Blob): Promise<void> {
  const stream = await (await parent.getFileHandle(name, { create: true })).createWritable();
  await stream.write(content);
  await stream.close();
}

async function readLedger(root: FileSystemDirectoryHandle): Promise<Map<string, string>> {
  const file = await existing(root, LEDGER);
  if (file === undefined || (file !== "folder" && !file.size)) return new Map();
  try {
    const { files } = Ledger.parse(JSON.parse(file === "folder" ? "" : await file.text()));
    return new Map(Object.entries(files).filter(([path]) => isExportPath(path)));
  } catch (cause) {
    throw new Error(`${ROOT}/${LEDGER} is not as Baton wrote it. Move it away, or choose another folder.`, { cause });
  }
}

/** A folder on the user's disk, which may hold an earlier export and files of their own. */
export class FolderTarget implements Target {
  private readonly current = new Set<string>();
  private readonly spared: string[] = [];
  private readonly folder = onceFor(async (name: string) =>
    name ? this.root.getDirectoryHandle(name, { create: true }) : this.root,
  );

  private constructor(
    private readonly root: FileSystemDirectoryHandle,
    private readonly ledger: Map<string, string>,
  ) {}

  /** `picked` may be the folder of an earlier export, or the one around it. */
  static async open(picked: FileSystemDirectoryHandle): Promise<FolderTarget> {
    const root = (await existing(picked, LEDGER)) ? picked : await picked.getDirectoryHandle(ROOT, { create: true });
    return new FolderTarget(root, await readLedger(root));
  }

  private async look(path: string): Promise<{ parent: FileSystemDirectoryHandle; name: string; held?: string }> {
    const [name = "", folder = ""] = path.split("/").reverse();
    const parent = await this.folder(folder);
    const file = await existing(parent, name);
    // An export that is cut off may leave an empty file.
    return { parent, name, held: file === "folder" ? file : file?.size ? await digestOf(file) : undefined };
  }

  async write(path: string, content: Blob): Promise<void> {
    const [{ parent, name, held }, digest] = await Promise.all([this.look(path), digestOf(content)]);
    this.current.add(path);
    if (held !== undefined && held !== digest && held !== this.ledger.get(path)) return void this.spared.push(path);
    if (held !== digest) await put(parent, name, content);
    this.ledger.set(path, digest);
  }

  /** What was forgotten, renamed or made private since the last export. */
  private async removeStale(): Promise<void> {
    for (const [path, digest] of this.ledger) {
      if (this.current.has(path)) continue;
      const { parent, name, held } = await this.look(path);
      if (held === digest) await parent.removeEntry(name);
      if (held === digest || held === undefined) this.ledger.delete(path);
      else this.spared.push(path);
    }
  }

  async close(isWhole: boolean): Promise<Written> {
    try {
      if (isWhole) await this.removeStale();
    } finally {
      const files = Object.fromEntries([...this.ledger].sort(([a], [b]) => (a < b ? -1 : 1)));
      await put(this.root, LEDGER, new Blob([`${JSON.stringify({ format: "baton-export", files }, undefined, 1)}\n`]));
    }
    return { spared: this.spared.sort() };
  }
}
