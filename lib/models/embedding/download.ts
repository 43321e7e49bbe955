import { sha256HexOf } from "../../text/digest";
import { addressOf, type EmbeddingModel, filesOf, type ModelFile } from "./catalogue";
import { contentOf, deleteFiles, type OpenFile, openFile } from "./files";

/** A connection that brings nothing for this long is given up. */
const SILENCE_MS = 60_000;
const PARTIAL_CONTENT = 206;

export class DownloadError extends Error {
  constructor(
    readonly reason: "offline" | "refused" | "diskFull" | "badFile",
    detail: string,
  ) {
    super(detail);
  }
}

export interface Watch {
  signal: AbortSignal;
  /** Told how many bytes are on the disk, also when that falls because a bad file was deleted. */
  onBytes(bytes: number): void;
}

/** Goes on from whatever is on the disk, and resolves once every file has its checksum. */
export async function download(model: EmbeddingModel, { signal, onBytes }: Watch): Promise<void> {
  const sizes = new Map<ModelFile, number>();
  try {
    await deleteFiles(model);
    for (const file of filesOf(model)) sizes.set(file, await withFile(model, file, async (disk) => disk.getSize()));
    for (const file of filesOf(model)) {
      const report = (bytes: number): void =>
        onBytes([...sizes.set(file, bytes).values()].reduce((sum, size) => sum + size));
      await withFile(model, file, (disk) => complete(addressOf(model, file), file, disk, { signal, onBytes: report }));
    }
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "QuotaExceededError")) throw error;
    // The event log needs the room more.
    await deleteFiles();
    onBytes(0);
    throw new DownloadError("diskFull", error.message);
  }
}

async function withFile<Result>(
  model: EmbeddingModel,
  file: ModelFile,
  use: (disk: OpenFile) => Promise<Result>,
): Promise<Result> {
  const disk = await openFile(model, file);
  try {
    return await use(disk);
  } finally {
    disk.close();
  }
}

async function complete(address: string, file: ModelFile, disk: OpenFile, watch: Watch): Promise<void> {
  const wasBegun = disk.getSize() > 0;
  watch.onBytes(disk.getSize());
  // A connection that breaks is opened again for as long as each one gets further than the last.
  for (let before = -1; disk.getSize() < file.bytes && disk.getSize() > before; ) {
    before = disk.getSize();
    try {
      await receive(address, file, disk, watch);
    } catch (error) {
      if (!(error instanceof DownloadError && error.reason === "offline" && disk.getSize() > before)) throw error;
    }
  }
  disk.flush();
  if ((await sha256HexOf(contentOf(disk))) === file.sha256) return;
  disk.truncate(0);
  watch.onBytes(0);
  // The fault may lie in the part that was on the disk.
  if (wasBegun) return complete(address, file, disk, watch);
  throw new DownloadError("badFile", file.name);
}

/** Adds to the file what one request brings. */
async function receive(address: string, file: ModelFile, disk: OpenFile, { signal, onBytes }: Watch): Promise<void> {
  const connection = new AbortController();
  async function fromNetwork<Result>(pending: Promise<Result>): Promise<Result> {
    const timer = setTimeout(() => connection.abort(), SILENCE_MS);
    try {
      return await pending;
    } catch (error) {
      signal.throwIfAborted();
      throw new DownloadError("offline", String(error));
    } finally {
      clearTimeout(timer);
    }
  }

  let at = disk.getSize();
  try {
    const response = await fromNetwork(
      fetch(address, {
        // A range of this simple form needs no CORS preflight, which Hugging Face's file servers have been known to refuse.
        headers: at ? { Range: `bytes=${at}-` } : {},
        credentials: "omit",
        referrerPolicy: "no-referrer",
        // The browser's cache would keep a second copy.
        cache: "no-store",
        signal: AbortSignal.any([signal, connection.signal]),
      }),
    );
    if (!response.ok || !response.body) throw new DownloadError("refused", `HTTP ${response.status}`);
    if (response.status !== PARTIAL_CONTENT) at = 0;
    disk.truncate(at);
    const reader = response.body.getReader();
    while (at < file.bytes) {
      const { value } = await fromNetwork(reader.read());
      if (!value) return;
      const bytes = value.subarray(0, file.bytes - at);
      // Chromium reports a full disk by the count as well as by throwing.
      if (disk.write(bytes, { at }) !== bytes.length) throw new DOMException(file.name, "QuotaExceededError");
      at += bytes.length;
      onBytes(at);
    }
  } finally {
    connection.abort();
  }
}
