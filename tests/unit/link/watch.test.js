import { appendFileSync, readdirSync, readFileSync, renameSync, rmSync, symlinkSync, utimesSync } from "node:fs";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { nameInRemote } from "@/companion/git";
import { writePicks } from "@/companion/watch/picks";
import { Watcher } from "@/companion/watch/watcher";
import { takeWatched } from "@/lib/link/watched";
import { LinkError } from "@/lib/link/wire";
import { write } from "@/lib/store/database";
import { notePause } from "@/lib/store/pauses";
import { changeSettings } from "@/lib/store/settings";
import { importFile } from "@/lib/threads/import/import-file";
import { settle } from "@/lib/threads/pipeline";
import { Computer } from "../../support/computer.js";
import { emptyStore, everythingStored, linesOf, listing, MARCH, MINUTE } from "../../support/log.js";
import { claudeCodeSession, codexRollout, cursorTurn } from "../../support/transcripts.js";
import { linkBrowser } from "./extension.js";

const SESSION = "7d1c2a90-4b1e-4f6a-9c3d";
let computer;
let browser;
let news;
let delivered;

const pick = (...picks) =>
  writePicks(
    computer.at("baton"),
    picks.map(([kind, path, since = 0]) => ({ kind, path, since })),
  );
/** Each round is a new process's, so all of these also show that it resumes. */
const round = () => new Watcher({ home: computer.at("baton") }, (one) => news.push(one)).round();
const stored = () => settle().then(listing);
const texts = async () => (await stored()).map(({ text }) => text);
const spooled = () => readdirSync(computer.at("baton/watch/spool"));

async function openBrowser(take = takeWatched) {
  browser = await linkBrowser(computer.at("baton"), ({ found }) => {
    delivered.push(...found);
    return take(found);
  });
}

beforeEach(async () => {
  await emptyStore();
  [computer, news, delivered] = [new Computer(), [], []];
  vi.stubEnv("HOME", computer.home);
  vi.stubEnv("XDG_CONFIG_HOME", computer.home);
  vi.stubEnv("GIT_CONFIG_NOSYSTEM", "1");
  pick(["transcripts", computer.folder("sessions")]);
  await openBrowser();
});

afterEach(async () => {
  await browser.close();
  await computer.close();
});

