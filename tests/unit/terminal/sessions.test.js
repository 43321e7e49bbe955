import { beforeEach, expect, test, vi } from "vitest";
import { isPending, stampOf } from "@/lib/browser/terminal/entry";
import { Scrollback } from "@/lib/browser/terminal/scrollback";
import { Sessions } from "@/lib/browser/terminal/sessions";
import { EventIndex } from "@/lib/search/event-index";
import { Wesh } from "@/lib/shell/wesh";
import { findContainer } from "@/lib/store/log";
import { closeTab, MOST_TABS, openFirstTab, openTab, readTerminals } from "@/lib/store/terminal-tabs";
import { importFile } from "@/lib/threads/import/import-file";
import { settle } from "@/lib/threads/pipeline";
import { forgetContainer } from "../../support/forget";
import { emptyStore, eventAt, everythingStored, fileOf } from "../../support/log";
import { Disk, linkTo } from "../mounts/disk";

const ALL = { level: "everything" };
let [mounts, sessions, shells] = [];

/** The real shell without a worker. The script `hang` ends only when it is interrupted. */
function openShell(options) {
  const wesh = new Wesh(new EventIndex(), options);
  const shell = {
    get cwd() {
      return wesh.cwd;
    },
    async run(script) {
      if (script === "crash") throw new Error("out of memory");
      if (script !== "hang") return wesh.run(script);
      return new Promise((resolve) => {
        shell.interrupt = () => resolve({ stdout: "", stderr: "^C\n", exitCode: 130 });
      });
    },
    close: vi.fn(),
  };
  shells.push(shell);
  return shell;
}

const startHost = () => new Sessions(openShell, async () => mounts);

async function settled(tab) {
  let entries = await sessions.changed(tab);
  while (entries.some(isPending)) {
    await sessions.changed(tab, entries.map(stampOf));
    entries = await sessions.changed(tab);
  }
  return entries;
}

async function run(tab, script) {
  await sessions.run(tab, script);
  return (await settled(tab)).at(-1).result;
}

beforeEach(async () => {
  await emptyStore();
  await importFile(fileOf([eventAt(0, { title: "Quince", text: "The medlar stays." })]));
  await settle();
  [mounts, shells, sessions] = [[], [], startHost()];
});

test("each tab has its own scope, variables and /tmp", async () => {
  const [wide, narrow] = [await openTab(ALL, []), await openTab({ level: "none" }, [])];
  await run(wide, "x=1; echo kept > /tmp/a");
  const script = "echo $x; cat /tmp/a; grep -c medlar events.jsonl";
  expect((await run(wide, script)).stdout).toBe("1\nkept\n1\n");
  expect((await run(narrow, script)).stdout).toBe("\n0\n");
});

test("commands typed ahead run in order, and Ctrl-C drops them", async () => {
  const tab = await openTab(ALL, []);
  await Promise.all(["cd /tmp", "pwd"].map((script) => sessions.run(tab, script)));
  expect((await settled(tab)).at(-1)).toMatchObject({ cwd: "/tmp", result: { stdout: "/tmp\n" } });
  await Promise.all(["clear", "hang", "echo late"].map((script) => sessions.run(tab, script)));
  await sessions.interrupt(tab);
  expect(await settled(tab)).toMatchObject([{ script: "hang", result: { exitCode: 130 } }]);
});

test("a worker's crash is the command's error, and the tab goes on", async () => {
  const tab = await openTab(ALL, []);
  expect(await run(tab, "crash")).toMatchObject({ stderr: "wesh: out of memory\n", exitCode: 1 });
  expect((await run(tab, "echo on")).stdout).toBe("on\n");
});

test("a new host has the folder and the history, but output and secrets were never stored", async () => {
  const tab = await openTab(ALL, []);
  const key = `ghp_${"aB3dE6gH9".repeat(4)}`;
  for (const script of ["pwd", "cd /tmp", " echo unlisted", `echo ${key}`, "echo $((6 * 7))x", "pwd"])
    await run(tab, script);
  expect((await readTerminals()).tabs[0].history).toEqual(["cd /tmp", "echo $((6 * 7))x", "pwd"]);
  expect(await everythingStored()).not.toMatch(/42x|unlisted|ghp_/);
  sessions = startHost();
  expect(await sessions.changed(tab)).toEqual([]);
  expect((await run(tab, "pwd")).stdout).toBe("/tmp\n");
});

