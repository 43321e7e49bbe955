import { posix } from "node:path";
import fc from "fast-check";
import { Marked } from "marked";
import { beforeAll, describe, expect, test } from "vitest";
import { parse } from "yaml";
import { exportInto } from "@/lib/export/export";
import { FolderTarget } from "@/lib/export/folder-target";
import { page } from "@/lib/export/front-matter";
import { inert, inertLine } from "@/lib/export/inert";
import { isExportPath, pathOfObject, pathOfThread } from "@/lib/export/paths";
import { ZipTarget } from "@/lib/export/zip-target";
import { moveEvents, setPrivate } from "@/lib/threads/corrections/correct-thread";
import { settle } from "@/lib/threads/pipeline";
import { emptyStore } from "../../support/log";
import { forget, keysOf, say, setDesk } from "../corrections/desk";
import { Disk } from "../mounts/disk";
import { filesIn } from "./histories";
import { PHOTO, setHousehold } from "./household";

const labels = new Proxy({}, { get: (_, name) => name });
const html = (markdown) => new Marked({ gfm: true }).parse(markdown);

const flat = (tree, folder = "") =>
  Object.entries(tree).flatMap(([name, one]) =>
    typeof one === "string" ? [[folder + name, Buffer.from(one, "latin1").toString()]] : flat(one, `${folder}${name}/`),
  );

async function exportTo(disk, options) {
  const report = await exportInto(await FolderTarget.open(disk.folder()), {
    labels,
    includesPrivate: false,
    ...options,
  });
  return { ...report, on: Object.fromEntries(flat(await disk.contents())) };
}
const pathWith = (files, part) => Object.keys(files).find((path) => path.includes(part));
const put = (disk, path, text) => disk.put(path.split("/"), new Blob([text]));

describe("an export of a whole store", () => {
  beforeAll(setHousehold);

  test("has state, chats, activity, crystals and attachments, all reached from the index by links that work", async () => {
    const disk = new Disk({});
    const { on } = await exportTo(disk, { includesPrivate: true });
    const reached = new Set(["Baton/index.md"]);
    for (const path of reached)
      for (const [, href] of html(on[path]).matchAll(/href="(?!https?:)([^"]+)"/g))
        reached.add(posix.join(posix.dirname(path), decodeURI(href)));
    expect([...reached, "Baton/baton-export.json"].sort()).toEqual(Object.keys(on).sort());
    expect(on[pathWith(on, "threads/about-the-tides")]).toMatch(
      /## decided\n\n- Postgres 17 holds the readings\. \(\[Claude\]\(\.\.\/chats\/about-the-tides-\w+\.md\)\)/,
    );
    expect(on[pathWith(on, "chats/about-the-tides")]).toMatch(
      /## 2\. Claude · 2026-03-02 09:01 UTC\n\nYou could cache/,
    );
    expect(on[pathWith(on, "crystals/")]).toMatch(/Mine lives on the fridge[\s\S]*\]\(\.\.\/activity\/feeding-a/);
    const photo = disk.node(pathWith(on, "attachments/plot-").split("/"));
    expect(new Uint8Array(await photo.arrayBuffer())).toEqual(PHOTO);
    expect(JSON.stringify(on)).toContain("Zolpidem");
  });

  test("has nothing of a private thread unless asked, and is the same as a zip", async () => {
    const { "Baton/baton-export.json": _, ...on } = (await exportTo(new Disk({}))).on;
    expect(JSON.stringify(on)).not.toMatch(/Zolpidem|clinic|insomnia/i);
    const { zip } = await exportInto(new ZipTarget(), { labels, includesPrivate: false });
    expect(await filesIn(zip)).toEqual(on);
  });

  test("deletes nothing when it is cancelled, and the next one completes it", async () => {
    const disk = new Disk({});
    const { on: whole } = await exportTo(disk, { includesPrivate: true });
    const controller = new AbortController();
    const cut = await exportTo(disk, { signal: controller.signal, onProgress: () => controller.abort() });
    expect([cut.isCancelled, Object.keys(cut.on)]).toEqual([true, Object.keys(whole)]);
    expect((await exportTo(disk)).on).toEqual((await exportTo(new Disk({}))).on);
  });
});

test("a chat that is partly private is exported without that part and without its title", async () => {
  const { clinic } = await setDesk();
  await setPrivate(clinic, true);
  await moveEvents(await keysOf("tides1", "tides2"), clinic);
  await settle();
  const all = JSON.stringify((await exportTo(new Disk({}))).on);
  expect(all).toContain("Parquet");
  expect(all).not.toMatch(/harbour|Redis|about.the.tides/i);
});

test("the export of another installation is refused, and stays as it is", async () => {
  await setDesk();
  const disk = new Disk({});
  const { on } = await exportTo(disk);
  await emptyStore();
  await expect(exportTo(disk)).rejects.toThrow("another installation");
  expect(Object.fromEntries(flat(await disk.contents()))).toEqual(on);
});

