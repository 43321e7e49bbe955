import { beforeAll, describe, expect, test } from "vitest";
import { noteCurrentChat } from "@/lib/handoff/note-occasion";
import { EventIndex } from "@/lib/search/event-index";
import { Wesh } from "@/lib/shell/wesh";
import { STATE_LISTS } from "@/lib/store/statements";
import { importFile } from "@/lib/threads/import/import-file";
import { settle } from "@/lib/threads/pipeline";
import { emptyStore, eventAt, fileOf, parseLines } from "../../support/log";

const DAY = 24 * 60;
const japanese = { source: "gemini", container: "backup", title: "バックアップの設計" };
const EVENTS = [
  eventAt(0, { ...japanese, text: "写真のバックアップの保存先を決めたいです。" }),
  eventAt(1, { ...japanese, text: "ＮＡＳとｸﾗｳﾄﾞの両方がおすすめです。東京都の拠点に置けます。" }),
  eventAt(DAY, { title: "JWT login", text: "I need to fix JWT refresh token rotation in src/auth.ts." }),
  eventAt(DAY + 1, { text: "Keep the refresh token in localStorage." }),
  eventAt(DAY + 3, { parent: `e${DAY}`, text: "Keep the refresh token in an httpOnly cookie." }),
  eventAt(DAY + 4, { text: "Let's use the httpOnly cookie for the refresh token." }),
  eventAt(DAY + 6, { source: "github", kind: "commit", container: "org/repo", text: "Rotate JWT in src/auth.ts" }),
];

const run = (script) => new Wesh(new EventIndex()).run(script);
async function out(script) {
  const { stdout, ...rest } = await run(script);
  expect(rest).toEqual({ stderr: "", exitCode: 0 });
  return stdout;
}
const lines = async (script) => (await out(script)).trimEnd().split("\n");

beforeAll(async () => {
  await emptyStore();
  await importFile(fileOf(EVENTS));
  await settle();
  await noteCurrentChat("claude", "chat");
});

describe("the tree", () => {
  test.each([
    [".", "README.md activity chat-groups chats current-chat current-chat-group current-thread entities events.jsonl"],
    [".", "hierarchy threads version"],
    ["current-thread", "chats entities.txt events.jsonl metadata.json metadata.md state.json state.md"],
    ["current-thread", "packet.md packet-small.md packet-large.md"],
    ["current-chat", "branches content-json content-md metadata.json metadata.md"],
    ["activity/github/*", "content.md metadata.json metadata.md"],
    ["entities/jwt", "events.jsonl threads"],
  ])("%s holds %s", async (folder, names) => {
    expect(await lines(`ls ${folder}/`)).toEqual(expect.arrayContaining(names.split(" ")));
  });

  test("events.jsonl lists every event in time order, each with a thread that lists it too", async () => {
    const events = parseLines(await out("cat /sys/fs/baton/events.jsonl"));
    expect(events).toMatchObject(EVENTS);
    for (const event of events)
      expect(parseLines(await out(`cat threads/${event.thread}/events.jsonl`))).toContainEqual(event);
  });

  test("a chat has its current branch a message a file, and an entry for each leaf", async () => {
    const names = ["0001-user-e1440", "0002-assistant-e1443", "0003-user-e1444"];
    expect(await lines("ls current-chat/content-md")).toEqual(names.map((name) => `${name}.md`));
    expect(JSON.parse(await out(`cat current-chat/content-json/${names[1]}.json`))).toMatchObject(EVENTS[4]);
    expect(await lines("ls current-chat/branches/leaves-json")).toEqual(["e1441.json", "e1444.json"]);
    expect(await out("cat current-chat/branches/leaves-md/e1441.md")).toContain("localStorage");
  });

  test("state.json has the nine lists", async () => {
    expect(Object.keys(JSON.parse(await out("cat current-thread/state.json"))).sort()).toEqual(STATE_LISTS.toSorted());
  });

  test("the README is under 300 words, and its examples run", async () => {
    const readme = await out("cat README.md");
    expect(readme.split(/\s+/).length).toBeLessThan(300);
    for (const example of readme.split("Start narrow:")[1].trim().split("\n"))
      expect((await run(example)).exitCode, example).toBeLessThan(2);
  });

  test("links say where they lead", async () => {
    expect(await lines("readlink chat-groups current-chat-group current-thread current-chat")).toEqual([
      "threads",
      "current-thread",
      expect.stringMatching(/^threads\/\w+$/),
      expect.stringMatching(/^chats\/[\w-]+$/),
    ]);
  });

  test("every link leads somewhere, and every JSON file parses", async () => {
    const paths = await lines("find . -name '*.json'; ls -d hierarchy/*/* threads/*/chats/* entities/*/threads/*");
    expect(paths.length).toBeGreaterThan(20);
    await out(paths.map((path) => (path.endsWith(".json") ? `jq . ${path}` : `test -d ${path}`)).join(" && "));
    expect(await out("ls hierarchy/*/")).toMatch(/jwt-login[\s\S]*バックアップの設計/);
  });
});

