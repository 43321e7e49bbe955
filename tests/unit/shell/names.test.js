import fc from "fast-check";
import { beforeEach, expect, test } from "vitest";
import { EventIndex } from "@/lib/search/event-index";
import { Wesh } from "@/lib/shell/wesh";
import { importFile } from "@/lib/threads/import/import-file";
import { settle } from "@/lib/threads/pipeline";
import { safeName, slug } from "@/lib/vfs/names";
import { Sysfs } from "@/lib/vfs/sysfs";
import { emptyStore, eventAt, fileOf, parseLines } from "../../support/log";

beforeEach(emptyStore);

const AWKWARD = ["..", ".", "../../version", "a/b", "a_b", "a\\b", "-rf", "*", "$(id)", "a b\nc", "\0", "__proto__"];
const LONG = ["長".repeat(300), "𠮷".repeat(300)];
const SEGMENT = /^(?![.-])[^\s/\\*?[\]$`'"<>|&;()\p{C}]+$/u;

test("any text makes one path segment that needs no quoting, and two texts never make the same", () => {
  const text = fc.oneof(fc.constantFrom(...AWKWARD, ...LONG, ""), fc.string({ unit: "binary" }), fc.string());
  fc.assert(
    fc.property(text, text, (one, other) => {
      expect(safeName(one)).toMatch(SEGMENT);
      expect(slug(one)).toMatch(SEGMENT);
      expect(safeName(one) === safeName(other)).toBe(one === other);
    }),
    { numRuns: 1000 },
  );
});

test("awkward ids, sources and titles stay inside their own names, and every event can be read", async () => {
  const events = [...AWKWARD, ...LONG].flatMap((name, index) =>
    ["message", name].map((kind) =>
      eventAt(index, { id: name, source: name, container: kind + name, title: name, kind, text: `Marmalade ${index}` }),
    ),
  );
  await importFile(fileOf(events));
  await settle();

  const sysfs = new Sysfs();
  const folders = ["/sys/fs/baton"];
  for (const folder of folders)
    for (const [name, node] of await sysfs.list(folder)) {
      expect(name).toMatch(SEGMENT);
      if (node.type === "folder") folders.push(`${folder}/${name}`);
      else if (node.type === "file") await node.read();
      else expect((await sysfs.resolve(`${folder}/${name}`)).path).toMatch(/^\/sys\/fs\/baton\/./);
    }

  const wesh = new Wesh(new EventIndex());
  const hits = parseLines((await wesh.run("search --json --limit 100 marmalade")).stdout);
  expect(hits.map((hit) => hit.id).sort()).toEqual(events.map((event) => event.id).sort());
  for (const { path, text } of hits) expect((await wesh.run(`cat ${path}`)).stdout).toContain(text);
});

test("an empty store has its tree, and an open shell sees what is stored later", async () => {
  const wesh = new Wesh(new EventIndex());
  expect(await wesh.run("cat events.jsonl; ls threads")).toEqual({ stdout: "", stderr: "", exitCode: 0 });
  expect((await wesh.run("packet")).exitCode).toBe(1);
  expect((await wesh.run("search marmalade")).exitCode).toBe(1);
  await importFile(fileOf([eventAt(0, { text: "Marmalade" })]));
  expect((await wesh.run("search marmalade")).exitCode).toBe(0);
});
