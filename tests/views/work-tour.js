import { expect } from "./expect.js";
import { addModel, addStaleCrystal, codingDay } from "./work-data.js";

const ROOT = "/sys/fs/baton";

/** `see` looks at the panel once `sign` is in view. Controls are found by the name of their text. */
function guideTo(baton, look, { language, text }) {
  const { panel } = baton;
  const named = (role, name, ...values) => panel.getByRole(role, { name: text(name, ...values), exact: true }).first();
  const go = (hash) => panel.evaluate((to) => location.assign(to), hash);
  return {
    ...{ baton, panel, language, text, named, go },
    press: (name, ...values) => named("button", name, ...values).click(),
    saying: (name, ...values) => panel.getByText(text(name, ...values)).first(),
    first: (selector) => panel.locator(`${selector}:visible`).first(),
    goToFile: (file) => go(`#files/${encodeURIComponent(file)}`),
    leave: () => panel.keyboard.press("Escape"),
    /** What is said to a screen reader is soon taken away, so it is noted as it comes. */
    async hear(words, act) {
      const heard = await panel.locator(".speech").evaluateHandle((region) => {
        const texts = [];
        const note = ({ addedNodes }) => texts.push(addedNodes[0]?.textContent);
        new MutationObserver((changes) => changes.forEach(note)).observe(region, { childList: true });
        return texts;
      });
      await act();
      await expect.poll(() => heard.evaluate((texts) => texts.join("\n"))).toContain(words);
    },
    async see(view, sign) {
      await sign.scrollIntoViewIfNeeded();
      await look(view, panel);
    },
  };
}

async function emptyViews({ go, see, saying }) {
  for (const [view, hash, sign] of [
    ["feed-empty", "#threads", "threadsEmptyTitle"],
    ["search-empty", "#search", "searchNoHistory"],
    ["ask-empty", "#ask", "askIntroEmpty"],
    ["library-empty", "#crystals", "libraryEmptyTitle"],
    ["graph-empty", "#graph", "graphEmptyTitle"],
    ["thread-missing", "#thread/none", "missing"],
    ["mounts-empty", "#files/%2Fmnt", "mountNone"],
    ["crystal-missing", "#crystal/none", "missing"],
  ]) {
    await go(hash);
    await see(view, saying(sign));
  }
}

async function fill({ baton, language, go, press, first, hear, text }) {
  await baton.start();
  await go("#threads");
  await hear(text("sampleNotice"), () => press("sampleAdd"));
  await first(".thread-card").waitFor();
  await baton.import("day.jsonl", codingDay(language));
}

async function feed({ see, first, named, saying, press, panel, text }) {
  await see("feed", first(".crystal-card"));
  await named("combobox", "feedTime").selectOption("dates");
  await panel.getByLabel(text("feedDate_to"), { exact: true }).fill("2001-01-01");
  await see("feed-no-match", saying("feedNoMatch"));
  await press("feedClear");
}

async function thread({ go, see, first, named, press, leave, panel }) {
  await panel.locator(".thread-card", { hasText: "YouTube" }).click();
  await see("thread", named("heading", "list_goal"));
  await press("statementMenu");
  await see("thread-statement-menu", first("[role=menu]"));
  await named("menuitem", "edit").click();
  await see("thread-statement-edit", named("textbox", "statementText"));
  await leave();
  for (const [item, sign] of [
    ["merge", "[data-found]"],
    ["split", ".choices label"],
  ]) {
    await press("threadMenu");
    await named("menuitem", item).click();
    await see(`thread-${item}`, first(sign));
    await leave();
  }
  await press("threadMenu");
  await named("menuitem", "makePrivate").click();
  await first(".marks").waitFor();
  await see("thread-undo", named("button", "undo"));
  await press("undo");
  await press("close");

  await go("#chat/claude-code/report-attempt/m31");
  await see("chat-report", first(".event-place a"));
  await first(".event-place a").click();
  await see("thread-timeline", first(".run"));
}

async function chat({ go, see, first, press, leave, named }) {
  await go("#chat/git/harbour%2Ftides%403f9c2ab/m33");
  await see("chat-commit", first(".message.user .event-place a"));
  await go("#chat/claude/tides/m0");
  await see("chat", named("button", "summary"));
  await press("summary");
  await see("chat-summary", first("dialog li"));
  await leave();
}

async function crystals({ baton, language, go, see, first, named, press, leave, panel, hear, text }) {
  await hear(text("crystals"), () => named("link", "crystals").press("Enter"));
  await see("library", first(".crystal-card"));
  // Work that is still under way would find the doubt groundless.
  await baton.idle();
  await addStaleCrystal(panel, language);
  await go("#crystal/stale");
  await see("crystal-stale", first(".diff"));
  await press("crystalAccept");
  await see("crystal-replace", first("dialog"));
  await press("crystalReplace");
  await first(".re-evaluation").waitFor({ state: "hidden" });
  await see("crystal", first(".crystal-text"));
  await press("crystalEdit_body");
  await named("textbox", "crystalField_body").fill("");
  await panel.keyboard.press("Control+Enter");
  await see("crystal-edit-failing", panel.getByRole("alert"));
  await leave();
  await press("close");
}

async function search({ go, see, first, named, saying, press }) {
  await go("#search");
  await see("search-hints", saying("searchIntro"));
  await named("searchbox", "searchField").fill("export.ts");
  await see("search", first(".search-result"));
  await press("searchFilters");
  await named("combobox", "searchFilter_kind").selectOption("videos");
  await see("search-nothing", saying("searchNothingFiltered"));
}

