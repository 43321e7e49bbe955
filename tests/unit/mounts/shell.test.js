import fc from "fast-check";
import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { EventIndex } from "@/lib/search/event-index";
import { LARGEST_READ } from "@/lib/shell/mounts/mount-error";
import { SCRIPTING } from "@/lib/shell/options";
import { Wesh } from "@/lib/shell/wesh";
import { importFile } from "@/lib/threads/import/import-file";
import { settle } from "@/lib/threads/pipeline";
import { emptyStore, eventAt, fileOf } from "../../support/log";
import { Disk, linkTo } from "./disk";

const SECRET = "kept-off-every-mount";
const tree = () => ({
  docs: { "a.txt": "alpha\n", deep: { "メモ 1.md": "保存先\n" } },
  work: { "b.txt": "beta\n", sub: { "c.txt": "gamma\n" } },
  "docs-private": { "key.txt": SECRET },
  "key.txt": SECRET,
});

let disk;
let shell;
function open(on = new Disk(tree()), { more = [], scope = SCRIPTING.scope } = {}) {
  disk = on;
  const mounts = [linkTo(disk.folder("docs"), "docs"), linkTo(disk.folder("work"), "work", true), ...more];
  shell = new Wesh(new EventIndex(), { ...SCRIPTING, scope, mounts });
}
async function out(script) {
  const { stdout, ...rest } = await shell.run(script);
  expect(rest).toEqual({ stderr: "", exitCode: 0 });
  return stdout;
}
async function failure(script) {
  const { stderr, exitCode } = await shell.run(script);
  expect(exitCode).not.toBe(0);
  return stderr;
}
const work = async () => (await disk.contents()).work;

beforeAll(async () => {
  await emptyStore();
  await importFile(fileOf([eventAt(0, { text: "Let's use larch for the beds." })]));
  await settle();
});
beforeEach(() => open());

describe("reading", () => {
  test.each([
    ["ls / | grep mnt; ls /mnt", "mnt\ndocs\nwork\n"],
    ["cd /mnt/docs/deep && cat ../a.txt *.md", "alpha\n保存先\n"],
    ["grep -rl 保存先 /mnt", "/mnt/docs/deep/メモ 1.md\n"],
    ["find /mnt/work -type f | sort", "/mnt/work/b.txt\n/mnt/work/sub/c.txt\n"],
    ["stat -c %s /mnt/docs/a.txt", "6\n"],
    ["ln -s /mnt/docs /tmp/d; cat /tmp/d/a.txt; rm -r /tmp/d; ls /mnt/docs", "alpha\na.txt\ndeep\n"],
    ["readlink chat-groups; ls current-thread/chats/$(ls chats)/content-md", "threads\n0001-user-e0.md\n"],
  ])("%s", async (script, expected) => expect(await out(script)).toBe(expected));

  test("a model's shell has no local folder, even when it is handed one", async () => {
    open(undefined, { scope: { level: "everything", reader: "model" } });
    expect(await failure("cat /mnt/docs/a.txt")).toMatch(/No such file/);
    expect(disk.reached).toEqual([]);
  });
});

