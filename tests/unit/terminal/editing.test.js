import fc from "fast-check";
import { Bash, InMemoryFs } from "just-bash/browser";
import { describe, expect, test } from "vitest";
import { Recall } from "@/entrypoints/sidepanel/terminal/recall";
import { complete } from "@/lib/shell/completion";
import { scan } from "@/lib/shell/scan-line";

describe("Enter", () => {
  const OPEN = [
    ...["echo 'a", 'echo "a $(echo "b")', "echo a \\", "echo `ls", "echo $(ls", "(cd x", "ls |", "ls &&\n", "ls | # c"],
    ...["for f in *; do", "for f in a\ndo echo done", "while true; do if x; then y; fi", "for ((i=0;i<3;i++)); do"],
    ...["f() {", "function f {", "case $x in a) b;;", "if (( 1 << 2 )); then", "ls | while read f; do"],
    ...["cat <<EOF", "cat <<'EOF'\nit's\n", "cat <<A <<B\nA", "cat <<EOF\n\tEOF", "diff <(ls"],
  ];
  const WHOLE = [
    ...["echo if for {", "echo 'a\"b' \"it's\" it\\'s", "ls # it's", "echo a#'b'", "echo \\\\", "echo a \\\nb", "ls &"],
    ...["for f in *; do echo $f; done", "if a; then b; else c; fi | cat", "f() { echo; }", "{ a; { b; } }", "'if' x"],
    ...["case $x in a) b;; (c) d;; esac", "x=$(case a in a) echo;; esac)", "echo $((1 << 2))", "echo $'it\\'s'"],
    ...["cat <<EOF\nit's (\nEOF", "cat <<-EOF\n\tEOF", "cat <<< 'a'", "echo `echo a`", "echo {a,b} $#", "fi", ")"],
    ...["echo $(for a in b; do c; done)", "echo `if a; then b; fi`", "find . -exec cat {} \\;", "ls 2>&1 >for"],
    ...["[[ a < b && ( c ) ]]", "a=(1 2)", "a=(for if)", "echo $(( $(echo 1) + 1 ))"],
  ];
  test.each(OPEN)("continues %j", (script) => expect(scan(script).isUnfinished).toBe(true));
  test.each(WHOLE)("runs %j", (script) => expect(scan(script).isUnfinished).toBe(false));

  test("takes any text", () => {
    const parts = fc.constantFrom(..."'\"`\\$(){}<>|&;#~ \n-a", "<<", "if ", "fi ", "case ");
    fc.assert(
      fc.property(fc.array(parts, { maxLength: 30 }), (typed) => {
        expect(scan(typed.join("")).last?.start ?? 0).toBeLessThanOrEqual(typed.join("").length);
      }),
      { numRuns: 3000 },
    );
  });
});

describe("Tab", () => {
  const files = ["chats/a1/x", "chats/a2/x", "README.md", "my notes/it's.md", "保存先.md", ".hidden", "bad\x1bname"];
  const fs = new InMemoryFs(Object.fromEntries(files.map((name) => [`/home/${name}`, ""])));
  const around = { fs, cwd: "/home", env: { HOME: "/home", DIR: "/home/chats" }, commands: ["grep", "head", "help"] };
  async function completed(line, surroundings = around) {
    const { start, common } = await complete(line, surroundings);
    return line.slice(0, start) + common;
  }

  test.each([
    ["gr", "grep "],
    ["ls | hea", "ls | head "],
    ["if x; then A=b gr", "if x; then A=b grep "],
    ['echo "$(gr', 'echo "$(grep '],
    ["ls | xargs gr", "ls | xargs grep "],
    ["cat R", "cat README.md "],
    ["cat <R", "cat <README.md "],
    ["ls ch", "ls chats/"],
    ["ls chats/", "ls chats/a"],
    ["ls ~", "ls ~/"],
    ["ls ~/chats/../R", "ls ~/chats/../README.md "],
    ["ls $DIR/a1/", "ls $DIR/a1/x "],
    ["echo $HO", "echo $HOME"],
    ['echo "${DI', `echo "$\{DIR}`],
    ["cat my", "cat my\\ notes/"],
    ["cat my\\ notes/", "cat my\\ notes/it\\'s.md "],
    ["cat 'my notes/i", "cat 'my notes/it'\\''s.md' "],
    ['cat "保', 'cat "保存先.md" '],
    ["grep --file=R", "grep --file=README.md "],
    ["cat .h", "cat .hidden "],
    ...["cat nowhere/x", "cat README.md/", "cat ch*/", "cat '~/R", "# R", "cat <<E\nR", "cd R"].map((line) => [
      line,
      line,
    ]),
  ])("makes %j into %j", async (line, expected) => expect(await completed(line)).toBe(expected));

  test("lists neither hidden files nor names with control characters", async () => {
    expect((await complete("ls ", around)).labels).toEqual(["README.md", "chats/", "my notes/", "保存先.md"]);
  });

  test("takes a link to a folder for a folder", async () => {
    const linked = new InMemoryFs({ "/home/real/x": "" });
    await linked.symlink("real", "/home/current");
    expect(await completed("cd cu", { ...around, fs: linked })).toBe("cd current/");
  });

  test("bounds the list, and adds only what the names left out share too", async () => {
    const many = new InMemoryFs(
      Object.fromEntries(Array.from({ length: 500 }, (_, at) => [`/home/n-${1000 + at}`, ""])),
    );
    const { choices, leftOut, common } = await complete("cat n", { ...around, fs: many });
    expect([choices.length, leftOut, common]).toEqual([60, 440, "n-1"]);
  });

  test("gives the shell exactly the file's name, whatever is in it and however it is quoted", async () => {
    const name = fc.string({ unit: fc.constantFrom(..." '\"`\\$(){}[]*?<>|&;#~!=aé保😀"), maxLength: 8 });
    await fc.assert(
      fc.asyncProperty(name, fc.constantFrom("", "'", '"'), async (rest, quote) => {
        const disk = new InMemoryFs({ [`/home/f${rest}`]: "" });
        const line = await completed(`printf '%s|' ${quote}f`, { ...around, fs: disk });
        expect((await new Bash({ fs: disk, cwd: "/home" }).exec(line)).stdout, line).toBe(`f${rest}|`);
      }),
      { numRuns: 300 },
    );
  });
});

test("the arrows walk the history and come back to the draft, and a search finds ever older commands", () => {
  const walk = new Recall(["grep a", "ls", "grep b"], "GREP");
  expect([walk.step(1), walk.step(-1), walk.step(-1), walk.step(1), walk.step(1)]).toEqual([
    undefined,
    "grep b",
    "ls",
    "grep b",
    "GREP",
  ]);
  expect([walk.search(), walk.search(), walk.search(), walk.step(-1)]).toEqual([
    "grep b",
    "grep a",
    undefined,
    undefined,
  ]);
});
