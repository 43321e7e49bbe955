import { InMemoryFs } from "just-bash/browser";
import { beforeEach, expect, test } from "vitest";
import { LARGEST_READ } from "@/lib/shell/mounts/mount-error";
import { withMounts } from "@/lib/shell/mounts/with-mounts";
import { Disk, linkTo } from "./disk";

const FILE = "/mnt/docs/a.txt";
let disk;
let fs;
let told;

beforeEach(() => {
  [disk, told] = [new Disk({ docs: { "a.txt": "alpha\n" } }), []];
  const mounts = [linkTo(disk.folder("docs"), "docs")];
  fs = withMounts(new InMemoryFs({ "/tmp/t": "t" }), mounts, (message) => told.push(message));
});

test.each([
  ["writeFile", FILE, "x"],
  ["writeFile", "/mnt/new", "x"],
  ["appendFile", FILE, "x"],
  ["mkdir", "/mnt/docs/x/y", { recursive: true }],
  ["createExclusive", "/mnt/docs/x", { mode: 0o600 }],
  ["rm", FILE, { force: true }],
  ["rm", "/mnt", { recursive: true }],
  ["cp", "/tmp/t", FILE],
  ["mv", "/tmp/t", FILE],
  ["mv", FILE, "/tmp/moved"],
  ["chmod", FILE, 0o777],
  ["symlink", "/tmp", "/mnt/docs/l"],
  ["link", FILE, "/mnt/docs/l"],
  ["utimes", FILE, new Date(), new Date()],
])("a read-only mount refuses %s %s", async (method, ...args) => {
  await expect(fs[method](...args)).rejects.toMatchObject({ code: "EROFS" });
  expect(told[0]).toMatch(/read-only/);
  expect(await disk.contents()).toEqual({ docs: { "a.txt": "alpha\n" } });
  expect(await fs.readdir("/tmp")).toEqual(["t"]);
});

test.each([
  ["its permission has lapsed", () => Object.assign(disk, { permission: "prompt" }), /Allow again.*'\/mnt\/docs'/],
  ["its folder is gone", () => disk.root.delete("docs"), /moved, deleted.*'\/mnt\/docs'/],
])("a link says so when %s, and is still listed", async (_, spoil, cause) => {
  spoil();
  await expect(fs.readFile(FILE)).rejects.toThrow(cause);
  await expect(fs.readdir("/mnt/docs")).rejects.toThrow(cause);
  expect(told).toEqual([expect.stringMatching(cause), expect.stringMatching(cause)]);
  expect(await fs.readdir("/mnt")).toEqual(["docs"]);
});

test("an enormous file is refused by its size, unread", async () => {
  disk.put(["docs", "film"], Object.defineProperty(new Blob(), "size", { value: LARGEST_READ * 1000 }));
  await expect(fs.readFile("/mnt/docs/film")).rejects.toMatchObject({ code: "EFBIG" });
  expect(told).toEqual([expect.stringMatching(/at most 32 MiB/)]);
});

test("a missing file is only missing", async () => {
  await expect(fs.readFile("/mnt/docs/none")).rejects.toMatchObject({ code: "ENOENT" });
  expect([await fs.exists(`${FILE}/x`), await fs.exists("/mnt/none"), told]).toEqual([false, false, []]);
});
