import fc from "fast-check";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { EventIndex } from "@/lib/search/event-index";
import { TOOL_NAMES } from "@/lib/shell/commands/registry";
import { ShellFileSystem } from "@/lib/shell/file-system";
import { LIMITS, SCRIPTING } from "@/lib/shell/options";
import { cut } from "@/lib/shell/output/cut";
import { Wesh } from "@/lib/shell/wesh";
import { file, folder } from "@/lib/vfs/node";
import { Sysfs } from "@/lib/vfs/sysfs";
import { storeHistory } from "./history";

beforeAll(storeHistory);

const shell = (limits) => new Wesh(new EventIndex(), { ...SCRIPTING, limits: { ...LIMITS.script, ...limits } });

describe("output", () => {
  test("is whole when it fits; otherwise it is cut between characters, within the limit, and says so", () => {
    const text = fc.string({ unit: "grapheme", maxLength: 150, size: "max" });
    fc.assert(
      fc.property(text, text, fc.integer({ min: 100, max: 900 }), (stdout, stderr, limit) => {
        const result = cut({ stdout, stderr, exitCode: 0 }, limit, "");
        if (Buffer.byteLength(stdout + stderr) <= limit)
          return void expect(result).toEqual({ stdout, stderr, exitCode: 0 });
        expect(Buffer.byteLength(result.stdout + result.stderr)).toBeLessThanOrEqual(limit);
        expect([stdout.startsWith(result.stdout), (result.stdout + result.stderr).isWellFormed()]).toEqual([
          true,
          true,
        ]);
        expect(result.stderr).toMatch(/^wesh: output cut at .*\n$/m);
      }),
    );
  });

  test("is limited as it leaves the shell, and not inside a pipeline", async () => {
    const wesh = shell({ outputBytes: LIMITS.model.outputBytes });
    expect(await wesh.run('x=$(seq 50000); echo "$x" | tail -n 1')).toEqual({
      stdout: "50000\n",
      stderr: "",
      exitCode: 0,
    });
    expect(await wesh.run("seq 50000")).toEqual({
      stdout: expect.stringMatching(/^1\n2\n[\d\n]{32000,32768}$/),
      stderr: expect.stringContaining("output cut at 32 KiB"),
      exitCode: 0,
    });
  });
});

test.each(["sleep 600", "while :; do :; done", "while true; do sleep 600; done; echo after"])(
  "%s stops at the time limit, and keeps what was printed",
  async (script) => {
    expect(await shell({ milliseconds: 1500 }).run(`echo before; ${script}`)).toEqual({
      stdout: "before\n",
      stderr: "wesh: stopped at the time limit of 1.5 s\n",
      exitCode: 124,
    });
  },
);

describe("Ctrl-C", () => {
  /** Interrupts a script once it has written /tmp/started. */
  async function interrupted(wesh, script) {
    const writes = vi.spyOn(ShellFileSystem.prototype, "writeFile");
    const result = wesh.run(script);
    await vi.waitUntil(() => writes.mock.calls.some(([path]) => path === "/tmp/started"), { timeout: 30_000 });
    writes.mockRestore();
    wesh.interrupt();
    return result;
  }

  test.each([
    "touch /tmp/started; sleep 600 && echo after",
    "while cat version > /tmp/started; do :; done",
    "touch /tmp/started; yes | head -n 99 | xargs -I{} sleep 600",
  ])("stops %s, and keeps its output, the variables and /tmp", async (script) => {
    const wesh = shell();
    await wesh.run("x=kept");
    expect(await interrupted(wesh, `echo before; ${script}; echo after`)).toEqual({
      stdout: "before\n",
      stderr: "^C\n",
      exitCode: 130,
    });
    expect((await wesh.run("echo $? $x; ls /tmp")).stdout).toBe("130 kept\nstarted\n");
  });
});

test.each([
  "x=0123456789; while :; do x=$x$x$x$x; done",
  "echo {1..1000}{1..1000}{1..1000}",
  "seq 1 10000000000 | tail -n 1",
  "f() { f; }; f",
  "printf '%999999999s' x",
  "awk 'BEGIN { s = \"x\"; while (1) s = s s }'",
  "awk 'BEGIN { s = sprintf(\"%9999s\", 1); while (1) print s }'",
  "jq -n '\"x\" * 1e9'",
  "echo x | sed 'h; :a; G; h; ba'",
  "printf '%9999999s' x > /tmp/0; for i in {1..9}; do cp /tmp/0 /tmp/$i; echo >> /tmp/$i; done",
])("%s is refused for its size, and the session goes on", async (script) => {
  const wesh = shell();
  const { stderr, exitCode } = await wesh.run(script);
  expect(stderr).toMatch(/limit|depth|No space left|too long/);
  expect([exitCode === 0, exitCode === 124, stderr.includes("executionLimits")]).toEqual([false, false, false]);
  expect((await wesh.run("jq . version")).stdout).toBe("1\n");
});

test("no command reaches for the network", async () => {
  const fetch = vi.spyOn(globalThis, "fetch").mockRejectedValue(new Error("No network in tests."));
  for (const name of ["curl", "wget", "nc", "ssh", "python3", "node"])
    expect((await shell().run(`${name} --version`)).exitCode, name).toBe(127);
  for (const name of TOOL_NAMES.filter((one) => one !== "yes")) await shell().run(`${name} https://wesh.invalid/`);
  expect(fetch).not.toHaveBeenCalled();
  fetch.mockRestore();
});

test("grep -r finds a word among 100,000 files in one folder", async () => {
  const files = Array.from({ length: 100_000 }, (_, at) => [
    `${at}.md`,
    file(() => (at === 99_999 ? "保存先\n" : "text\n")),
  ]);
  const [chats, resolve] = [folder(() => files), Sysfs.prototype.resolve];
  Sysfs.prototype.resolve = async (path) => ({ path, node: (await chats.entry(path.split("/").at(-1))) ?? chats });
  try {
    const { stdout } = await shell().run("grep -r -l 保存先 /sys/fs/baton/chats | sed -n '/\\.md$/p' | head -n 10");
    expect(stdout).toBe("/sys/fs/baton/chats/99999.md\n");
  } finally {
    Sysfs.prototype.resolve = resolve;
  }
});
