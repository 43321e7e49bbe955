import { gzipSync } from "node:zlib";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { chatgptExport } from "@/lib/importers/chatgpt/export";
import { LIMITS } from "@/lib/importers/limits";
import { note } from "@/lib/importers/note/note";
import { db } from "@/lib/store/database";
import { importFile, importFiles } from "@/lib/threads/import/import-file";
import { reportOf } from "@/lib/threads/import/report";
import { conversations, tarOf, tgzOf, zipOf } from "../../support/archives";
import { emptyStore, eventAt, everythingStored, fileOf, linesOf } from "../../support/log";

const STATED = { ...LIMITS };
beforeEach(emptyStore);
afterEach(() => {
  vi.restoreAllMocks();
  Object.assign(LIMITS, STATED);
});

const take = (content, name = "export.zip") => importFile(fileOf(content, name));
const folder = (files, top = "top") =>
  importFiles(Object.entries(files).map(([path, content]) => ({ path: `${top}/${path}`, file: fileOf(content) }))).then(
    reportOf,
  );
const stored = async () => (await db.events.toArray()).map(({ text }) => text).sort();
const skipsOf = ({ skipped }) => Object.fromEntries(skipped.map(({ kind, paths }) => [kind, paths]));

const PROSE = "The larch boards arrive on Tuesday, and the beds should be built before the frost comes.";
const EXPORT = {
  "conversations-000.json": conversations("kyoto"),
  "conversations-001.json": conversations("nara"),
  "user.json": '{"email": "ana@example.com"}',
  "chat.html": "<html><title>ChatGPT Data Export</title></html>",
  "file-Ab3dEf6hIj9lMn2pQr5tUv-events.jsonl": linesOf([eventAt(0)]),
  "dalle-generations/cat.webp": "RIFF",
};
/** Longer than the start that is read to tell a format. */
const long = (name) => conversations(name) + " ".repeat(400_000);

describe("an export gives the same chats, and nothing else", () => {
  test.each([
    ["as a zip", async () => take(await zipOf(EXPORT))],
    ["as a renamed zip", async () => take(await zipOf(EXPORT), "download.json")],
    ["as a zip64", async () => take(await zipOf(EXPORT, { zip64: true }))],
    ["as a zip that is not compressed", async () => take(await zipOf(EXPORT, { level: 0 }))],
    ["as a zip in a zip", async () => take(await zipOf({ "inner.zip": await zipOf(EXPORT) }))],
    ["as a tar", async () => take(await tarOf(EXPORT), "export.tar")],
    ["as a tgz", async () => take(await tgzOf(EXPORT), "export.tgz")],
    ["as a zip in a tgz", async () => take(await tgzOf({ "./inner.zip": await zipOf(EXPORT) }), "export.tgz")],
    ["as a folder", () => folder(EXPORT)],
    [
      "among what macOS, git and npm leave",
      async () => {
        const stray = conversations("stray");
        const clutter = ["__MACOSX/._a.json", "._b.json", ".DS_Store", ".git/c.json", "app\\node_modules\\d.json"];
        return take(await zipOf({ ...EXPORT, ...Object.fromEntries(clutter.map((path) => [path, stray])) }));
      },
    ],
  ])("%s", async (_, bring) => {
    expect(await bring()).toMatchObject({
      added: 2,
      formats: [{ format: chatgptExport.name, files: 2, added: 2 }],
      skipped: [{ kind: "side", count: 4 }],
    });
    expect(await stored()).toEqual(["About kyoto", "About nara"]);
    expect(await everythingStored()).not.toContain("ana@example.com");
  });
});

test("a gzip of events is read", async () => {
  expect(await take(gzipSync(linesOf([eventAt(0), eventAt(1)])), "events.jsonl.gz")).toMatchObject({ added: 2 });
});

test.each([
  ["zip", zipOf],
  ["tgz", tgzOf],
])("long files in a %s are read whole, with progress that only rises, to 1", async (_, pack) => {
  const shares = [];
  const file = fileOf(await pack({ b: long("b"), a: long("a"), c: long("c") }), "all");
  expect(await importFile(file, { onProgress: (share) => shares.push(share) })).toMatchObject({ added: 3, refused: 0 });
  expect(shares).toEqual([...new Set(shares)].sort((a, b) => a - b));
  expect(shares.length).toBeGreaterThan(6);
  expect(shares.at(-1)).toBe(1);
});