test("Forget takes the output, variables, /tmp, history and folder with it, and stops what is running", async () => {
  const tab = await openTab(ALL, []);
  await run(tab, "x=$(grep medlar events.jsonl); echo $x | tee /tmp/a; cd hierarchy/quince*");
  await sessions.run(tab, "hang");
  const watching = sessions.watch();
  await forgetContainer((await findContainer("claude", "chat")).key);
  await expect.poll(() => shells[0].close.mock.calls).toHaveLength(1);
  watching.unsubscribe();
  expect(await sessions.changed(tab)).toMatchObject([{ reason: "forgotten" }]);
  expect(await everythingStored()).not.toMatch(/medlar|quince/i);
  expect((await run(tab, "echo $x; ls /tmp; pwd")).stdout).toBe("\n/sys/fs/baton\n");
});

test("a tab loses a mount or its writing when the user takes them away, and never gains either", async () => {
  const disk = new Disk({ a: {}, b: {}, c: {} });
  const mount = (name, isWritable) => linkTo(disk.folder(name), name, isWritable);
  mounts = [mount("a", true), mount("b", false)];
  const tab = await openTab(ALL, mounts);
  const writes = async (name) => (await run(tab, `echo x > /mnt/${name}/file`)).exitCode === 0;
  await run(tab, "x=kept");
  expect([await writes("a"), await writes("b")]).toEqual([true, false]);

  mounts = [mount("a", true), mount("b", true), mount("c", true)];
  expect([await writes("b"), await writes("c"), (await run(tab, "echo $x")).stdout]).toEqual([false, false, "kept\n"]);

  await sessions.run(tab, "hang");
  mounts = [mount("a", false), mount("b", true)];
  expect((await settled(tab)).slice(-2)).toMatchObject([{ result: { exitCode: 130 } }, { reason: "mounts" }]);
  expect(await writes("a")).toBe(false);

  mounts = [mount("b", true)];
  expect((await run(tab, "cat /mnt/a/file")).exitCode).toBe(1);
});

test("closing a tab ends its shell, and frees its number but not its id", async () => {
  await Promise.all([openFirstTab([]), openFirstTab([])]);
  await run(1, "true");
  await closeTab(1);
  await expect(sessions.run(1, "true")).rejects.toThrow("closed");
  expect(shells[0].close).toHaveBeenCalled();
  for (let count = 0; count < MOST_TABS; count++) await openTab(ALL, []);
  expect((await readTerminals()).tabs[0]).toMatchObject({ id: 2, number: 1, history: [] });
  await expect(openTab(ALL, [])).rejects.toThrow("At most 12");
});

test("closing a tab that shows nothing ends the panel's wait for its output", async () => {
  const [tab, other] = [await openTab(ALL, []), await openTab(ALL, [])];
  const waiting = sessions.changed(tab, []);
  await sessions.changed(other);
  await closeTab(tab);
  await sessions.changed(other);
  expect(await Promise.race([waiting, new Promise((resolve) => setTimeout(resolve, 100, "still waiting"))])).toEqual(
    [],
  );
});

test("scrollback drops its oldest output, and sends a panel only what it lacks", async () => {
  const entry = (id, size) => ({ id, stage: "finished", script: "", result: { stdout: "x".repeat(size), stderr: "" } });
  const scrollback = new Scrollback();
  scrollback.set(Array.from({ length: 150 }, (_, id) => entry(id, 1)));
  expect(scrollback.entries[0].id).toBe(50);
  const changed = scrollback.changed(scrollback.entries.map(stampOf));
  scrollback.set([...scrollback.entries, entry("large", 999_999)]);
  expect(await changed).toMatchObject(["149 finished", { id: "large" }]);
});
