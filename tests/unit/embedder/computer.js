import { vi } from "vitest";
import { idOf, MODEL } from "@/lib/models/embedding/catalogue";
import { openStoredEncoder } from "@/lib/models/embedding/stored-encoder";
import { db } from "@/lib/store/database";
import { Embedder } from "@/lib/threads/embedder/embedder";
import { FILES } from "./tiny-model.js";

const CHUNK = 1000;

/** The part of the origin private file system that the model's files use. `disk.files` has them by path. */
function folderOn(disk, path) {
  const inside = () => [...disk.files.keys()].filter((file) => file.startsWith(path));
  return {
    getDirectoryHandle: async (name) => folderOn(disk, `${path}${name}/`),
    getFileHandle: async (name) => ({ createSyncAccessHandle: async () => fileOn(disk, path + name) }),
    keys: () => new Set(inside().map((file) => file.slice(path.length).split("/")[0])),
    async removeEntry(name) {
      for (const file of inside()) if (file.startsWith(`${path}${name}/`)) disk.files.delete(file);
    },
  };
}

function fileOn({ files, room }, path) {
  const content = () => files.get(path) ?? Buffer.alloc(0);
  return {
    getSize: () => content().length,
    read: (into, { at }) => content().copy(into, 0, at),
    write(bytes, { at }) {
      if (at + bytes.length > room) throw new DOMException("No space available.", "QuotaExceededError");
      files.set(path, Buffer.concat([content().subarray(0, at), bytes]));
      return bytes.length;
    },
    truncate: (size) => files.set(path, content().subarray(0, size)),
    flush: () => undefined,
    close: () => undefined,
  };
}

/** A body that brings these bytes, and then ends, breaks or hangs until it is aborted. */
function bodyOf(bytes, ending = "end", signal = undefined) {
  let at = 0;
  const pull = (stream) => {
    at += CHUNK;
    if (at - CHUNK < bytes.length) return stream.enqueue(bytes.subarray(at - CHUNK, at));
    if (ending === "end") return stream.close();
    if (ending === "break") return stream.error(new TypeError("network error"));
    return new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
  };
  return new ReadableStream({ pull }, { highWaterMark: 0 });
}

export const served = ({ name, from, signal }, { upTo, ending, bytes = FILES[name] } = {}) =>
  new Response(bodyOf(bytes.subarray(from, upTo), ending, signal), { status: from ? 206 : 200 });

/** An empty store and disk, a hub whose `answer` can be replaced, and an embedder that runs the real encoder. */
export async function freshComputer() {
  await db.delete({ disableAutoOpen: false });
  const computer = {
    disk: { files: new Map(), room: Number.POSITIVE_INFINITY },
    requests: [],
    answer: served,
    /** Awaited before the encoder reads these texts. */
    onEmbed: () => undefined,
    pipelineWakes: 0,
    /** As after the browser was closed: only the store and the disk are left. */
    restart(model = MODEL) {
      let opened;
      const encoder = {
        model: idOf(model),
        async embed(texts, mostTokens) {
          await computer.onEmbed(texts);
          opened ??= openStoredEncoder(model);
          return (await opened).embed(texts, mostTokens);
        },
        release() {
          opened = undefined;
        },
      };
      computer.embedder = new Embedder(model, encoder, () => computer.pipelineWakes++);
    },
    async turnOn() {
      await computer.embedder.turnOn();
      await computer.embedder.finish();
    },
    status: () => db.meta.get("embedderStatus"),
  };
  navigator.storage = { getDirectory: async () => folderOn(computer.disk, "/") };
  vi.stubGlobal("fetch", async (address, { headers, signal }) => {
    const request = { name: address.split("/").at(-1), from: Number(headers.Range?.match(/\d+/)[0] ?? 0) };
    computer.requests.push(request);
    return computer.answer({ ...request, signal });
  });
  computer.restart();
  return computer;
}
