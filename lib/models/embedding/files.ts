// The model's files, in the origin private file system. Only a dedicated worker can open them for reading in place.
import { type EmbeddingModel, idOf, type ModelFile } from "./catalogue";

const FOLDER = "embedding-models";
/** A worker that was terminated keeps its files locked for up to a few seconds. */
const LOCKED_MS = 10_000;
const POLL_MS = 50;

/** `FileSystemSyncAccessHandle`, which TypeScript declares for workers alone. */
export interface OpenFile {
  getSize(): number;
  read(into: Uint8Array, options: { at: number }): number;
  write(bytes: Uint8Array, options: { at: number }): number;
  truncate(size: number): void;
  flush(): void;
  close(): void;
}

async function onceUnlocked<Result>(use: () => Promise<Result>): Promise<Result> {
  for (const deadline = Date.now() + LOCKED_MS; ; await new Promise((resolve) => setTimeout(resolve, POLL_MS)))
    try {
      return await use();
    } catch (error) {
      const isLocked = error instanceof DOMException && error.name === "NoModificationAllowedError";
      if (!isLocked || Date.now() > deadline) throw error;
    }
}

const folder = async (): Promise<FileSystemDirectoryHandle> =>
  (await navigator.storage.getDirectory()).getDirectoryHandle(FOLDER, { create: true });

/** A file that is not there is made, empty. */
export async function openFile(model: EmbeddingModel, { name }: ModelFile): Promise<OpenFile> {
  const home = await (await folder()).getDirectoryHandle(idOf(model), { create: true });
  const handle: unknown = await home.getFileHandle(name, { create: true });
  return onceUnlocked(() => (handle as { createSyncAccessHandle(): Promise<OpenFile> }).createSyncAccessHandle());
}

export function contentOf(file: OpenFile): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(file.getSize());
  file.read(bytes, { at: 0 });
  return bytes;
}

/** Deletes the files of every model but this one. */
export async function deleteFiles(kept?: EmbeddingModel): Promise<void> {
  const models = await folder();
  const names: string[] = [];
  for await (const name of models.keys()) if (!kept || name !== idOf(kept)) names.push(name);
  for (const name of names) await onceUnlocked(() => models.removeEntry(name, { recursive: true }));
}
