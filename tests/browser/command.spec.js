import { execFile } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { linkCard, test, turnLinkOn } from "../support/linked.js";
import { expect } from "../support/test.js";

const lines = (text) => text.split("\n").filter(Boolean);
const LOG = "潮位 😀 reading of the tide gauge. ".repeat(40_000).trim();
const event = (id, container, text, fields) =>
  JSON.stringify({
    id,
    at: "2026-03-02T09:00:00Z",
    source: "web",
    kind: "article",
    actor: "other",
    container,
    text,
    ...fields,
  });

test("the baton command reads and adds to the browser's store, as far as the user allows", async ({
  computer,
  openBrowser,
}) => {
  await computer.output(["connect", "--profile", computer.folder("profile")]);
  const baton = await openBrowser();
  await baton.start();
  await turnLinkOn(baton);
  const { run, output, json } = computer;
  expect(await run(["packet"])).toEqual({ code: 1, stdout: "", stderr: "packet: nothing is recorded yet\n" });

  await test.step("import takes files of megabytes, folders and a pipe, and names a wrong file", async () => {
    computer.write("history/gauge.jsonl", `${event("a1", "gauge", LOG)}\nnot json\n`);
    computer.write("history/photo.png", "");
    const imported = await run(["import", "history", path.resolve("tests/fixtures/allotment.jsonl")]);
    expect(imported).toMatchObject({ code: 0, stdout: expect.stringMatching(/^\d+ events added, 1 refused/) });
    expect(imported.stderr).toMatch(/gauge.jsonl, line 2: .*photo.png/s);
    const again = await json(["import", "-"], { input: readFileSync("tests/fixtures/allotment.jsonl") });
    expect([again.added, again.known > 0]).toEqual([0, true]);
    expect(await run(["import", "history/photo.png"])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("empty"),
    });
    expect(await run(["import", "missing.zip"])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("missing.zip"),
    });
  });

  const [{ id: thread }] = (await json(["packet", "--for", "raised beds"])).threads;

  await test.step("several clients at once get what the panel's shell gets", async () => {
    const pairs = [
      [["packet", thread, "--budget", "600"], `packet ${thread} --budget 600`],
      [["ask", "What did I decide about the beds?"], "ask What did I decide about the beds?"],
      [["sh", "cat activity/web/*/content.md"], "cat activity/web/*/content.md"],
    ];
    const printed = await Promise.all(pairs.map(([words]) => output(words)));
    for (const [at, [, script]] of pairs.entries())
      expect(printed[at] === (await baton.output(script)), script).toBe(true);
    expect(Buffer.byteLength(printed[2])).toBeGreaterThan(1_500_000);
    expect(JSON.parse(await output(["search", "--json", "--limit", "1", "larch"])).excerpt).toMatch(/larch/i);
  });

  await test.step("exit codes and pipes are the usual ones", async () => {
    expect((await run(["search", "$(echo zzyzx)"])).code).toBe(1);
    expect(await run(["search", "--limit", "x", "larch"])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("--limit"),
    });
    expect((await run(["packet", "--nonsense"])).code).toBe(2);
    expect(await run(["sh"], { input: "echo out\necho err >&2\nexit 7\n" })).toEqual({
      code: 7,
      stdout: "out\n",
      stderr: "err\n",
    });
    const piped = `set -o pipefail; "$0" "$1" sh 'cat events.jsonl' 2>&1 | head -c 6`;
    const headed = await promisify(execFile)("bash", ["-c", piped, process.execPath, computer.command], {
      env: computer.env,
    });
    expect(headed.stdout).toBe('{"id":');
  });

  await test.step("a note is the user's, unless an agent runs the command", async () => {
    await output(["note", "--thread", thread], { input: "We'll go with gravel for the paths.\n" });
    await output(["note", "--thread", thread, "We'll go with a pond."], { env: { CLAUDECODE: "1" } });
    const decided = await baton.output(`jq -r '.decided[].text' threads/${thread}/state.json`);
    expect([decided.includes("gravel"), decided.includes("pond")]).toEqual([true, false]);
  });

  await test.step("an agent on the newest protocol has the same tools, and packets and crystals as resources", async () => {
    await baton.import("sample.jsonl", readFileSync("assets/sample/en.jsonl", "utf8"));
    const agent = await computer.agent("codex-mcp-client", { versionNegotiation: { mode: { pin: "2026-07-28" } } });
    expect((await agent.listTools()).tools.map(({ name }) => name)).toEqual([
      "working_state",
      "search",
      "shell",
      "record",
    ]);
    const uris = (await agent.listResources()).resources.map(({ uri }) => uri);
    const read = async (uri) => (await agent.readResource({ uri })).contents[0].text;
    expect(await read(`baton://threads/${thread}/packet`)).toBe(await baton.output(`packet ${thread}`));
    expect(uris).toContain(`baton://threads/${thread}/packet`);
    const crystal = uris.find((uri) => uri.startsWith("baton://crystals/"));
    expect(await read(crystal)).toBe(await baton.output(`cat ${crystal.replace("baton://", "")}/crystal.md`));
    await expect(read("baton://crystals/none")).rejects.toThrow("No such file");
    expect((await agent.call("working_state", { question: "the timber for my raised beds" })).text).toContain(
      `Thread ${thread}`,
    );
    expect((await agent.call("search", { query: "gravel paths" })).text).toMatch(
      /note, by user.*\n> We'll go with gravel/,
    );
    expect((await agent.call("shell", { script: "echo x > version" })).text).toContain("Read-only");
    expect((await agent.call("shell", { script: "cat events.jsonl" })).text.length).toBeLessThan(34_000);
    await agent.call("record", { kind: "attempt", text: "Laying the paths out on paper.", thread });
    expect(await output(["packet", thread])).toContain("- Codex: Laying the paths out on paper.");
  });

  await test.step("the link comes back after the service worker is killed", async () => {
    const waiting = computer.start(["sh", "sleep 100"]);
    const held = () =>
      baton.panel.evaluate(async () => (await navigator.locks.query()).pending.map(({ name }) => name));
    await expect.poll(held).toContainEqual(expect.stringContaining("baton-busy-link"));
    await baton.killWorker();
    expect(await waiting.ended).toMatchObject({
      code: 69,
      stderr: expect.stringContaining("before Baton had answered"),
    });
    await expect.poll(async () => (await run(["sh", "true"])).code, { timeout: 60_000 }).toBe(0);
  });

  await test.step("one thread shows nothing else, and nothing once it is private", async () => {
    await linkCard(baton).getByLabel("One thread").click();
    await baton.panel
      .getByRole("dialog")
      .getByRole("button", { name: /Raised beds/ })
      .click();
    await linkCard(baton).getByLabel("They may add").click();
    await expect.poll(async () => (await run(["note", "More."])).code).toBe(77);
    expect(lines(await output(["sh", "ls threads; grep -rl gauge . || true"]))).toEqual([thread]);
    await baton.panel.goto(`${baton.origin}/sidepanel.html#thread/${thread}`);
    await baton.panel.getByRole("button", { name: "Thread actions" }).click();
    await baton.panel.getByRole("menuitem", { name: /private/ }).click();
    await expect.poll(() => run(["packet"])).toMatchObject({ code: 77, stdout: "" });
    expect(await run(["doctor"])).toMatchObject({ code: 1, stdout: expect.stringContaining("private or gone") });
  });

  await test.step("turning it off ends the host, and disconnect removes it", async () => {
    await baton.panel.goto(`${baton.origin}/sidepanel.html#settings`);
    await linkCard(baton).getByLabel("the link is off").click();
    await expect.poll(async () => (await run(["packet"])).code).toBe(69);
    await output(["disconnect"]);
    expect(existsSync(computer.at("profile/NativeMessagingHosts/baton_link.json"))).toBe(false);
    expect(await run(["doctor"])).toMatchObject({ code: 1, stdout: expect.stringContaining("Run: baton connect") });
  });
});
