import { readFileSync } from "node:fs";
import { expect, oneFirefox, test } from "../support/firefox-test.js";
import { issuePage, openGitHub } from "../work-standins/github.js";

const baton = oneFirefox();
const EVENTS = [
  ["I want to speed up the tide table export.", "user"],
  ["潮位表の書き出しには DuckDB を使います。", "assistant"],
].map(([text, actor], index) => {
  const at = `2026-03-02T09:0${index}:00Z`;
  return JSON.stringify({ id: `m${index}`, at, source: "claude", kind: "message", actor, container: "tides", text });
});

async function enter(command) {
  await baton.panel.click("Terminal");
  await baton.panel.click("Command");
  await baton.panel.keyboard.insertText(command);
  await baton.panel.keyboard.press("Enter");
}

test("the build has nothing that only Chromium knows, and no page that a site can load", () => {
  const manifest = readFileSync(".output/firefox-mv3/manifest.json", "utf8");
  expect(manifest).not.toMatch(/"key"|chrome|offscreen|side_?panel"|service_worker|web_accessible_resources/i);
  expect(JSON.parse(manifest)).toMatchObject({ manifest_version: 3, sidebar_action: { default_title: "Baton" } });
});

test("the sidebar stays shut until the welcome page opens it", async () => {
  const welcome = await baton.opened(`${baton.origin}/welcome.html`);
  await welcome.click("Start");
  expect(await baton.sidebar.text()).toBe("");
  await welcome.click("Open panel");
  await expect.poll(baton.sidebar.text).toContain("Import");
  await baton.inWindow(() => SidebarController.hide());
  await welcome.close();
});

test("an import can be read in the shell, found in either language, and backed up", async () => {
  await baton.panel.evaluate((lines) => baton.import(new File([lines], "events.jsonl")), EVENTS.join("\n"));
  await baton.idle();
  expect(await baton.output("jq -r .actor events.jsonl | sort | uniq -c | awk '{ print $2 $1 }'")).toBe(
    "assistant1\nuser1\n",
  );
  expect(await baton.output("search --json tide | jq -r .id")).toBe("m0\n");
  expect(await baton.output("search --json 潮位表 | jq -r .id")).toBe("m1\n");
  await baton.panel.evaluate(async () => baton.import(await baton.backup()));
  expect(await baton.texts()).toHaveLength(2);
});

test("the file of Back up now outlasts the worker that made it", async () => {
  await baton.panel.evaluate(() => {
    const { createObjectURL } = URL;
    URL.createObjectURL = (saved) => Object.assign(globalThis, { saved }) && createObjectURL(saved);
    HTMLAnchorElement.prototype.click = () => undefined;
    location.hash = "#settings";
  });
  await baton.panel.click("Back up now");
  await expect.poll(baton.panel.text).toContain("Last backup");
  expect(await baton.panel.evaluate(() => baton.import(new File([globalThis.saved], "backup.zip")))).toMatchObject({
    added: 0,
    known: 2,
  });
});

test("the terminal runs commands, and keeps its variables", async () => {
  await enter("count=$(grep -c tide events.jsonl); echo set-$count");
  await expect.poll(baton.panel.text).toContain("set-2");
  await enter("echo still-$count");
  await expect.poll(baton.panel.text).toContain("still-2");
});

test("the host's own messages reach the background", async () => {
  await enter("ask What is the goal for the tide table export; echo asked-$?");
  await expect.poll(baton.panel.text).toMatch(/I want to speed up the tide table export.*asked-0/s);
  const reply = await baton.panel.evaluate(async () => {
    const [host] = Array.from(await browser.runtime.getBackgroundPage());
    return host.browser.runtime.sendMessage({ type: "wake" });
  });
  expect(reply).toEqual({ answer: undefined });
});

test("a search and a chat each wake an event page that Firefox has suspended", async () => {
  await baton.panel.click("Feed");
  await baton.suspend();
  expect(await baton.output("search --json tide | jq -r .id")).toBe("m0\n");

  const tab = await baton.sites.open("claude");
  await tab.say("Is the lighthouse lit?", "It is.");
  await expect.poll(baton.texts).toContain("It is.");
  await baton.suspend();
  await tab.say("And the buoy?", "That too.");
  await expect.poll(baton.texts).toContain("That too.");
  await expect.poll(async () => (await baton.sh("search buoy")).stdout).toContain("And the buoy?");
  await tab.page.close();
});

test("a site that the user has withdrawn is named, and is recorded again once allowed", async () => {
  await baton.panel.evaluate(() => browser.permissions.remove({ origins: ["https://grok.com/*"] }));
  await expect.poll(baton.panel.text).toContain("Firefox keeps Baton out of Grok,");
  const tab = await baton.sites.open("grok");
  await tab.say("Is the harbour open?", "Until dusk.");
  expect(await baton.texts()).not.toContain("Is the harbour open?");
  await baton.panel.click("Allow");
  await expect.poll(baton.texts).toContain("Until dusk.");
  expect(await baton.panel.text()).not.toContain("keeps Baton out");
  await tab.page.close();
});

test("an issue that is read on GitHub is recorded", async () => {
  const page = await openGitHub(baton.context, issuePage({ title: "Slow export", html: "<p>It takes an hour.</p>" }));
  await expect.poll(async () => (await baton.texts()).join()).toContain("It takes an hour.");
  await page.close();
});

test("the shortcut saves an article from any site", async () => {
  const prose = "<p>The keeper trims the wick at dusk, winds the clockwork, and writes the weather in the log.</p>";
  const body = `<!doctype html><title>Keeping a light</title><article>${prose.repeat(8)}</article>`;
  baton.context.route("https://blog.example/light", (route) => route.fulfill({ contentType: "text/html", body }));
  const page = await baton.context.newPage();
  await page.goto("https://blog.example/light");
  await baton.pressShortcut(page, "S");
  await expect
    .poll(async () => (await baton.events()).at(-1))
    .toMatchObject({ kind: "article", title: "Keeping a light", text: expect.stringContaining("trims the wick") });
  await page.close();
});
