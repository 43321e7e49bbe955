import fc from "fast-check";
import { beforeEach, expect, test } from "vitest";
import { COPY_LIMITS, entriesOfFolder, entriesOfInput } from "@/lib/store/copy-folder";
import { mountCopy } from "@/lib/store/mount-copies";
import { mountName, readMounts } from "@/lib/store/mounts";
import { emptyStore } from "../../support/log";
import { Disk } from "./disk";

const NOTES = { "a.md": "# A\n", empty: {}, deep: { er: { "b.bin": new Uint8Array([0, 255, 128]) } } };
let storage;

const copy = (entries, order) =>
  mountCopy({
    name: "My notes",
    isWritable: false,
    entries,
    signal: new AbortController().signal,
    onProgress: () => undefined,
    ...order,
  });
const many = (count) =>
  Array.from({ length: count }, (_, index) => ({ names: [`${index}`], open: async () => new Blob(["x"]) }));
async function expectNothingMade() {
  expect((await storage.contents()).mounts ?? {}).toEqual({});
  expect(await readMounts()).toEqual([]);
}

beforeEach(async () => {
  await emptyStore();
  storage = new Disk({});
  navigator.storage = { getDirectory: async () => storage.folder() };
});

test("any folder's name becomes a safe path segment that is not taken", () =>
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: "binary" }), fc.string(), fc.constantFrom("..", "-rf", "a/b")), (wanted) => {
      const taken = [];
      for (let turn = 0; turn < 3; turn++) taken.push(mountName(wanted, taken));
      expect(new Set(taken).size).toBe(3);
      for (const name of taken) expect(name).toMatch(/^(?![.-])[\p{L}\p{N}\p{M}_.-]{1,42}$/u);
    }),
  ));

test("a copy holds the same files and folders, and reports its progress", async () => {
  const [disk, progress] = [new Disk(NOTES), []];
  const { id } = await copy(entriesOfFolder(disk.folder()), { onProgress: (...step) => progress.push(step.join("/")) });
  expect((await storage.contents()).mounts[id]).toEqual(await disk.contents());
  expect(progress).toEqual(["1/5", "2/5", "3/5", "4/5", "5/5"]);
});

test("copies from a folder input leave out the folder's own name, and get names of their own", async () => {
  const files = [Object.assign(new Blob(["b"]), { webkitRelativePath: "My notes/sub/b.txt" })];
  const [{ id }] = await Promise.all([copy(entriesOfInput(files)), copy(entriesOfInput(files))]);
  expect((await storage.contents()).mounts[id]).toEqual({ sub: { "b.txt": "b" } });
  expect((await readMounts()).map(({ name }) => name)).toEqual(["My-notes", "My-notes-2"]);
});

test("past the limit on entries, a copy is refused with no file opened and no more listed", async () => {
  let count = 0;
  function* endless() {
    for (;;) yield { names: [`${count++}`], open: () => expect.unreachable() };
  }
  await expect(copy(endless())).rejects.toMatchObject({ limit: "entries" });
  expect(count).toBe(COPY_LIMITS.entries + 1);
  await expectNothingMade();
});

test("past the limit on size, a copy is refused with no file read", async () => {
  const half = (name) => ({ names: [name], open: async () => ({ size: COPY_LIMITS.bytes / 2 + 1 }) });
  await expect(copy([half("a"), half("b")])).rejects.toMatchObject({ limit: "bytes" });
  await expectNothingMade();
});

test("a cancelled copy leaves nothing", async () => {
  const cancel = new AbortController();
  const onProgress = (done) => done === 20 && cancel.abort();
  await expect(copy(many(100), { signal: cancel.signal, onProgress })).rejects.toMatchObject({ name: "AbortError" });
  await expectNothingMade();
});

test("a file that can't be read is named, and nothing is left", async () => {
  const locked = {
    size: 5_000_000,
    stream: () => new ReadableStream({ pull: (stream) => stream.error(new Error("In use")) }),
  };
  await expect(copy([...many(20), { names: ["db", "lock"], open: async () => locked }])).rejects.toThrow(
    "db/lock: In use",
  );
  await expectNothingMade();
});
