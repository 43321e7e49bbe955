import { beforeAll, beforeEach, expect, test, vi } from "vitest";
import { ShellSession } from "@/lib/browser/shell-session";
import { EventIndex } from "@/lib/search/event-index";
import { SCRIPTING } from "@/lib/shell/options";
import { Wesh } from "@/lib/shell/wesh";
import { storeHistory } from "./history";

const workers = vi.hoisted(() => []);

/** A real shell in this thread. The script `hang` stands for one that blocks its worker. */
vi.mock("@/lib/workers/spawn", () => ({
  spawn() {
    let wesh;
    const worker = { terminate: vi.fn(), hangs: false };
    const remote = {
      async open(options, _startHost, _services, saved) {
        wesh = new Wesh(new EventIndex(), options);
        if (saved) await wesh.restore(saved);
      },
      run(script) {
        worker.hangs = script === "hang";
        return worker.hangs ? new Promise(() => undefined) : wesh.run(script);
      },
      save: () => wesh.save(),
      interrupt: () => wesh.interrupt(),
    };
    workers.push(worker);
    return { worker, remote, failure: new Promise((_, reject) => Object.assign(worker, { crash: reject })) };
  },
}));
vi.mock("@/lib/browser/ask-services", () => ({ askServices: () => ({}) }));

beforeAll(storeHistory);
beforeEach(() => workers.splice(0) && undefined);

const session = () => new ShellSession(SCRIPTING, async () => undefined);

test.each([
  ["Ctrl-C", (shell) => shell.interrupt(), 130, "^C"],
  ["a crash", () => workers[0].crash(new Error("out of memory")), 1, "out of memory"],
])("after %s ends a blocked worker, the next goes on with the session", async (_, end, exitCode, cause) => {
  const shell = session();
  await shell.run("cd chats; x=kept; f() { cat /tmp/note; }; echo note > /tmp/note");
  await shell.run("true");
  const blocked = shell.run("hang");
  await vi.waitUntil(() => workers[0].hangs);
  end(shell);
  expect(await blocked).toEqual({
    stdout: "",
    stderr: expect.stringContaining(`${cause}\nwesh: the shell was restarted`),
    exitCode,
  });
  expect(workers[0].terminate).toHaveBeenCalled();
  expect((await shell.run("pwd; echo $x; f")).stdout).toBe("/sys/fs/baton/chats\nkept\nnote\n");
});

test("scripts given at once each get their own result, and a fresh one sees nothing of another", async () => {
  const shell = session();
  const scripts = ["x=1; sleep 0.1; echo a$x", "echo b$x; exit 3", "echo c >&2"];
  expect(await Promise.all(scripts.map((script) => shell.run(script, { isFresh: true })))).toEqual([
    { stdout: "a1\n", stderr: "", exitCode: 0 },
    { stdout: "b\n", stderr: "", exitCode: 3 },
    { stdout: "", stderr: "c\n", exitCode: 0 },
  ]);
});

test("Ctrl-C straight after a script is given stops it, and not the next", async () => {
  const shell = session();
  const results = [shell.run("sleep 600"), shell.run("echo next")];
  shell.interrupt();
  expect((await Promise.all(results)).map(({ exitCode }) => exitCode)).toEqual([130, 0]);
});

test("closing ends the script that runs and those that wait, and starts no other worker", async () => {
  const shell = session();
  const results = [shell.run("hang"), shell.run("echo next")];
  shell.close();
  expect((await Promise.all(results)).map(({ exitCode }) => exitCode)).toEqual([130, 130]);
  expect(workers).toHaveLength(1);
});