describe("the shell", () => {
  test.each([
    ["cat current-chat/content-md/* | head -n 2 | sed -n 's/.* in an //p'", "httpOnly cookie.\n"],
    ["grep -rh 保存先 chats/*/content-md", `${EVENTS[0].text}\n`],
    ["cat chats/gemini-*/content-md/0001-* | sed 's/保存先/置き場/' | grep -o '置き場.'", "置き場を\n"],
    ["grep -ci 'REFRESH TOKEN' events.jsonl", "4\n"],
    ["grep -rl localStorage chats | wc -l", "2\n"],
    ["grep -rl 保存先 . | grep -c content-md", "1\n"],
    ["grep -rl 保存先 chat-groups | grep -c events.jsonl", "1\n"],
    ["cd current-chat/content-md && ls 000[12]-*.md", "0001-user-e1440.md\n0002-assistant-e1443.md\n"],
    ["cd threads && cd .. && pwd", "/sys/fs/baton\n"],
    ["packet > /tmp/p && cat /tmp/p | head -n 1 | grep -c begins", "1\n"],
    ["search 保存先 | grep -o 保存先", "保存先\n"],
  ])("%s", async (script, stdout) => expect(await out(script)).toBe(stdout));

  test("keeps its folder and variables from one script to the next", async () => {
    const wesh = new Wesh(new EventIndex());
    await wesh.run("cd chats; word=kept");
    expect((await wesh.run("pwd; echo $word")).stdout).toBe("/sys/fs/baton/chats\nkept\n");
  });

  test.each(["cat missing.md", "cd version", "cat threads", "nonsense", "echo 'open"])(
    "says why %s fails",
    async (script) => {
      const { stdout, stderr, exitCode } = await run(script);
      expect([stdout, stderr === "", exitCode === 0]).toEqual(["", false, false]);
    },
  );

  test.each([
    "echo 2 > version",
    "echo 2 >> /tmp/../sys/fs/baton/version",
    "rm -r chats",
    "mv version /tmp/version",
    "cp README.md version",
    "touch new",
    "mkdir new",
    "sed -i s/1/2/ version",
    "echo 2 | tee version",
  ])("refuses %s", async (script) => {
    const wesh = new Wesh(new EventIndex());
    const look = () => wesh.run("ls . chats; cat version");
    const before = await look();
    expect((await wesh.run(script)).exitCode).not.toBe(0);
    expect(await look()).toEqual(before);
  });
});

describe("packet", () => {
  test("prints the file that is pasted", async () => {
    const file = await out("cat current-thread/packet.md");
    expect(await out("packet")).toBe(file);
    expect(await out("packet $(basename $(readlink current-thread))")).toBe(file);
  });

  test.each(["", "--overview"])("%s never prints more than its budget", async (option) => {
    for (const budget of [100, 250, 400])
      expect((await out(`packet ${option} --budget ${budget}`)).length).toBeLessThanOrEqual(budget);
  });

  test("--for chooses by what the text is about", async () => {
    expect(await out("packet --for '写真のバックアップの保存先'")).toContain("保存先");
  });

  test.each([
    ["packet --for 'sourdough starter hydration'", 1],
    ["packet nosuchthread", 1],
    ["packet --budget 10", 2],
    ["packet --budget lots", 2],
    ["packet --overview --for login", 2],
    ["search sourdough", 1],
    ["search", 2],
    ["search --limit 0 token", 2],
    ["search --colour token", 2],
  ])("%s prints nothing, says why and exits %i", async (script, exitCode) => {
    expect(await run(script)).toEqual({ stdout: "", stderr: expect.stringMatching(/^(packet|search): ./), exitCode });
  });
});

describe("search", () => {
  test.each([
    ["保存先", "e0"],
    ["保存", "e0"],
    ["ﾊﾞｯｸｱｯﾌﾟ", "e0"],
    ["クラウド", "e1"],
    ["nas", "e1"],
    ["東京", "e1"],
    ["ＬＯＣＡＬＳＴＯＲＡＧＥ", "e1441"],
    ["fixing rotations", "e1440"],
    ["-- --localStorage", "e1441"],
  ])("%s finds %s first", async (query, id) => {
    expect(parseLines(await out(`search --json --events --limit 1 ${query}`))).toMatchObject([{ id }]);
  });

  test("names a file that holds each hit, on an abandoned branch and in a commit too", async () => {
    const hits = parseLines(await out("search --json refresh token JWT"));
    expect(hits).toHaveLength(5);
    for (const { path, text } of hits) expect(await out(`cat ${path}`)).toContain(text);
  });
});
