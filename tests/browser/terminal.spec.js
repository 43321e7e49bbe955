import { launch, ROOT } from "../support/launch.js";
import { expect, NOT_IN_CI, talk, test } from "../support/test.js";

const PIPELINE = "grep -r -l '保存先' /sys/fs/baton/chats | sed -n '/\\.md$/p' | head -n 10";

function terminalIn(page) {
  const view = page.getByRole("tabpanel");
  const [line, log] = [view.getByRole("textbox", { name: "Command" }), view.getByRole("log")];
  const last = log.locator(".entry").last();
  async function enter(script) {
    await line.fill(script);
    await line.press("Enter");
    await expect(last.locator(".script")).toContainText(script);
  }
  return {
    page,
    view,
    line,
    log,
    last,
    enter,
    stdout: last.locator(".stdout"),
    tabs: page.getByRole("tab"),
    reach: view.getByRole("list", { name: "Scope and folders" }),
    button: (name) => page.getByRole("button", { name, exact: true }),
    async run(script) {
      await enter(script);
      await expect(last).not.toContainText(/Running…|Waiting for/);
    },
  };
}

/** The browser's own side panel, beside whatever tab is in view. */
async function openTerminal(baton) {
  const page = await baton.opened("sidepanel.html", () =>
    baton.panel.evaluate(async () => chrome.sidePanel.open({ windowId: (await chrome.windows.getCurrent()).id })),
  );
  await page.getByRole("link", { name: "Terminal" }).click();
  await expect(page.getByRole("textbox", { name: "Command" })).toBeFocused();
  return terminalIn(page);
}

async function closePanel({ page }) {
  await Promise.all([page.waitForEvent("close"), page.evaluate(() => void setTimeout(() => window.close()))]);
}