test("exporting again updates and removes Baton's own files, and no others", async () => {
  await setDesk();
  const disk = new Disk({ "mine.md": "outside", Baton: { "index.md": "my index", chats: { "mine.md": "inside" } } });
  const { on: first } = await exportTo(disk);
  const [edited, stale] = [pathWith(first, "chats/about-the-clinic"), pathWith(first, "threads/about-the-garden")];
  for (const path of [edited, stale]) put(disk, path, "my notes");
  // A ledger can't lead out of the folder, even with the right hash.
  const ledger = JSON.parse(first["Baton/baton-export.json"]);
  const tides = pathWith(first, "chats/about-the-tides");
  put(disk, "copy.md", first[tides]);
  ledger.files["../copy.md"] = ledger.files[tides.slice("Baton/".length)];
  put(disk, "Baton/baton-export.json", JSON.stringify(ledger));
  await forget("garden");
  await say("tides", ["We'll go with gzip for the tide table export."], { from: 5 });

  const { on, spared } = await exportTo(disk);
  expect(spared.map((path) => `Baton/${path}`)).toEqual([edited, "Baton/index.md", stale]);
  expect(on).toMatchObject({
    "mine.md": "outside",
    "copy.md": first[tides],
    "Baton/index.md": "my index",
    "Baton/chats/mine.md": "inside",
    [edited]: "my notes",
    [stale]: "my notes",
    [tides]: expect.stringContaining("gzip"),
  });
  expect(JSON.stringify(on)).not.toContain("larch");
});

test("a ledger that is somebody else's file stops the export, and stays", async () => {
  const disk = new Disk({ Baton: { "baton-export.json": "mine" } });
  await expect(exportTo(disk)).rejects.toThrow("baton-export.json is not as Baton wrote it");
  expect(await disk.contents()).toEqual({ Baton: { "baton-export.json": "mine" } });
});

const PIECES = [
  ...[
    "\n",
    "\n",
    "\n\n",
    "\r",
    " ",
    "    ",
    "\t",
    "> ",
    "- ",
    "1. ",
    "|",
    "\n|-|-|\n",
    "---",
    "a",
    "\\",
    "!",
    "[",
    "]",
  ],
  ...[
    "`",
    "`",
    "``",
    "```",
    "````",
    "~~~",
    "```mermaid\n",
    "$",
    "$$",
    "%%",
    "<",
    ">",
    "(",
    ")",
    '"',
    "*",
    "http://x.test/",
  ],
  ...["![a](//x.test/i)", "![a]", "\n[a]: //x.test/i\n", "![[a]]", "<img src=//x.test/i>", "<script>", "<!--", "<b>"],
];
const markup = fc.array(fc.constantFrom(...PIECES), { maxLength: 14, size: "max" }).map((pieces) => pieces.join(""));
const RUNS = { numRuns: Number(process.env.RUNS ?? 1500) };

test("captured text loads nothing, runs nothing and leaves no block open", () =>
  fc.assert(
    fc.property(markup, markup, (text, title) => {
      const drawn = html(`# ${inertLine(title)}\n\n${inert(text)}\n\n## Next`);
      expect(drawn).not.toMatch(/<img|<script|<!--|language-mermaid/);
      expect(drawn).toMatch(/<h2>Next<\/h2>\n$/);
    }),
    RUNS,
  ));

test.each([
  ["**Bold**, a [link](https://x.test), `Map<string, number>` and 1 < 2.\n\n```ts\n<img src=x>\n```", undefined],
  ["$$\na<b\n$$", "$$\na< b\n$$"],
  ["![Chart](https://x.test/c.png)", "\\![Chart](https://x.test/c.png)"],
  ["Use `<img src=x>`", "Use <code>&#60;img src=x&#62;</code>"],
  ["1. Run:\n   ~~~sh\n   ls\n   ~~~", "1. Run:\n\n```sh\nls\n```"],
  ["%%\n```\n%% <img src=x>", "&#37;%\n\n```\n%% <img src=x>\n```"],
])("%j stays readable", (text, written) => expect(inert(text)).toBe(written ?? text));

const anyText = fc.oneof(
  markup,
  fc.string({ unit: "binary" }),
  fc.constantFrom("CON", "../..", "x\n---\ny: 1", "語".repeat(99)),
);

test("any title stays one value of the front matter, and is no markup there", () =>
  fc.assert(
    fc.property(anyText, (title) => {
      const lines = page({ title, tags: [title] }, []).split("\n");
      expect([lines[3], parse(lines.slice(1, 3).join("\n"))]).toEqual(["---", { title, tags: [title] }]);
      expect(lines[1]).not.toMatch(/[<[`]/);
    }),
  ));

test("any title gives a name that every system takes, and ids that differ in case give two", () =>
  fc.assert(
    fc.property(anyText, (title) => {
      const paths = [
        ...["ab", "aB", "AB"].map((id) => pathOfThread({ title, id })),
        pathOfObject({ name: `${title}.svg`, id: "ab" }),
      ];
      expect(new Set(paths.map((path) => path.toLowerCase())).size).toBe(4);
      expect(paths[3]).toMatch(/\.svg\.txt$/);
      for (const path of paths) {
        expect(path).toMatch(/^[a-z]+\/(?!(con|prn|aux|nul|com\d|lpt\d)\.)[^\p{C}\s<>:"/\\|?*#^[\]().]+(\.[a-z]+)+$/u);
        expect([isExportPath(path), Buffer.byteLength(path) < 255]).toEqual([true, true]);
      }
    }),
  ));
