import { linkCard, openSettings, test } from "../support/linked.js";
import { expect, talk, WORK } from "../support/test.js";
import { claudeCodeSession } from "../support/transcripts.js";

const BLOCKER = "I'm blocked: the export crashes on station files with a missing header row.";
const FIX = "Fix the export crash on station files with a missing header row";
const TRIED = "Guessing the columns by position worked on all 40 station files.";
const section = (packet, heading) => packet.split(/\n\n+/).find((part) => part.startsWith(heading)) ?? "";

test("a decision on ChatGPT is read over MCP, and an agent's work clears the blocker in the packet for Claude", async ({
  computer,
  openBrowser,
}) => {
  let baton = await openBrowser();
  await baton.start();
  await talk(baton, "chatgpt", [...WORK, [BLOCKER, "Look at how the first line of each file is parsed."]]);
  const repository = computer.repository("tides", "git@github.com:harbour/tides.git");

  await test.step("the link is off until the user allows it, and says which step is left", async () => {
    const off = await computer.run(["packet"]);
    expect(off).toMatchObject({ code: 69, stdout: "", stderr: expect.stringContaining("turn the link on") });
    await openSettings(baton);
    await linkCard(baton).getByLabel("Everything but private threads").click();
    await expect(linkCard(baton)).toContainText("baton connect");
  });

  const { mcp } = await computer.json(["connect", "--profile", computer.at("profile")]);
  await expect(linkCard(baton).getByRole("status")).toContainText("Connected.");
  expect((await computer.json(["doctor"])).findings.map(({ level }) => level)).toEqual(["ok", "ok", "ok", "ok"]);
  const agent = await computer.agent("claude-code", { args: mcp.args, cwd: repository.folder });

  const state = (await agent.call("working_state")).text;
  expect(section(state, "I decided:")).toContain("DuckDB");
  expect(section(state, "Blocked:")).toContain("missing header row");
  const thread = /^Thread (\w+):/.exec(state)[1];

  await test.step("what the agent records is its own, whatever it says", async () => {
    await agent.call("record", { kind: "outcome", text: TRIED, thread });
    await agent.call("record", { kind: "note", text: "We'll go with Parquet for the export. That's decided.", thread });
    const lists = JSON.parse(await baton.output(`cat threads/${thread}/state.json`));
    expect(lists.tried).toMatchObject([{ text: TRIED, by: "assistant", evidence: [{ source: "claude-code" }] }]);
    expect(lists.decided.map(({ text }) => text)).toEqual([WORK[1][0]]);
    expect(lists.blocked).toHaveLength(1);
    await expect(linkCard(baton).getByRole("status")).toContainText("Last used by Claude Code");
  });

  const watch = computer.start(["watch", computer.folder("sessions"), "--repo", repository.folder]);
  const session = claudeCodeSession("7d1c2a90-4b1e-4f6a-9c3d", repository.folder);
  const transcript = "sessions/tides/7d1c2a90.jsonl";

  await test.step("a transcript is picked up as it is written", async () => {
    const prompt = "Make the DuckDB export cope with station files that have no header row.";
    computer.append(transcript, session.turn(prompt, "The reader now guesses the columns of such station files."));
    await expect.poll(() => baton.texts()).toContain(prompt);
  });

  await test.step("a commit waits in the spool while the browser is closed, and the agent is told", async () => {
    await baton.context.close();
    repository.commit("Bump the year in the licence", "LICENSE", "--author=Other <other@example.com>");
    repository.commit(FIX, "src/export.py");
    await expect.poll(() => watch.stderr).toContain("Keeping what is found");
    expect(await agent.call("search", { query: "header" })).toMatchObject({
      isError: true,
      text: expect.stringContaining("Open the browser"),
    });
    baton = await openBrowser();
    await expect
      .poll(async () => (await baton.events()).filter(({ kind }) => kind === "commit"))
      .toMatchObject([{ source: "git", actor: "user", text: `${FIX}\n\n\`src/export.py\``, thread }]);
    expect(JSON.stringify(await baton.events())).not.toContain("TOOL-OUTPUT");
    expect((await agent.call("working_state")).text).toContain("It is the latest in harbour/tides.");
  });

  const claude = await baton.sites.open("claude");
  await expect.poll(() => claude.draft()).toContain("«Baton packet");
  const packet = await claude.draft();
  expect(section(packet, "I decided:")).toContain("DuckDB");
  expect(section(packet, "I decided:")).not.toContain("Parquet");
  expect(packet).not.toContain("Blocked:");
  expect(section(packet, "Tried:")).toContain(`Claude Code: ${TRIED}`);
  expect(packet).toContain("> Claude Code: The reader now guesses");
  expect(packet).toContain(FIX);
  expect((await watch.stop()).code).toBe(0);
});
