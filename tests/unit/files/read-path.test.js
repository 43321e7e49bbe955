import { beforeAll, expect, test } from "vitest";
import { foldersAbove, normalPath } from "@/lib/browser/files/paths";
import { readPath, readTitles } from "@/lib/browser/files/read-path";
import { importFile } from "@/lib/threads/import/import-file";
import { settle } from "@/lib/threads/pipeline";
import { MOUNT } from "@/lib/vfs/mount";
import { Sysfs } from "@/lib/vfs/sysfs";
import { emptyStore, eventAt, fileOf } from "../../support/log";

beforeAll(async () => {
  await emptyStore();
  const commit = { source: "github", kind: "commit", container: "org/beds", title: "org/beds" };
  await importFile(fileOf([eventAt(0, { title: "Raised beds", text: "Let's use larch." }), eventAt(1, commit)]));
  await settle();
});

test("every path of the tree shows what the shell reads there, folders first", async () => {
  const sysfs = new Sysfs();
  async function check(path) {
    const found = await readPath(path);
    if (found.type === "file") return expect(await found.blob.text()).toBe(await sysfs.read(path));
    expect(found.entries.map(({ name }) => name).sort()).toEqual([...(await sysfs.list(path)).keys()].sort());
    expect(found.entries.map(({ type }) => (type === "file" ? "f" : "d")).join("")).toMatch(/^d*f*$/);
    for (const { name, type } of found.entries) if (type !== "link") await check(`${path}/${name}`);
  }
  await check(MOUNT);
});

test.each([
  ["chats", "Raised beds"],
  ["activity/github", "org/beds"],
])("the ids in %s have titles", async (folder, title) => {
  const { hasTitles, realPath, entries } = await readPath(`${MOUNT}/${folder}`);
  const [{ name }] = entries;
  expect(hasTitles).toBe(true);
  expect(Object.fromEntries(await readTitles(realPath, [name, "forgotten"]))).toEqual({ [name]: title, forgotten: "" });
});

test("a chat with no title goes by its opening words", async () => {
  await importFile(fileOf([eventAt(2, { container: "untitled", text: "Is larch\nslow to rot?" })]));
  const { realPath, entries } = await readPath(`${MOUNT}/chats`);
  const titles = await readTitles(
    realPath,
    entries.map(({ name }) => name),
  );
  expect(titles.map(([, title]) => title)).toContain("Is larch slow to rot?");
});

test("a link is followed", async () =>
  expect(await readPath(`${MOUNT}/chat-groups`)).toMatchObject({ realPath: `${MOUNT}/threads`, hasTitles: true }));

test.each([
  ["chats/none", "missing"],
  ["version/below", "missing"],
  ["/etc/passwd", "missing"],
  ["/mnt/none/../other", "missing"],
  ["/tmp/out.txt", "scratch"],
  ["~/../../../mnt/", "mounts"],
])("the address %s is %s", async (path, type) => expect((await readPath(normalPath(path))).type).toBe(type));

test("breadcrumbs start at the history or at /mnt", () => {
  expect(foldersAbove(`${MOUNT}/chats/a`)).toEqual([MOUNT, `${MOUNT}/chats`]);
  expect([foldersAbove("/mnt/a"), foldersAbove("/mnt"), foldersAbove("/x")]).toEqual([["/mnt"], [], ["/"]]);
});
