export const COPY_LIMITS = { entries: 10_000, bytes: 512 * 1024 * 1024 };
/** Each file is mostly waiting: eight at a time take half as long as one by one. */
const AT_ONCE = 8;
/** A larger file is streamed, which is slower to set up but can be cancelled midway. */
const LARGEST_AT_ONE_GO = 4 * 1024 * 1024;

/** A file, or else a folder, by its names from the top of what is copied. */
export interface CopyEntry {
  names: string[];
  open?(): Promise<File>;
}

type Opened = { names: string[]; file?: File };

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
    yield { names, open: handle.kind === "file" ? () => handle.getFile() : undefined };
    if (handle.kind === "directory") yield* entriesOfFolder(handle, names);
  }
}

/** What `<input webkitdirectory>` gives: files alone, each with a path that starts with the chosen folder. */
export function* entriesOfInput(files: Iterable<File>): Generator<CopyEntry> {
  for (const file of files) yield { names: file.webkitRelativePath.split("/").slice(1), open: async () => file };
}

/** Stops at the first failure, but waits for what is begun, since a folder with an open file can't be deleted. */
async function eachOf<Item extends { names: string[] }>(
  items: Item[],
  cancel: AbortSignal,
  work: (item: Item, signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const [failed, queue] = [new AbortController(), items.values()];
  const signal = AbortSignal.any([cancel, failed.signal]);
  async function worker(): Promise<void> {
    for (const item of queue) {
      if (signal.aborted) return;
      await work(item, signal).catch((cause: Error) =>
        failed.abort(
          cause instanceof TooMuchToCopy ? cause : new Error(`${item.names.join("/")}: ${cause.message}`, { cause }),
        ),
      );
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, worker));
  signal.throwIfAborted();
}

/** Checks both limits before anything is written: the count first, which opens no file. */
export async function survey({ entries, signal }: CopyOrder): Promise<Opened[]> {
  const [listed, opened]: [CopyEntry[], Opened[]] = [[], []];
  for await (const entry of entries) {
    signal.throwIfAborted();
    if (listed.push(entry) > COPY_LIMITS.entries) throw new TooMuchToCopy("entries");
  }
  let bytes = 0;
  await eachOf(listed, signal, async ({ names, open }) => {
    const file = await open?.();
    opened.push({ names, file });
    bytes += file?.size ?? 0;
    if (bytes > COPY_LIMITS.bytes) throw new TooMuchToCopy("bytes");
  });
  return opened;
}

export function fill(top: FileSystemDirectoryHandle, entries: Opened[], order: CopyOrder): Promise<void> {
  const folders = new Map([["", Promise.resolve(top)]]);
  function folderAt(names: string[]): Promise<FileSystemDirectoryHandle> {
    const folder =
      folders.get(names.join("/")) ??
      folderAt(names.slice(0, -1)).then((parent) => parent.getDirectoryHandle(names.at(-1) ?? "", { create: true }));
    folders.set(names.join("/"), folder);
    return folder;
  }
  let done = 0;
  return eachOf(entries, order.signal, async ({ names, file }, signal) => {
    const folder = await folderAt(file ? names.slice(0, -1) : names);
    if (file) await put(file, await folder.getFileHandle(names.at(-1) ?? "", { create: true }), signal);
    order.onProgress(++done, entries.length);
  });
}

async function put(file: File, copy: FileSystemFileHandle, signal: AbortSignal): Promise<void> {
  if (file.size > LARGEST_AT_ONE_GO) return file.stream().pipeTo(await copy.createWritable(), { signal });
  const [bytes, stream] = [await file.arrayBuffer(), await copy.createWritable()];
  await stream.write(bytes);
  await stream.close();
}