async function ask({ language, go, see, first, named, panel, press, hear }) {
  await go("#ask");
  await see("ask-examples", first(".starters button:nth-of-type(3)"));
  await hear({ en: "guesthouses", ja: "民宿" }[language], () => press("askExampleBlocked"));
  await see("ask", first(".ask .part"));
  await named("textbox", "askQuestion").fill("? ".repeat(3000));
  await see("ask-failing", panel.getByRole("alert"));
}

/** The index is reached over a channel, which here refuses every call. */
async function withoutIndex({ go, see, named, panel }) {
  await panel.evaluate(() => {
    const { postMessage } = BroadcastChannel.prototype;
    globalThis.mend = () => Object.assign(BroadcastChannel.prototype, { postMessage });
    BroadcastChannel.prototype.postMessage = function (message) {
      if (this.name.includes("index")) throw new Error("The channel is closed.");
      postMessage.call(this, message);
    };
  });
  await go("#search");
  await named("searchbox", "searchField").fill("tide");
  await see("search-failed", named("button", "filesTryAgain"));
  await go("#ask");
  await named("textbox", "askQuestion").fill("tide?");
  await panel.keyboard.press("Enter");
  await see("ask-failed", named("button", "askAgain"));
  await panel.evaluate(() => void globalThis.mend());
}

/** A linked folder whose permission has lapsed, and then one that is gone. */
async function lostFolder({ go, goToFile, see, named, press, panel, text }) {
  await goToFile("/mnt");
  await press("mountFolder");
  await panel
    .getByRole("radio", { name: text("mountKind_link") })
    .last()
    .check();
  await press("mountChoose");
  await panel.locator(".mounts li").nth(1).getByRole("link").waitFor();
  await panel.evaluate(() => {
    FileSystemHandle.prototype.queryPermission = async () => "prompt";
  });
  await go("#terminal");
  await press("terminalChoose");
  await press("terminalOpen");
  await see("mount-lapsed", named("button", "terminalAllow"));
  await panel.evaluate(async () => (await navigator.storage.getDirectory()).removeEntry("notes"));
  await goToFile("/mnt");
  await see("mount-gone", named("button", "mountMend_gone"));
}

async function askModel({ baton, go, see, first, named, panel }) {
  await addModel(baton, [
    { action: "shell", text: "cat README.md", sources: [] },
    { action: "knowledge", text: "It is **Lima**.", sources: [] },
  ]);
  await go("#ask");
  await named("combobox", "askScope").selectOption("everything");
  for (const [view, sign] of [
    ["ask-model", first(".reply")],
    ["ask-model-failing", panel.getByRole("alert")],
  ]) {
    await named("textbox", "askQuestion").fill("What is the capital of Peru?");
    await panel.keyboard.press("Enter");
    await sign.waitFor();
    await first(".steps summary").press("Enter");
    await see(view, sign);
  }
}

async function graph({ go, see, first, press, leave, named }) {
  await go("#graph");
  await see("graph", first(".canvas .node"));
  await press("graphFind");
  await see("graph-finder", first(".choices button"));
  await first(".choices button").click();
  await see("graph-details", named("region", "graphDetails").getByRole("link"));
  await leave();
}

async function files({ goToFile, see, first, saying, press, panel, named }) {
  for (const [view, file, sign] of [
    ["files", ROOT, first(".entries a")],
    ["files-titled", `${ROOT}/chats`, first(".entry-title:not(:empty)")],
    ["files-markdown", `${ROOT}/current-thread/packet.md`, first(".card .markdown")],
    ["files-json", `${ROOT}/current-thread/state.json`, first(".file-json .key")],
    ["files-missing", `${ROOT}/none`, saying("filesAbsent_missing")],
  ]) {
    await goToFile(file);
    await see(view, sign);
  }
  await goToFile("/mnt");
  await press("mountFolder");
  await see("mount-dialog", first("dialog"));
  // The browser's own picker can't be driven, so it answers with a folder of the extension's private storage.
  await panel.evaluate(async () => {
    const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle("notes", { create: true });
    window.showDirectoryPicker = async () => folder;
  });
  await press("mountChoose");
  await see("mounts", named("button", "unmountNamed", "notes"));
}

async function terminal({ go, see, first, named, saying, press, leave, panel, hear, text }) {
  await go("#terminal");
  await see("terminal-empty", first(".intro"));
  await named("textbox", "terminalCommand").fill("ls; cat none");
  await hear(text("terminalExit", 1), () => panel.keyboard.press("Enter"));
  await first(".stderr").waitFor();
  await panel.keyboard.type("cat c");
  await panel.keyboard.press("Tab");
  await see("terminal", first(".completions"));
  await press("terminalChoose");
  await see("terminal-new", first("dialog"));
  await leave();
  await press("terminalClose", 1);
  await see("terminal-close", first("dialog"));
  await leave();
  await panel.evaluate(() => chrome.offscreen.closeDocument());
  await see("terminal-failing", saying("terminalLost"));
}

/** The panel's views of the work: feed, thread, chat, crystals, search, Ask, graph, files and terminal. */
export async function workTour(baton, look, words) {
  await baton.panel.bringToFront();
  baton.panel.setDefaultTimeout(60_000);
  const guide = guideTo(baton, look, words);
  const views = [emptyViews, fill, feed, thread, chat, crystals, search, ask, graph, files, terminal];
  for (const leg of [...views, askModel, lostFolder, withoutIndex]) await leg(guide);
}
