import { addMount, type Mount, readMounts } from "./mounts";

export const COPY_LIMITS = { entries: 10_000, bytes: 512 * 1024 * 1024 };
/** Each write is mostly waiting: eight at a time take half as long as one by one. */
const WRITERS = 8;

/** A file, or else a folder, by its names from the top of what is copied. */
export interface CopyEntry {
  names: string[];
  file?: File;
}

export interface CopyOrder {
  name: string;
  isWritable: boolean;
  entries: AsyncIterable<CopyEntry> | Iterable<CopyEntry>;
  signal: AbortSignal;
  onProgress(done: number, total: number): void;
}

export class TooMuchToCopy extends Error {
  constructor(readonly limit: keyof typeof COPY_LIMITS) {
    super(`A copy holds at most ${COPY_LIMITS[limit]} ${limit}.`);
  }
}

export async function* entriesOfFolder(
  folder: FileSystemDirectoryHandle,
  above: string[] = [],
): AsyncGenerator<CopyEntry> {
  for await (const [name, handle] of folder.entries()) {
    const names = [...above, name];
    yield { names, file: handle.kind === "file" ? await handle.getFile() : undefined };
    if (handle.kind === "directory") yield* entriesOfFolder(handle, names);
  }
}

/** What `<input webkitdirectory>` gives: files alone, each with a path that starts with the chosen folder. */
export function* entriesOfInput(files: Iterable<File>): Generator<CopyEntry> {
  for (const file of files) yield { names: file.webkitRelativePath.split("/").slice(1), file };
}

/** Stops at the first entry past a limit, before anything is written. */
async function survey({ entries, signal }: CopyOrder): Promise<CopyEntry[]> {
  const found: CopyEntry[] = [];
  let bytes = 0;
  for await (const entry of entries) {
    signal.throwIfAborted();
    bytes += entry.file?.size ?? 0;
    if (found.push(entry) > COPY_LIMITS.entries) throw new TooMuchToCopy("entries");
    if (bytes > COPY_LIMITS.bytes) throw new TooMuchToCopy("bytes");
  }
  return found;
}

async function put(top: FileSystemDirectoryHandle, { names, file }: CopyEntry, signal: AbortSignal): Promise<void> {
  try {
    let folder = top;
    for (const name of file ? names.slice(0, -1) : names)
      folder = await folder.getDirectoryHandle(name, { create: true });
    if (!file) return;
    const copy = await folder.getFileHandle(names.at(-1) ?? "", { create: true });
    await file.stream().pipeTo(await copy.createWritable(), { signal });
  } catch (cause) {
    throw new Error(`${names.join("/")}: ${cause instanceof Error ? cause.message : cause}`, { cause });
  }
}

async function fill(top: FileSystemDirectoryHandle, entries: CopyEntry[], order: CopyOrder): Promise<void> {
  const failed = new AbortController();
  const signal = AbortSignal.any([order.signal, failed.signal]);
  const queue = entries.values();
  let done = 0;
  async function writer(): Promise<void> {
    for (const entry of queue) {
      signal.throwIfAborted();
      await put(top, entry, signal);
      order.onProgress(++done, entries.length);
    }
  }
  // Every writer is waited for, since a folder with an open file can't be deleted.
  await Promise.all(Array.from({ length: WRITERS }, () => writer().catch((error: unknown) => failed.abort(error))));
  signal.throwIfAborted();
}

const copies = async (): Promise<FileSystemDirectoryHandle> =>
  (await navigator.storage.getDirectory()).getDirectoryHandle("mounts", { create: true });

/** Held while a copy is made, so that no other window takes it for a leftover. */
const lockOf = (id: string): string => `baton-copy-${id}`;

/** Copies a folder into the extension's own storage and mounts it: wholly, or not at all. */
export async function mountCopy(order: CopyOrder): Promise<Mount> {
  const entries = await survey(order);
  const [id, home] = [crypto.randomUUID(), await copies()];
  return navigator.locks.request(lockOf(id), async () => {
    const handle = await home.getDirectoryHandle(id, { create: true });
    try {
      await fill(handle, entries, order);
      return await addMount({ id, name: order.name, kind: "copy", isWritable: order.isWritable, handle });
    } catch (error) {
      await home.removeEntry(id, { recursive: true });
      throw error;
    }
  });
}

/** Deletes each copy that is not mounted: one just unmounted, or one cut short when its window closed. */
export function freeCopies(): Promise<void> {
  return navigator.locks.request("baton-free-copies", async () => {
    const home = await copies();
    const ids: string[] = [];
    for await (const id of home.keys()) ids.push(id);
    for (const id of ids)
      await navigator.locks.request(lockOf(id), { ifAvailable: true }, async (lock) => {
        if (lock && !(await readMounts()).some((mount) => mount.id === id))
          await home.removeEntry(id, { recursive: true });
      });
  });
}