test("a name that Japanese Windows wrote is read", async () => {
  const encodeText = () => new Uint8Array([0x8e, 0x91, 0x97, 0xbf]);
  const zip = await zipOf({ name: "%PDF-1.7" }, { encodeText, useUnicodeFileNames: false });
  await expect(take(zip)).rejects.toThrow("export.zip/資料 is a PDF");
});

test("a format finds the nearest file beside its own", async () => {
  const seen = [];
  vi.spyOn(chatgptExport, "read").mockImplementation(async function* ({ beside }) {
    seen.push(await (await beside((path) => path.endsWith("names.json")))?.text(), await beside(() => false));
    yield* [];
  });
  const files = { "a/names.json": "of a", "b/chats": conversations("b"), "b/names.json": "of b" };
  await importFiles([{ path: "x", file: fileOf(await zipOf(files)) }]);
  await importFiles([{ path: "x", file: fileOf(await tgzOf(files)) }]);
  await folder(files);
  expect(seen).toEqual(Array(3).fill(["of b", undefined]).flat());
});

describe("text files", () => {
  async function notesIn(bring) {
    const paths = [];
    vi.spyOn(note, "recognises").mockReturnValue(true);
    vi.spyOn(note, "read").mockImplementation(async function* ({ path }) {
      paths.push(path);
      yield* [];
    });
    await bring();
    return paths;
  }
  const chats = conversations("kyoto");
  test.each([
    ["a vault", { "a.md": PROSE, "b/c.txt": PROSE, ".trash/d.md": PROSE, LICENSE: PROSE }, ["a.md", "b/c.txt"]],
    ["an export", { "a.txt": PROSE, "conversations.json": chats, "z/b.md": PROSE }, []],
    ["a vault with an export in it", { "a.md": PROSE, "x/a.md": PROSE, "x/chats.json": chats }, ["a.md"]],
    ["Takeout", { "Takeout/Drive/a.txt": PROSE }, []],
    ["an agent's folder", { ".claude/CLAUDE.md": PROSE, ".claude/projects/p/memory/a.md": PROSE }, []],
    ["its projects", { "-home-a/memory/a.md": PROSE, "-home-b/session": chats }, []],
    ["a copy of one", { "CLAUDE.md": PROSE, "plans/a.md": PROSE, "projects/p/session": chats }, []],
  ])("in %s are notes only if they are the user's", async (_, files, notes) => {
    const paths = notes.map((path) => `top/${path}`);
    expect(await notesIn(() => folder(files))).toEqual(paths);
    const file = fileOf(await zipOf(files));
    expect(await notesIn(() => importFiles([{ path: "top", file }]))).toEqual(paths);
  });

  test("in the other zips of an export are not notes", async () => {
    const zip = await zipOf({ "a.zip": await zipOf({ "a.txt": PROSE }), "b.zip": await zipOf({ chats }) });
    expect(await notesIn(() => take(zip))).toEqual([]);
  });

  test("brought by hand along with an export are notes, whatever their names", async () => {
    const brought = [
      { path: "beds", file: fileOf(PROSE) },
      { path: "conversations.json", file: fileOf(chats) },
    ];
    expect(await notesIn(() => importFiles(brought))).toEqual(["beds"]);
  });
});

