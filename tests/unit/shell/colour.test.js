import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { EventIndex } from "@/lib/search/event-index";
import { LIMITS, SCRIPTING } from "@/lib/shell/options";
import { newState } from "@/lib/shell/script/state";
import { Wesh } from "@/lib/shell/wesh";
import { visible } from "@/lib/text/visible";
import { storeHistory } from "./history";

beforeAll(storeHistory);

const ESC = "\x1b";
const SGR = new RegExp(`${ESC}\\[(?:[0-4]|[39][0-7])(?:;(?:[0-4]|[39][0-7]))*m`, "g");
const terminal = (limits = LIMITS.terminal) => new Wesh(new EventIndex(), { ...SCRIPTING, limits, isTerminal: true });
const shown = async (script) => (await terminal().run(script)).stdout.replaceAll(ESC, "^");

test.each([
  ["ls -d chats chat-groups version", "^[1;36mchat-groups^[0m\n^[1;34mchats^[0m\nversion\n"],
  ["echo 保存先です | grep -n 保存", "^[32m1^[0m^[36m:^[0m^[1;31m保存^[0m先です\n"],
  ["jq -nc '{a: \"b\", c: null}'", '{^[1;34m"a"^[0m:^[32m"b"^[0m,^[1;34m"c"^[0m:^[2mnull^[0m}\n'],
  ["diff <(echo a) <(echo b)", "^[36m1c1^[0m\n^[31m< a^[0m\n---\n^[32m> b^[0m\n"],
  ["tree -L 1 --noreport activity", "^[1;34mactivity^[0m\n└── ^[1;34mgithub^[0m\n"],
  ["for i in 1; do true && ls activity 2> /dev/null; done", "^[1;34mgithub^[0m\n"],
])("%s has colour", async (script, stdout) => expect(await shown(script)).toBe(stdout));

test.each([
  "ls activity | cat",
  "echo $(ls activity)",
  "ls activity > /tmp/a; cat /tmp/a",
  "{ ls activity; } | cat",
  "f() { ls activity; }; f | cat",
  "ls --color=never activity",
  "jq -nr '\"github\"'",
])("%s has none", async (script) => expect(await shown(script)).toBe("github\n"));

test("a cut leaves no colour open", async () => {
  const { stdout } = await terminal({ ...LIMITS.terminal, outputBytes: 200 }).run("printf '%0999d' 0 | grep '0*'");
  expect(stdout.replaceAll(ESC, "^")).toMatch(/^\^\[1;31m0+\^\[0m$/);
});

test("captured text never makes a live sequence, and outside a terminal it is untouched", async () => {
  const hostile = fc.constantFrom(
    `${ESC}[31m`,
    `${ESC}]8;;x\x07`,
    ESC,
    "[0m",
    "\x9b2J",
    "\r",
    "\b",
    "\x7f",
    "\u202e",
    "保",
    "Ã©",
  );
  const texts = fc.array(fc.oneof(hostile, fc.string({ unit: "binary", maxLength: 3 })), { minLength: 1 });
  const scripts = fc.constantFrom(
    ...["cat /tmp/text", 'echo "$(cat /tmp/text)"', "grep -a . /tmp/text", "grep -ao '.\\?.' /tmp/text", "ls /tmp"],
    ...["jq -r . /tmp/json", "jq . /tmp/json", "diff -a /dev/null /tmp/text", "tree /tmp", "cat /tmp/text >&2"],
    ...['cat "$(cat /tmp/text)"', "base64 /tmp/text | base64 -d"],
  );
  await fc.assert(
    fc.asyncProperty(texts, scripts, async (pieces, script) => {
      const text = pieces.join("");
      const files = { text, json: JSON.stringify(text), [`n${text.replace(/[/\0]/g, "")}`]: "" };
      const tmp = Object.entries(files).map(([name, content]) => ({
        ...{ type: "file", path: `/tmp/${name}`, mode: 0o644, mtime: new Date(0) },
        content: new TextEncoder().encode(content),
      }));
      const [coloured, plain] = [terminal(), new Wesh(new EventIndex())];
      for (const wesh of [coloured, plain]) await wesh.restore({ state: newState("/tmp"), tmp });
      const [seen, raw] = [await coloured.run(script), await plain.run(script)];
      expect(seen.stdout.replace(SGR, "") + seen.stderr).not.toMatch(/(?![\t\n])\p{Cc}/u);
      expect([seen.stdout.replace(SGR, ""), seen.stderr]).toEqual([visible(raw.stdout), visible(raw.stderr)]);
      expect((await plain.run("cat /tmp/text")).stdout).toBe(text);
    }),
    { numRuns: 80 },
  );
});