test("the side panel finds what was decided in another chat or on an abandoned branch, and hands it to the composer", async ({
  baton,
}) => {
  await baton.importFixture("allotment.jsonl");
  const chat = await talk(baton, "chatgpt");
  const { page, run, last, stdout, reach, button, tabs } = await openTerminal(baton);
  const send = last.getByRole("button", { name: "Send output to the composer" });

  await test.step("a decision in another chat", async () => {
    await run("grep -r -l '保存先' current-chat/");
    await expect(last).toContainText("Exit status 1");
    await run(PIPELINE);
    const link = stdout.getByRole("link", { name: /content-md\/0001-user-n1.md$/ });
    await link.click();
    await expect(page.getByRole("region", { name: "Preview" })).toContainText("家族写真の保存先はNASにします。");
    await page.getByRole("link", { name: "Terminal" }).click();
    await expect(link).toBeVisible();
  });

  await test.step("a decision on an abandoned branch", async () => {
    await run("grep -l 'pallet wood' chats/*/content-md/*");
    await expect(last).toContainText("Exit status 1");
    await run("grep -n 'pallet wood' chats/*/branches/leaves-md/*");
    await expect(stdout).toContainText("We'll go with pallet wood for the beds.");
    await expect(stdout.getByText("pallet wood", { exact: true })).toHaveCSS("color", "rgb(179, 38, 30)");
    await expect(stdout.getByRole("link")).toHaveText([/^chats\/.*\/branches\/leaves-md\/.*m4\.md$/]);
  });

  await test.step("the output goes into the composer, without colour and unsent", async () => {
    await send.click();
    await expect(last).toContainText("The output is in the composer.");
    expect(await chat.draft()).toContain("We'll go with pallet wood for the beds.");
    expect(await chat.draft()).not.toMatch(/\[[\d;]*m/);
    expect(baton.sites.chats("chatgpt")[0].messages).toHaveLength(4);
  });

  await test.step("a tab opened for this chat stays with it when the user moves on", async () => {
    await button("Choose a scope and folders").click();
    await page.getByRole("radio", { name: /This chat/ }).check();
    await button("Open").click();
    await expect(tabs).toHaveCount(2);
    await expect(reach).toContainText("This chat · ");
    await talk(baton, "gemini", [["Which pears keep longest?", "Conference pears do."]]);
    await run("grep -r -h -o -E 'DuckDB|pears|保存先' chats | sort -u");
    await expect(stdout).toHaveText("DuckDB");
  });

  await test.step("where no chat is in view, it says so", async () => {
    await baton.panel.bringToFront();
    await send.click();
    await expect(last).toContainText("not an AI chat");
  });
});

test("the command line completes, continues, recalls and stops, leaves an input method alone, and shows escapes as text", async ({
  baton,
}) => {
  const text = "trap \x1b]8;;https://example.com\x07here\x1b]8;;\x07 \x1b[2J\x1b[8mhidden \u202egpj.exe \x9b1m";
  const event = {
    id: "1",
    at: "2026-05-04T09:00:00Z",
    source: "claude",
    kind: "message",
    actor: "user",
    container: "c",
  };
  await baton.import("escapes.jsonl", JSON.stringify({ ...event, text }));
  const { page, view, line, log, last, stdout, run, enter, button } = await openTerminal(baton);
  const { keyboard } = page;

  await test.step("Tab completes, lists and cycles, and can be left", async () => {
    await line.fill("cat ~/current-thread/st");
    await keyboard.press("Tab");
    await expect(line).toHaveValue("cat ~/current-thread/state.");
    await expect(view.getByRole("list", { name: "Completions" }).getByRole("listitem")).toHaveText([
      "state.json",
      "state.md",
    ]);
    await keyboard.press("Tab");
    await expect(line).toHaveValue("cat ~/current-thread/state.json ");
    await keyboard.press("Escape");
    await keyboard.press("Tab");
    await expect(line).not.toBeFocused();
  });

  await test.step("Enter and Tab do nothing else while they confirm a composition", async () => {
    const session = await baton.context.newCDPSession(page);
    await line.fill("echo ");
    for (const [key, windowsVirtualKeyCode, word] of [
      ["Enter", 13, "保存"],
      ["Tab", 9, "先"],
    ]) {
      await session.send("Input.imeSetComposition", { text: word, selectionStart: 1, selectionEnd: 1 });
      await session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, code: key, windowsVirtualKeyCode });
      await session.send("Input.insertText", { text: word });
    }
    await session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
    await expect(line).toHaveValue("echo 保存先");
    await expect(line).toBeFocused();
    await keyboard.press("Enter");
    await expect(log.locator(".stdout")).toHaveText(["保存先"]);
  });

  await test.step("an unfinished loop continues, and the history has it whole", async () => {
    await keyboard.type("for n in 1 2; do\necho n$n");
    await keyboard.press("Shift+Enter");
    await keyboard.type("done\n");
    await expect(stdout).toHaveText("n1 n2");
    await keyboard.press("ArrowUp");
    await expect(line).toHaveValue("for n in 1 2; do\necho n$n\ndone");
    await keyboard.press("Control+c");
    await keyboard.type("保存");
    await keyboard.press("Control+r");
    await expect(line).toHaveValue("echo 保存先");
  });

  await test.step("Ctrl-C copies a selection, and otherwise stops a loop", async () => {
    await enter("while :; do sleep 1; done");
    await line.fill("echo copied");
    await line.selectText();
    await keyboard.press("Control+c");
    await line.fill("");
    await keyboard.press("Control+v");
    await expect(line).toHaveValue("echo copied");
    await expect(last).toContainText("Running…");
    await keyboard.press("Control+c");
    await expect(last).toContainText("Exit status 130");
    await enter("sleep 100");
    await button("Stop").click();
    await expect(last).toContainText("Exit status 130");
  });

  await test.step("a captured message's escapes are inert text", async () => {
    await run("cat chats/*/content-md/*");
    await expect(stdout).toContainText(/trap .+\]8;;https:\/\/example.com.+\[2J.+\[8mhidden .+gpj.exe/);
    expect((await stdout.textContent()).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
    await expect(stdout.getByRole("link")).toHaveCount(0);
  });

  await test.step("long output comes a page at a time, and Ctrl-L clears it", async () => {
    await run("seq 1 6000");
    await expect(stdout).not.toContainText("6000");
    await last.getByRole("button", { name: /Show more/ }).click();
    await expect(stdout).toContainText("6000");
    await line.press("Control+l");
    await expect(log).toBeEmpty();
  });

  await test.step("packets and search are there, and the tree is read-only", async () => {
    await run("search trap && packet | head -n 1");
    await expect(stdout.getByRole("link").first()).toContainText("0001-user-1.md");
    await run("echo no > README.md");
    await expect(last).toContainText(/read-only/i);
  });
});

test("tabs outlast the panel, the host and the browser, but not Forget", NOT_IN_CI, async () => {
  const profile = test.info().outputPath("profile");
  let baton = await launch({ profile });
  await baton.start();
  await baton.importFixture("allotment.jsonl");
  let terminal = await openTerminal(baton);

  await test.step("the scope and a running command last while the panel is closed", async () => {
    await terminal.button("Choose a scope and folders").click();
    await terminal.page.getByRole("radio", { name: /This thread/ }).check();
    await terminal.button("Open").click();
    await expect(terminal.tabs).toHaveText(["1 Everything", "2 写真の整理"]);
    await terminal.run("x=kept; echo too > /tmp/a; cd chats");
    await terminal.enter("sleep 100");
    await closePanel(terminal);
    terminal = await openTerminal(baton);
    await expect(terminal.reach).toContainText("This thread · 写真の整理");
    await expect(terminal.last).toContainText("Running…");
  });

  await test.step("a second panel shows the same, and variables and /tmp last too", async () => {
    await baton.panel.getByRole("link", { name: "Terminal" }).click();
    const other = terminalIn(baton.panel);
    await expect(other.last).toContainText("Running…");
    await other.button("Stop").click();
    await expect(terminal.last).toContainText("Exit status 130");
    await terminal.run("echo $x $(cat /tmp/a)");
    await expect(other.stdout).toHaveText("kept too");
  });

  await test.step("when the host dies the tab says so, and goes on in its folder", async () => {
    await baton.panel.evaluate(() => chrome.offscreen.closeDocument());
    await expect(terminal.view.getByRole("alert")).toContainText("stopped unexpectedly");
    await terminal.run("pwd");
    await expect(terminal.stdout).toHaveText(`${ROOT}/chats`);
    await expect(terminal.view.getByRole("alert")).toHaveCount(0);
  });

  await test.step("after a restart the tabs have their scope, folder and history, and no output", async () => {
    await baton.context.close();
    baton = await launch({ profile });
    terminal = await openTerminal(baton);
    await expect(terminal.tabs).toHaveText(["1 Everything", "2 写真の整理"]);
    await expect(terminal.log).toBeEmpty();
    await terminal.line.press("ArrowUp");
    await expect(terminal.line).toHaveValue("pwd");
    await terminal.run("jq -r .title */metadata.json");
    await expect(terminal.stdout).toHaveText("写真の整理");
  });

  await test.step("Forget clears the tab", async () => {
    const { panel } = baton;
    await panel.getByRole("link", { name: /写真の整理/ }).click();
    await panel
      .getByRole("region", { name: "Timeline" })
      .getByRole("link", { name: /家族写真/ })
      .click();
    await panel.getByRole("button", { name: "Forget", exact: true }).click();
    await panel.getByRole("dialog").getByRole("button", { name: "Forget" }).click();
    await expect(terminal.log).toHaveText(/^You had Baton forget something/);
    await expect(terminal.tabs.last()).toHaveText("2 No longer stored");
  });

  await test.step("a tab asks again for a folder whose permission lapsed, and loses one that is unmounted", async () => {
    const { panel } = baton;
    // No test can work the browser's folder picker or its prompt, so a folder of the extension's own stands in.
    await panel.evaluate(() => {
      window.showDirectoryPicker = async () =>
        (await navigator.storage.getDirectory()).getDirectoryHandle("notes", { create: true });
    });
    await panel.goto(`${baton.origin}/sidepanel.html#files/%2Fmnt`);
    await panel.getByRole("button", { name: "Mount a folder" }).click();
    await panel.getByRole("radio", { name: /^Link/ }).check();
    await panel.getByRole("checkbox", { name: /Allow changes/ }).check();
    await panel.getByRole("button", { name: "Choose folder…" }).click();
    await terminal.page.evaluate(() => {
      FileSystemHandle.prototype.queryPermission = async () => "prompt";
      FileSystemHandle.prototype.requestPermission = async () => {
        FileSystemHandle.prototype.queryPermission = async () => "granted";
      };
    });
    await terminal.button("Choose a scope and folders").click();
    await expect(terminal.page.getByRole("checkbox", { name: "/mnt/notes" })).toBeChecked();
    await terminal.button("Open").click();
    await expect(terminal.reach).toContainText("/mnt/notes · writable");
    await terminal.button("Allow").click();
    await expect(terminal.button("Allow")).toHaveCount(0);
    await terminal.run("echo hello > /mnt/notes/a.txt");
    await terminal.run("ls /mnt/notes");
    await expect(terminal.stdout.getByRole("link")).toHaveText("a.txt");
    await terminal.enter("sleep 100");
    await panel.goto(`${baton.origin}/sidepanel.html#files/%2Fmnt`);
    await panel.getByRole("button", { name: "Unmount notes" }).click();
    await panel.getByRole("dialog").getByRole("button", { name: "Unmount" }).click();
    await expect(terminal.last).toContainText("A mounted folder changed");
    await terminal.run("cat /mnt/notes/a.txt");
    await expect(terminal.last).toContainText("No such file");
  });

  await test.step("closing asks first", async () => {
    await terminal.button("Close terminal 3").click();
    await terminal.button("Cancel").click();
    await terminal.button("+ New").click();
    await expect(terminal.tabs).toHaveCount(4);
    await terminal.button("Close terminal 4").click();
    await terminal.button("Close").click();
    await expect(terminal.tabs).toHaveCount(3);
  });
  await baton.context.close();
});