describe("a bad file is named, and the rest goes in", () => {
  const bomb = () => gzipSync(Buffer.alloc(3_000_000, "\n"));
  /** Declares the first file to be of another size, in both of the places that a zip has for it. */
  async function lying(content, size) {
    const zip = await zipOf({ a: content }, { dataDescriptor: false });
    zip.writeUInt32LE(size, 22);
    zip.writeUInt32LE(size, zip.lastIndexOf("PK\x01\x02") + 24);
    return zip;
  }
  const nested = async (depth) => (depth ? zipOf({ a: await nested(depth - 1) }) : conversations("deep"));
  test.each([
    ["a zip with a password", "encrypted", () => zipOf({ a: conversations("x") }, { password: "x", zipCrypto: true })],
    ["half a zip", "damaged", async () => (await zipOf(EXPORT)).subarray(0, 500)],
    ["half a tgz", "damaged", async () => (await tgzOf(EXPORT)).subarray(0, 200)],
    ["half a tar", "damaged", async () => (await tarOf(EXPORT)).subarray(0, 600)],
    [
      "a zip with a changed byte",
      "damaged",
      async () => {
        const zip = await zipOf({ a: long("x") }, { level: 0 });
        return zip.fill("a", zip.indexOf("About"), zip.indexOf("About") + 1);
      },
    ],
    ["a zip that understates a size", "damaged", () => lying(long("x"), 1000)],
    ["a zip that declares a huge size", "ratio", () => lying(conversations("x"), 4e9)],
    ["a gzip bomb", "ratio", bomb],
    ["four zips in each other", "tooDeep", () => nested(4)],
    ["a zip of too many files", "tooMany", () => zipOf({ ...EXPORT, more: "" })],
    ["a tgz of too many files", "tooMany", () => tgzOf({ ...EXPORT, more: "" })],
    ["a zip of nothing", "empty", () => zipOf({})],
  ])("%s", async (_, kind, make) => {
    Object.assign(LIMITS, { bytesAtAnyRatio: 1_000_000, files: 6 });
    const report = await folder({ "a/bad": await make(), "b/good": conversations("good") });
    expect(skipsOf(report)).toEqual({ [kind]: [expect.stringMatching(/^top\/a\/bad/)] });
    expect(await stored()).toEqual(["About good"]);
  });

  test("three zips in each other are not too many", async () => {
    expect(await take(await nested(3))).toMatchObject({ added: 1 });
  });

  test("many small bombs, which add up", async () => {
    LIMITS.bytesAtAnyRatio = 4_000_000;
    const report = await take(await zipOf({ a: conversations("good"), b: bomb(), c: bomb(), d: bomb() }));
    expect(skipsOf(report).ratio).toEqual(["export.zip/c", "export.zip/d"]);
  });

  test("a file that is gone", async () => {
    const report = await importFiles([{ path: "a" }, { path: "b", file: fileOf(conversations("good")) }]);
    expect(report).toMatchObject({ added: 1, skipped: [{ kind: "unreadable", paths: ["a"] }] });
  });

  test("a file on which its format fails", async () => {
    vi.spyOn(chatgptExport, "read").mockImplementationOnce(() => {
      throw new RangeError("Invalid time value");
    });
    expect(await folder({ a: conversations("a"), b: conversations("b") })).toMatchObject({
      added: 1,
      refusals: [{ file: "top/a", cause: "reading failed (Invalid time value)" }],
    });
  });
});

test.each([
  ["paper", "%PDF-1.7", /is a PDF/],
  ["photo", Buffer.from("\x89PNG\r\n", "latin1"), /is an image/],
  ["plan.docx", zipOf({ "[Content_Types].xml": "<Types/>" }), /office document.*Markdown/],
  ["state.vscdb", "SQLite format 3\0", /SQLite.*\.cursor\/projects/],
  ["rollout.jsonl.zst", Buffer.from("28b52ffd", "hex"), /zstd -d/],
  ["export.7z", Buffer.from("377abcaf271c", "hex"), /Unpack it/],
  ["program", Buffer.from("7f454c46020101000000", "hex"), /is not text/],
  ["manifest.json", '{"files": [{"url": "https://claude.ai/x", "name": "conversations-000.zip"}]}', /download links/],
  ["chat.html", EXPORT["chat.html"], /ChatGPT export.*conversations\.json/],
  ["user.json", EXPORT["user.json"], /account details/],
  ["auth.json", conversations("never opened"), /was not opened/],
  ["takeout.zip", zipOf({ "Takeout/Keep/a.json": '{"a": 1}', "Takeout/b.jpg": "" }), /no Gemini chats.*My Activity/],
  ["news.html", "<!-- saved -->\n<!DOCTYPE html>\n<html></html>", /saved web page/],
  ["sales.csv", "id,at,sum\n1,2026-03-02,40\n2,2026-03-03,52\n", /table.*Copilot/],
  ["main.js", "import x from 'x';\nconst y = x();\nif (y) {\n  y.run();\n}\n", /source code/],
  ["package.json", '{\n  "name": "beds"\n}', /JSON of another kind/],
  ["printed.json", "{'title': 'Raised beds'}", /can't be read as JSON/],
  ["list.json", "[\n  { title: 'Raised beds' }\n]", /can't be read as JSON/],
  ["blank.jsonl", "{}\n{}\n", /JSON of another kind/],
  ["none.json", "[]", /is empty/],
  ["photos.zip", zipOf({ "a.jpg": "", "b.pdf": "%PDF-1.7" }), /^Nothing in photos.zip.*b\.pdf is a PDF/],
])("%s is rejected with what it seems to be", async (name, content, message) => {
  const error = await take(await content, name).catch((thrown) => thrown);
  expect(error.message).toContain(name);
  expect(error.message).toMatch(message);
  expect(await stored()).toEqual([]);
});