describe.skipIf(process.platform === "win32")("watching transcripts", () => {
  it("takes those of the three agents, and no other file", async () => {
    const { folder } = computer.repository("tides", "https://user:secret@github.com/harbour/tides.git");
    computer.append("sessions/a/one.jsonl", claudeCodeSession(SESSION, folder).turn("Ask Claude", "Claude did it."));
    computer.append(
      "sessions/2026/rollout.jsonl",
      codexRollout("019a", computer.at("gone"), "Ask Codex", "Codex did it."),
    );
    computer.append("sessions/b/cursor.jsonl", cursorTurn("Ask Cursor", "Cursor did it."));
    computer.append(`sessions/b/${SESSION}-0123456789ab/subagents/x.jsonl`, cursorTurn("A task", "Done."));
    computer.write("sessions/notes.md", "# Plans\n\nWe'll go with a long note that nobody asked Baton to read.\n");
    computer.append("elsewhere/two.jsonl", cursorTurn("Not picked", "No."));
    symlinkSync(computer.at("elsewhere"), computer.at("sessions/link"));
    await round();
    const prompts = (await stored()).filter(({ actor }) => actor === "user");
    expect(prompts.map(({ source, text, url }) => [source, text, url]).sort()).toEqual([
      ["claude-code", "Ask Claude", "https://github.com/harbour/tides"],
      ["codex", "Ask Codex", undefined],
      ["cursor", "Ask Cursor", undefined],
    ]);
  });

  it("follows a session byte by byte to what importing it would give", async () => {
    const session = claudeCodeSession(SESSION, "/nowhere");
    const records = [
      ...session.turn("保存先を変えたい", "変えました。", MARCH),
      ...session.turn("And the tests?", "They pass.", MARCH + MINUTE),
    ];
    const bytes = Buffer.from(records.map((record) => `${JSON.stringify(record)}\n`).join(""));
    for (let at = 0; at < bytes.length; at += 97) {
      appendFileSync(computer.at("sessions/one.jsonl"), bytes.subarray(at, at + 97));
      await round();
    }
    expect(await texts()).toEqual(["保存先を変えたい", "変えました。", "And the tests?", "They pass."]);
    expect(await importFile(new File([bytes], "one.jsonl"))).toMatchObject({ added: 0, known: 4 });
    expect(news.filter(({ event }) => event !== "stored")).toEqual([]);
  });

  it("sends nothing again when only a tool has run", async () => {
    const session = claudeCodeSession(SESSION, "/nowhere");
    computer.append("sessions/one.jsonl", session.turn("Run it", "Running."));
    await round();
    computer.append("sessions/one.jsonl", session.toolCall());
    await round();
    await round();
    expect(delivered).toHaveLength(1);
  });

  it("dates the prompts of a format without times by when they were written", async () => {
    for (const [at, prompt] of [
      [MARCH, "First thing"],
      [MARCH + 60 * MINUTE, "Second thing"],
    ]) {
      computer.append("sessions/cursor.jsonl", cursorTurn(prompt, `${prompt} is done.`));
      utimesSync(computer.at("sessions/cursor.jsonl"), new Date(at), new Date(at));
      await round();
    }
    const prompts = (await stored()).filter(({ actor }) => actor === "user");
    expect(prompts.map(({ at, timing }) => [at, timing])).toEqual([
      ["2026-03-02T09:00:00Z", "estimated"],
      ["2026-03-02T10:00:00Z", "estimated"],
    ]);
  });

  it("spools redacted text while the browser is closed, and loses none of it if the transcript is deleted", async () => {
    await browser.close();
    const session = claudeCodeSession(SESSION, "/nowhere");
    for (const prompt of [`Use ghp_${"aB3x".repeat(9)} for it`, "Go on"]) {
      computer.append("sessions/one.jsonl", session.turn(prompt, "Done."));
      expect((await round()).obstacle.fault).toBe("unreachable");
    }
    expect(spooled()).toHaveLength(1);
    expect(readFileSync(computer.at("baton/watch/spool", spooled()[0]), "utf8")).not.toMatch(/ghp_|TOOL-OUTPUT/);
    rmSync(computer.at("sessions/one.jsonl"));
    await openBrowser();
    await round();
    expect(await texts()).toEqual(["Use [redacted] for it", "Done.", "Go on", "Done."]);
    expect(spooled()).toEqual([]);
  });

  it("keeps what the browser failed to store, and sets a damaged file aside", async () => {
    await browser.close();
    await openBrowser(() => Promise.reject(new LinkError("refused", "The link may only read.")));
    computer.append("sessions/one.jsonl", cursorTurn("Keep me", "Kept."));
    expect((await round()).obstacle.fault).toBe("refused");
    computer.write("baton/watch/spool/0.json", "{");
    await browser.close();
    await openBrowser();
    await round();
    expect(await texts()).toEqual(["Keep me", "Kept."]);
    expect(spooled()).toEqual(["0.json.refused"]);
  });

  it("reads all again without doubles when its ledger is damaged", async () => {
    computer.append("sessions/one.jsonl", cursorTurn("Once", "Only once."));
    await round();
    computer.write("baton/watch/ledger.json", "[");
    await round();
    expect(await texts()).toEqual(["Once", "Only once."]);
    expect(news).toContainEqual({ event: "fault", message: expect.stringContaining("read again") });
  });

  it("leaves out what was said during a pause, whenever it arrives", async () => {
    await write(async () => {
      await notePause(true, MARCH + 10 * MINUTE);
      await notePause(false, MARCH + 20 * MINUTE);
    });
    await changeSettings(() => ({ isPaused: true }));
    const session = claudeCodeSession(SESSION, "/nowhere");
    const times = { before: MARCH, during: MARCH + 15 * MINUTE, after: MARCH + 30 * MINUTE, "just now": Date.now() };
    for (const [when, at] of Object.entries(times))
      computer.append("sessions/one.jsonl", session.turn(`Asked ${when}`, `Answered ${when}`, at));
    await round();
    await changeSettings(() => ({ isPaused: false }));
    await importFile(new File([readFileSync(computer.at("sessions/one.jsonl"))], "one.jsonl"));
    expect(await texts()).toEqual(["Asked before", "Answered before", "Asked after", "Answered after"]);
  });

  it("dates a prompt that takes another's place by its own writing", async () => {
    for (const [at, prompt] of [
      [MARCH, "Try the first way"],
      [MARCH + 60 * MINUTE, "Try the other way"],
    ]) {
      computer.write(
        "sessions/cursor.jsonl",
        linesOf([...cursorTurn("Begin", "Begun."), ...cursorTurn(prompt, "Tried.")]),
      );
      utimesSync(computer.at("sessions/cursor.jsonl"), new Date(at), new Date(at));
      await round();
    }
    expect(delivered.at(-1).sightings.flatMap(({ time }) => time?.at ?? [])).toEqual([MARCH, MARCH + 60 * MINUTE]);
  });

  it("keeps the messages that a transcript lost while the browser was closed", async () => {
    await browser.close();
    for (const prompt of ["Try the first way", "Try the other way"]) {
      const session = claudeCodeSession(SESSION, "/nowhere");
      const opening = session.turn("Begin", "Begun.", MARCH);
      const turn = session.turn(prompt, "Tried.").map((one) => ({ ...one, uuid: `${one.uuid}-${prompt}` }));
      computer.write("sessions/one.jsonl", linesOf([...opening, ...turn]));
      await round();
    }
    await openBrowser();
    await round();
    expect(await texts()).toEqual(expect.arrayContaining(["Begin", "Try the first way", "Try the other way"]));
  });

  it("completes a session that is moved and goes on while the browser is closed", async () => {
    await browser.close();
    const [meta, prompt, reply] = codexRollout("019a", "/nowhere", "Ask Codex", "Working.");
    computer.append("sessions/a.jsonl", [meta, prompt, reply]);
    await round();
    const [early] = spooled();
    // The earlier reading is made to arrive last.
    renameSync(computer.at("baton/watch/spool", early), computer.at("baton/watch/spool/9.json"));
    renameSync(computer.at("sessions/a.jsonl"), computer.at("sessions/archived.jsonl"));
    computer.append("sessions/archived.jsonl", [{ ...reply, payload: { type: "agent_message", message: "Done." } }]);
    await openBrowser();
    await round();
    expect(await texts()).toEqual(["Ask Codex", "Working.\n\nDone."]);
  });

  it("goes on through damaged picks and a ledger that can't be written, and sends all again once that is deleted", async () => {
    const watcher = new Watcher({ home: computer.at("baton") }, (one) => news.push(one));
    computer.write("baton/watch/picks.json", "{");
    expect((await watcher.round()).isComplete).toBe(false);
    pick(["transcripts", computer.at("sessions")]);
    computer.append("sessions/one.jsonl", cursorTurn("Once", "Only once."));
    const draft = computer.folder(`baton/watch/ledger.json.${process.pid}.part`);
    await watcher.round();
    await watcher.round();
    expect(news.flatMap(({ message }) => message ?? [])).toEqual([
      expect.stringContaining("picks.json is damaged"),
      expect.stringContaining("ledger.json"),
    ]);
    rmSync(draft, { recursive: true });
    expect((await watcher.round()).isComplete).toBe(true);
    expect(delivered).toHaveLength(1);
    rmSync(computer.at("baton/watch/ledger.json"));
    await watcher.round();
    expect(delivered).toHaveLength(2);
  });

  it.each([
    ["refuses", () => new LinkError("refused", "The link may only read.")],
    ["fails to store", () => new Error("The disk is full.")],
  ])("asks ever less often of a browser that %s, and as often as before once it has stored", async (_, fault) => {
    let isFailing = true;
    await browser.close();
    await openBrowser((found) => (isFailing ? Promise.reject(fault()) : takeWatched(found)));
    const watcher = new Watcher({ home: computer.at("baton") }, (one) => news.push(one));
    computer.append("sessions/one.jsonl", cursorTurn("Keep me", "Kept."));
    const asked = [];
    for (let count = 0; count < 90; count++) {
      expect((await watcher.round()).obstacle).toBeDefined();
      if (delivered.splice(0).length) asked.push(count);
    }
    expect(asked).toEqual([0, 2, 6, 14, 30, 60]);
    expect(news.map(({ event }) => event)).toEqual(["spooled"]);

    isFailing = false;
    for (const name of ["two", "three"]) {
      computer.append(`sessions/${name}.jsonl`, cursorTurn(`Ask ${name}`, `Did ${name}.`));
      await watcher.round();
      expect(spooled()).toEqual([]);
    }
    expect(await texts()).toHaveLength(6);
  });

  it("delivers in the first round after the browser opens, however long it was closed", async () => {
    await browser.close();
    const watcher = new Watcher({ home: computer.at("baton") }, (one) => news.push(one));
    computer.append("sessions/one.jsonl", cursorTurn("Keep me", "Kept."));
    for (let count = 0; count < 10; count++) await watcher.round();
    await openBrowser();
    await watcher.round();
    expect(await texts()).toEqual(["Keep me", "Kept."]);
  });

  it("leaves out a title that was made from a paused prompt", async () => {
    await write(async () => {
      await notePause(true, MARCH);
      await notePause(false, MARCH + MINUTE);
    });
    const session = claudeCodeSession(SESSION, "/nowhere");
    computer.append("sessions/one.jsonl", [
      ...session.turn("Draft my resignation", "Drafted.", MARCH),
      { type: "ai-title", aiTitle: "A resignation letter" },
      ...session.turn("Now run the tests", "They pass."),
    ]);
    await round();
    expect(await texts()).toEqual(["Now run the tests", "They pass."]);
    expect(await everythingStored()).not.toContain("resignation");
  });
});

