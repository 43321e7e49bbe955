import { beforeAll, describe, expect, test, vi } from "vitest";
import { EventIndex } from "@/lib/search/event-index";
import { Wesh } from "@/lib/shell/wesh";
import { Sysfs } from "@/lib/vfs/sysfs";
import { storeHistory } from "./history";

beforeAll(storeHistory);

const shell = () => new Wesh(new EventIndex());
const printed = (stdout) => ({ stdout, stderr: "", exitCode: 0 });

describe("a session keeps", () => {
  const KEPT = [
    ["its folder, and the one before", "cd current-chat; cd content-md", "cd -", "/sys/fs/baton/current-chat\n"],
    ["any text in a variable", "x=$'a \"$b\" `c`\\n保存'", 'echo "$x"', 'a "$b" `c`\n保存\n'],
    [
      "arrays",
      "a=(1 '$2 `3`' $'x\\ny'); declare -A m=(['k k']=v)",
      `echo "\${a[@]}" "\${m[k k]}"`,
      "1 $2 `3` x\ny v\n",
    ],
    ["what is exported, and only that", "export a=1; b=2", "bash -c 'echo $a$b'", "1\n"],
    ["functions", 'f() { for i in "$@"; do echo "<$i>" > /tmp/f; cat /tmp/f; done; }', "f a b", "<a>\n<b>\n"],
    ["the definition that was reached", "if true; then f() { echo a; }; else f() { echo b; }; fi", "f", "a\n"],
    ["functions from a sourced file", "echo 'g() { echo sourced; }' > /tmp/rc; . /tmp/rc", "g", "sourced\n"],
    ["aliases", "alias v='cat version'", "v", "1\n"],
    ["options", "set -o pipefail; shopt -s nullglob", "false | true; echo $? none*", "1\n"],
    ["the last exit code", "(exit 7)", "echo $?", "7\n"],
    ["/tmp", "mkdir /tmp/d; echo 保存 > /tmp/d/f; ln -s d/f /tmp/l", "cat /tmp/l", "保存\n"],
    [
      "nothing that was unset",
      "x=1; f() { :; }; unset x; unset -f f",
      'echo "[$x]"; type f &>/dev/null || echo no',
      "[]\nno\n",
    ],
    ["nothing from a subshell", "(x=1; cd chats)", 'echo "[$x]" $PWD', "[] /sys/fs/baton\n"],
  ];

  test.each(KEPT)("%s", async (_, first, second, stdout) => {
    const wesh = shell();
    expect((await wesh.run(first)).stderr).toBe("");
    const successor = shell();
    await successor.restore(structuredClone(await wesh.save()));
    expect(await wesh.run(second)).toEqual(printed(stdout));
    expect(await successor.run(second), "in another worker").toEqual(printed(stdout));
  });

  test.each(["echo 'open", "exit 3", "set -e; false", "echo $((1 / 0))", "set -x"])(
    "what it had, after %s",
    async (script) => {
      const wesh = shell();
      await wesh.run("x=kept");
      await wesh.run(script);
      const { stdout, stderr } = await wesh.run("echo $x");
      expect([stdout, stderr]).toEqual(["kept\n", expect.not.stringContaining("wesh:")]);
    },
  );
});

describe("the tree is read-only", () => {
  test.each([
    ...["echo 2 > version", "echo 2 >> new", "ls &> new", "{ echo 2; } > version", 'f=version; echo 2 > "$f"'],
    ...["sed -i s/1/2/ version", "rm version", "rm -rf chats", "touch new", "touch version", "mkdir new"],
    ...["cp version new", "mv version new", "ln -s version new", "chmod 600 version", "tee new < /dev/null"],
    ...["sort -o version version", "find version -delete", "awk '{ print > \"new\" }' version"],
  ])("%s says so, and the script goes on", async (script) => {
    expect(await shell().run(`echo before; ${script} || echo failed; cat version`)).toEqual({
      stdout: "before\nfailed\n1\n",
      stderr: expect.stringMatching(/^[^\n]*: Read-only file system\n$/),
      exitCode: 0,
    });
  });
});

test("listing without sizes reads no file", async () => {
  const [resolve, read] = [Sysfs.prototype.resolve, vi.fn(async () => "")];
  const spy = vi.spyOn(Sysfs.prototype, "resolve").mockImplementation(async function (...args) {
    const found = await resolve.apply(this, args);
    return found.node.type === "file" ? { ...found, node: { ...found.node, read } } : found;
  });
  const wesh = shell();
  const listed = await wesh.run(
    "ls -RF; ls * chats/*/*.md; ls -d */; find -L . -type f; tree; readlink -f events.jsonl",
  );
  expect([listed.exitCode, listed.stderr, read.mock.calls.length]).toEqual([0, "", 0]);
  await wesh.run("ls -l version");
  expect(read).toHaveBeenCalled();
  spy.mockRestore();
});

describe("help", () => {
  test("teaches the tree, Baton's commands and the limits, with examples that run", async () => {
    const { stdout } = await shell().run("help");
    expect(stdout).toMatch(/leaves-md[\s\S]*search[\s\S]*packet[\s\S]*ask[\s\S]*xxd[\s\S]*120 s and print 64 MiB/);
    for (const example of /Try\n(.*?)\n\n/s.exec(stdout)[1].split("\n"))
      expect(await shell().run(example), example).toMatchObject({ stderr: "", exitCode: 0 });
  });

  test("gives the usage of a tool or a builtin", async () => {
    for (const name of ["ls", "grep", "find", "jq", "cat", "printf", "echo", "cd", "test", "packet"])
      expect((await shell().run(`help ${name}`)).stdout, name).toMatch(/usage|: /i);
  });
});
