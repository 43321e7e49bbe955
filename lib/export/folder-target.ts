import * as z from "../events/zod";
import { logId } from "../store/log-id";
import { sha256HexOf } from "../text/digest";
import { Fault } from "../text/fault";
import { onceFor } from "../vfs/node";
import { isExportPath, ROOT } from "./paths";
import type { Target, Written } from "./target";

const LEDGER = "baton-export.json";
/** Files that an export wrote after its last ledger, if it is cut off, count as the user's own. */
const LEDGER_EVERY_MS = 2000;

/** The SHA-256 of each file as Baton wrote it. Only a file that still has it is ever replaced or deleted. */
const Ledger = z.object({
  format: z.literal("baton-export"),
  store: z.string(),
  files: z.record(z.string(), z.string()),
});

const digestOf = async (content: Blob): Promise<string> => sha256HexOf(await content.arrayBuffer());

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

async function readLedger(root: FileSystemDirectoryHandle): Promise<z.infer<typeof Ledger> | undefined> {
  const file = await existing(root, LEDGER);
  if (file === undefined || (file !== "folder" && !file.size)) return undefined;
  try {
    return Ledger.parse(JSON.parse(file === "folder" ? "" : await file.text()));
  } catch (cause) {
    throw new Fault("exportLedger", { values: [`${ROOT}/${LEDGER}`], cause });
  }
}

/** A folder on the user's disk, which may hold an earlier export and files of their own. */
export class FolderTarget implements Target {
  private readonly current = new Set<string>();
  private readonly spared: string[] = [];
  private saving: Promise<void> = Promise.resolve();
  private savedAt = performance.now();
  private readonly folder = onceFor(async (name: string) =>
    name ? this.root.getDirectoryHandle(name, { create: true }) : this.root,
  );

  private constructor(
    private readonly root: FileSystemDirectoryHandle,
    private readonly store: string,
    private readonly ledger: Map<string, string>,
  ) {}

  /** `picked` may be the folder of an earlier export, or the one around it. */
  static async open(picked: FileSystemDirectoryHandle): Promise<FolderTarget> {
    const root = (await existing(picked, LEDGER)) ? picked : await picked.getDirectoryHandle(ROOT, { create: true });
    const [ledger, store] = [await readLedger(root), await logId()];
    // After a reinstall that export may be the only copy, and all that this store lacks would be deleted from it.
    if (ledger && ledger.store !== store) throw new Fault("exportForeign");
    const files = Object.entries(ledger?.files ?? {}).filter(([path]) => isExportPath(path));
    return new FolderTarget(root, store, new Map(files));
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
    if (performance.now() - this.savedAt > LEDGER_EVERY_MS) await this.saveLedger();
  }

  private saveLedger(): Promise<void> {
    this.savedAt = performance.now();
    const save = (): Promise<void> => {
      const files = Object.fromEntries([...this.ledger].sort(([a], [b]) => (a < b ? -1 : 1)));
      const text = JSON.stringify({ format: "baton-export", store: this.store, files }, undefined, 1);
      return put(this.root, LEDGER, new Blob([`${text}\n`]));
    };
    this.saving = this.saving.then(save, save);
    return this.saving;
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
      await this.saveLedger();
    }
    return { spared: this.spared.sort() };
  }
}
