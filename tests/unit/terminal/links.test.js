import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { findLinks } from "@/lib/browser/terminal/links";
import { locator } from "@/lib/browser/terminal/locate";
import { plainText } from "@/lib/browser/terminal/paint";
import { readingOf } from "@/lib/browser/terminal/reading";
import { EventIndex } from "@/lib/search/event-index";
import { LIMITS } from "@/lib/shell/options";
import { Wesh } from "@/lib/shell/wesh";
import { findContainer } from "@/lib/store/log";
import { importFile } from "@/lib/threads/import/import-file";
import { settle } from "@/lib/threads/pipeline";
import { MOUNT } from "@/lib/vfs/mount";
import { EVERYTHING } from "@/lib/vfs/scope";
import { emptyStore, fileOf } from "../../support/log";
import { Disk, linkTo } from "../mounts/disk";

const disk = new Disk({ docs: { "my notes.md": "see sub/a.txt\n", "a.txt": "", sub: { "a.txt": "" } } });
const mounts = [linkTo(disk.folder("docs"), "docs")];
let photos;

/** Each link in a script's output, as its text and where it leads. */
async function links(script, { scope = EVERYTHING, cwd = MOUNT } = {}) {
  const shell = new Wesh(new EventIndex(), { scope, mounts, cwd, limits: LIMITS.terminal, isTerminal: true });
  const output = plainText((await shell.run(script)).stdout);
  const found = await findLinks(output, readingOf(script, cwd, shell.cwd), locator(scope, mounts));
  return found.map(({ start, end, path }) => `${output.slice(start, end)} > ${path.replace(MOUNT, "~")}`);
}

beforeAll(async () => {
  await emptyStore();
  await importFile(fileOf(readFileSync("tests/fixtures/allotment.jsonl", "utf8")));
  await settle();
  photos = `chats/${(await findContainer("gemini", "photos")).key}`;
});

test("the paths of grep are links, absolute or relative, with or without a line number", async () => {
  const file = `${photos}/content-md/0001-user-n1.md`;
  expect(await links(`grep -r -l 保存先 ${MOUNT}/chats`)).toContain(`${MOUNT}/${file} > ~/${file}`);
  expect(await links("grep -rn 保存先 chats")).toContain(`${file} > ~/${file}`);
  expect(await links("search 保存先")).toEqual([expect.stringContaining(`> ~/${file}`)]);
});

test("a link leads to the real path, so it holds when the current thread changes", async () => {
  expect(await links("echo current-thread/state.md")).toEqual([
    expect.stringMatching(/> ~\/threads\/[^/]+\/state.md$/),
  ]);
});

const [NOTES, TOP, SUB] = [
  "my notes.md > /mnt/docs/my notes.md",
  "a.txt > /mnt/docs/a.txt",
  "a.txt > /mnt/docs/sub/a.txt",
];
const FOLDER = "sub > /mnt/docs/sub";

test.each([
  ["ls", [TOP, NOTES, FOLDER]],
  ["ls -l | head -n 3", [TOP, NOTES]],
  ["ls sub", [SUB]],
  ["ls -l /mnt/docs/sub/ | sort", [SUB]],
  ["ls a.txt", [TOP]],
  ["ls *.txt", [TOP]],
  ["ls -d sub", [FOLDER]],
  ["ls . sub", [TOP, NOTES, FOLDER, FOLDER, SUB]],
  ["cd sub && ls", [SUB]],
  ["tree", [TOP, NOTES, FOLDER, SUB]],
  ["tree sub | head", [FOLDER, SUB]],
  ["grep see *.md *.txt", [NOTES]],
  ["cat 'my notes.md'", ["sub/a.txt > /mnt/docs/sub/a.txt"]],
])("%s links each name in the folder that it is in", async (script, expected) => {
  expect((await links(script, { cwd: "/mnt/docs" })).toSorted()).toEqual(expected.toSorted());
});

test.each([
  "ls su*",
  "ls $(echo sub)",
  "ls sub; true",
  "(cd sub; ls)",
  "ls; cd sub",
  "ls . sub | tail -n 1",
  "tree sub | tail -n +2",
])("%s links no name, since its folder is not sure", async (script) =>
  expect(await links(script, { cwd: "/mnt/docs" })).toEqual([]),
);

test.each([
  `https://example.com${MOUNT}/README.md file://${MOUNT}/README.md javascript:alert`,
  "the chats and threads of this version.",
  `${MOUNT}/nothing.md chats/nothing/x / . .. /tmp /mnt/other/a.txt /mnt/docs/none`,
])("%s has no link", async (text) => expect(await links(`echo '${text}'`)).toEqual([]));

test("a path outside the tab's scope is no link", async () => {
  const scope = { level: "chat", reader: "user", chat: (await findContainer("claude", "beds")).key };
  expect(await links(`echo ${photos}/metadata.md`)).toHaveLength(1);
  expect(await links(`echo ${photos}/metadata.md`, { scope })).toEqual([]);
});