describe("a writable mount", () => {
  test("takes redirection, mkdir, cp, mv, sed -i, touch and rm", async () => {
    await out(`cd /mnt/work; echo one > n.txt; echo two >> n.txt; mkdir -p x/y; cp n.txt x/y; mv sub x/moved
      sed -i s/beta/delta/ b.txt; touch empty b.txt; cp -r x z; rm -r z/y n.txt`);
    expect(await work()).toEqual({
      "b.txt": "delta\n",
      empty: "",
      x: { y: { "n.txt": "one\ntwo\n" }, moved: { "c.txt": "gamma\n" } },
      z: { moved: { "c.txt": "gamma\n" } },
    });
  });

  test("exchanges files with /sys, /tmp and another mount", async () => {
    await out(`cp -r chats/*/content-md /mnt/work/chat; cp -r /mnt/docs /tmp/docs; mv /tmp/docs /mnt/work/back
      mv /mnt/work/sub /tmp/sub; cp /mnt/docs/a.txt /mnt/work`);
    const { docs } = await disk.contents();
    const chat = { "0001-user-e0.md": "Let's use larch for the beds.\n" };
    expect(await work()).toEqual({ "a.txt": "alpha\n", "b.txt": "beta\n", back: docs, chat });
    expect(await out("find /tmp -type f")).toBe("/tmp/sub/c.txt\n");
  });

  test("keeps every byte of any file through cat, cp and mv", () =>
    fc.assert(
      fc.asyncProperty(fc.uint8Array({ maxLength: 300, size: "max" }), async (bytes) => {
        open(new Disk({ docs: { bin: bytes }, work: {} }));
        await out(`cd /mnt/work; cat ../docs/bin > a; cp ../docs/bin /tmp/b; mv /tmp/b b; cp b c; mv c d
          base64 d | base64 -d > e; cat e >> f`);
        const same = Buffer.from(bytes).toString("latin1");
        expect(await work()).toEqual({ a: same, b: same, d: same, e: same, f: same });
      }),
      { numRuns: 30 },
    ));

  test.each([
    ["rm -r /mnt/work", /Unmount/],
    ["mv /mnt/work /tmp/w", /Unmount/],
    ["mv /mnt/work/b.txt /mnt/twin/b.txt", /invalid/i],
    ["mv /mnt/work/sub /mnt/twin/sub/inner", /invalid/i],
    ["mv /mnt/work/b.txt /mnt/work/B.TXT", /invalid/i],
    ["mv /mnt/work/b.txt /sys/fs/baton/b.txt", /read-only/i],
    ["mv /sys/fs/baton/version /mnt/work", /read-only/i],
    ["ln -s /tmp /mnt/work/link", /not permitted/],
    ["echo x > /mnt/work/sub", /directory/i],
    ["echo x > /mnt/work/no/such", /no such file/i],
  ])("refuses %s, and loses nothing", async (script, cause) => {
    const caseless = new Disk(tree(), { ignoresCase: true });
    open(caseless, { more: [linkTo(caseless.folder("work"), "twin", true)] });
    const before = await disk.contents();
    expect(await failure(script)).toMatch(cause);
    expect(await disk.contents()).toEqual(before);
  });

  test.each([
    ["keeps a byte order mark", "\xef\xbb\xbf", "two"],
    ["keeps UTF-8, even a replacement character", "\xe4\xbf\x9d\xef\xbf\xbd", "two"],
    ["leaves alone a file in Shift JIS", "\x95\xdb\x91\xb6", "one"],
  ])("sed -i %s", async (_, start, word) => {
    disk.put(["work", "old.csv"], new Blob([Buffer.from(`${start},one\r\n`, "latin1")]));
    const { exitCode } = await shell.run("sed -i s/one/two/ /mnt/work/old.csv");
    expect([(await work())["old.csv"], exitCode === 0]).toEqual([`${start},${word}\r\n`, word === "two"]);
  });

  test("mv leaves in place what the browser doesn't show", async () => {
    disk.put(["work", "sub", "shortcut.lnk"], new Blob(["unseen"]));
    disk.hidden.add("shortcut.lnk");
    expect(await failure("mv /mnt/work/sub /mnt/work/new")).toMatch(/not empty/);
    expect(await work()).toMatchObject({ sub: { "shortcut.lnk": "unseen" }, new: { "c.txt": "gamma\n" } });
  });

  test("copies a file that is too large to be read, without reading it", async () => {
    const huge = new Blob([new Uint8Array(LARGEST_READ + 1)]);
    disk.put(["docs", "huge"], Object.assign(huge, { arrayBuffer: () => expect.unreachable() }));
    expect(await out("cp /mnt/docs/huge /mnt/work; stat -c %s /mnt/work/huge")).toBe(`${LARGEST_READ + 1}\n`);
    expect(await failure("cp /mnt/docs/huge /tmp")).toMatch(/too large.*32 MiB/);
  });
});

test.each([
  ["cat /mnt/docs/a.txt", () => Object.assign(disk, { permission: "prompt" }), /press Allow again/],
  ["jq . /mnt/docs/a.txt", () => disk.root.delete("docs"), /moved, deleted or unmounted/],
  ["cat /mnt/docs/huge", () => disk.put(["docs", "huge"], new Blob([new Uint8Array(LARGEST_READ + 1)])), /too large/],
  ["rm -f /mnt/docs/a.txt", () => undefined, /read-only/i],
])("%s gives the true cause, once", async (script, spoil, cause) => {
  spoil();
  expect((await shell.run(script)).stderr.split(cause)).toHaveLength(2);
  expect(await out("true")).toBe("");
});

test("no script reaches beside the mounts, or changes the read-only one", async () => {
  const names = ["..", "..", ".", "", "*", "mnt", "docs", "work", "sub", "a.txt", "key.txt", "docs-private", "l"];
  const path = fc
    .tuple(
      fc.constantFrom("/mnt/docs", "/mnt/work", "/mnt/work/sub", "/mnt", "/tmp", "/tmp/l", ".", "~/current-thread"),
      fc.array(fc.constantFrom(...names, "'..\\key.txt'", "'..\\docs\\a.txt'", "%2e%2e"), { maxLength: 4 }),
    )
    .map(([start, rest]) => [start, ...rest].join("/"));
  const forms = fc.constantFrom(
    ...["cat A", "ls -a A", "cd A", "ln -sf A /tmp/l", "ln -s A B", "ln A B", "cp A B", "mv A B", "echo x > A"],
    ...["echo x >> A", "rm -rf A", "mkdir -p A", "touch A", "sed -i s/a/b/ A", "echo x | tee A", "grep -r . /mnt"],
  );
  const command = fc.tuple(forms, path, path).map(([form, a, b]) => form.replace("A", a).replace("B", b));
  let inside = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(command, { minLength: 1, maxLength: 6 }), async (commands) => {
      open();
      const { work: _, ...before } = await disk.contents();
      for (const script of commands) expect((await shell.run(script)).stdout).not.toContain(SECRET);
      expect(disk.reached.filter((reached) => !/^(?:docs|work)(?:\/|$)/.test(reached))).toEqual([]);
      expect({ ...(await disk.contents()), work: undefined }).toEqual(before);
      inside += Math.sign(disk.reached.length);
    }),
    { numRuns: 300 },
  );
  expect(inside).toBeGreaterThan(150);
});