describe.skipIf(process.platform === "win32")("watching commits", () => {
  const subjects = async () => (await texts()).map((text) => text.split("\n")[0]).sort();

  it("takes the user's own on every branch, once, through a rebase and a merge", async () => {
    const { folder, git, commit } = computer.repository("tides");
    pick(["repository", folder]);
    expect(await round()).toEqual({ isComplete: true });
    commit("Start");
    git("switch", "-qc", "feature");
    commit("Add the feature", "feature.py");
    git("switch", "-q", "main");
    commit("Somebody else's", "a", "--author=Other <not-user@example.com>");
    commit("In capitals", "b", "--author=User <USER@example.com>");
    await round();
    git("rebase", "-q", "main", "feature");
    await round();
    git("switch", "-q", "main");
    git("merge", "-q", "--no-ff", "-m", "Merge feature", "feature");
    git("commit", "-q", "--allow-empty", "-m", "An empty one");
    commit("After the empty one", "c");
    await round();
    expect(await subjects()).toEqual([
      "Add the feature",
      "After the empty one",
      "An empty one",
      "In capitals",
      "Start",
    ]);
    expect(delivered).toHaveLength(5);
  });

  it("keeps a message whole, names its files, and links to GitHub", async () => {
    const { folder, commit } = computer.repository("tides", "ssh://git@github.com:22/harbour/tides");
    pick(["repository", folder]);
    const sha = commit(
      "保存先を変更\n\nSecond paragraph with %H and `ticks`.",
      "src/設定 file.py",
      "--date=2026-03-02T09:00:00Z",
    );
    await round();
    expect(await stored()).toMatchObject([
      {
        id: sha,
        source: "git",
        container: `harbour/tides@${sha}`,
        at: "2026-03-02T09:00:00Z",
        text: "保存先を変更\n\nSecond paragraph with %H and `ticks`.\n\n`src/設定 file.py`",
        url: `https://github.com/harbour/tides/commit/${sha}`,
      },
    ]);
  });

  it("leaves out older commits, and names a repository that it can't follow while it follows the rest", async () => {
    const [old, nameless, sound] = ["old", "nameless", "sound"].map((name) => computer.repository(name));
    for (const { commit, folder } of [old, nameless, sound]) commit(folder.split("/").at(-1));
    nameless.git("config", "--unset", "user.email");
    pick(
      ["repository", old.folder, Date.now() + MINUTE],
      ["repository", nameless.folder],
      ["repository", computer.at("gone")],
      ["repository", sound.folder],
    );
    expect((await round()).isComplete).toBe(false);
    expect(await subjects()).toEqual(["sound"]);
    expect(news.flatMap(({ message }) => message ?? [])).toEqual([
      expect.stringContaining("no user.email"),
      expect.stringContaining("not there"),
    ]);
  });

  it("takes a commit once from two worktrees, also on a detached HEAD and with SHA-256", async () => {
    computer.env.GIT_DEFAULT_HASH = "sha256";
    const { folder, git, commit } = computer.repository("tides");
    git("config", "log.showRoot", "false");
    commit("Start");
    git("worktree", "add", "-q", computer.at("second"));
    git("switch", "-q", "--detach");
    commit("Detached", "a");
    pick(["repository", folder], ["repository", computer.at("second")]);
    await round();
    expect((await texts()).sort()).toEqual(["Detached\n\n`a`", "Start\n\n`README.md`"]);
  });

  it("takes commits as soon as user.email is put right, but not old work that was rebased", async () => {
    const { folder, git, commit } = computer.repository("tides");
    commit("Old", "a", "--date=2020-01-01T00:00:00Z");
    commit("New");
    git("config", "user.email", "mistyped@example.com");
    pick(["repository", folder, Date.now() - 60 * MINUTE]);
    await round();
    git("config", "user.email", "user@example.com");
    await round();
    expect(await subjects()).toEqual(["New"]);
  });

  it("leaves out git's draft of a message while a squash waits", async () => {
    const { folder, git, commit } = computer.repository("tides");
    for (const name of ["Start", "One", "Two", "Three"]) commit(name, name);
    pick(["repository", folder]);
    const editors = ["-c", "sequence.editor=sed -i.old 2,3s/^pick/squash/", "-c", "core.editor=false"];
    expect(() => git(...editors, "rebase", "-i", "HEAD~3")).toThrow();
    expect(git("log", "-1", "--format=%s")).toContain("combination");
    await round();
    expect(await subjects()).toEqual(["One", "Start", "Three", "Two"]);
  });

  it("does not follow the repository around one that is gone", async () => {
    computer.repository("outer").commit("Not named");
    pick(["repository", computer.folder("outer/inner")]);
    expect((await round()).isComplete).toBe(false);
    expect(await subjects()).toEqual([]);
  });

  it.each([
    ["git@github.com:harbour/tides.git", "harbour/tides", true],
    ["git@github.com-work:harbour/tides", "harbour/tides", true],
    ["https://x:p%40ss@github.com/harbour/tides/", "harbour/tides", true],
    ["https://gitlab.example.com:8443/group/sub/tides.git", "sub/tides", false],
    ["https://github.com.example.com/harbour/tides", "harbour/tides", false],
    ["/srv/git/tides.git", undefined, undefined],
    ["../other/tides", undefined, undefined],
    ["C:\\work\\tides", undefined, undefined],
  ])("names the remote %s", (remote, name, isGitHub) => {
    expect(nameInRemote(remote)).toEqual(name && { name, isGitHub });
  });
});
