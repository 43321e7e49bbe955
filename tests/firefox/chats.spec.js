import { serveEndpoints } from "../standins/server/whole-chat.js";
import { chipOf, expect, oneFirefox, test } from "../support/firefox-test.js";
import { defineOurElements, enterChip, pry, ransackChip } from "../support/pry.js";
import { giveItTime, numbered, talk } from "../support/test.js";

const baton = oneFirefox();
const GOAL = "I want to calibrate the tide gauge.";
const DECISION = "We'll go with a brass staff for the tide gauge.";
const STEPS = Array.from({ length: 40 }, (_, index) => `Step ${index}: check the tide_gauge feed & log it, 潮位も.`);
const REPLY = `\`\`\`sh\nif true; then\n    echo "<ok>"  *twice*\nfi\n\`\`\`\n\n${STEPS.join("\n\n")}`;

const packet = async (name = "packet.md") => `${(await baton.output(`cat current-thread/${name}`)).trimEnd()}\n\n`;

/** A content script answers only once it is at work. */
const isWatched = ({ page }) =>
  baton.panel.evaluate(async (url) => {
    const [{ id }] = await browser.tabs.query({ url });
    const [answer] = await Promise.allSettled([browser.tabs.sendMessage(id, { type: "status" })]);
    return Boolean(answer.value);
  }, page.url());

async function pressInsert(tab) {
  await expect.poll(() => isWatched(tab)).toBe(true);
  // No user is so quick. For 200 ms after it gets the focus, ProseMirror takes back a move of the caret to its start.
  await tab.page.waitForTimeout(250);
  await baton.pressShortcut(tab.page, "K");
}

async function open(site, options) {
  baton.sites.configure(site, { editor: undefined, draft: undefined, ...options });
  return baton.sites.open(site);
}

test("nothing is captured until Start is pressed on the welcome page", async () => {
  const tab = await open("grok");
  await tab.say("A word before consent.", "Noted.");
  await giveItTime(tab.page);
  expect(await baton.texts()).toEqual([]);

  const welcome = await baton.opened(`${baton.origin}/welcome.html`);
  await welcome.click("Start");
  await tab.page.bringToFront();
  await expect.poll(baton.texts).toEqual(["A word before consent.", "Noted."]);
  await Promise.all([tab.page.close(), welcome.close()]);
});

test("a chat is captured as Markdown, under its lasting address", async () => {
  const tab = await talk(baton, "mistral", [
    [GOAL, "Compare it with a staff."],
    [DECISION, REPLY],
  ]);
  expect((await baton.events()).slice(-2)).toMatchObject([
    { source: "mistral", actor: "user", text: DECISION, url: tab.page.url() },
    { source: "mistral", actor: "assistant", text: REPLY },
  ]);
  await tab.page.close();
});

const EDITORS = [
  ["chatgpt", "prosemirror"],
  ["claude", "prosemirror"],
  ["claude", "tiptap"],
  ["gemini", "quill"],
  ["perplexity", "lexical"],
  ["deepseek", "textarea"],
];

for (const [site, editor] of EDITORS)
  test(`${editor} on ${site}: the packet is waiting in a new chat, exactly, with the caret below it`, async () => {
    const whole = await packet();
    expect(whole).toContain('\n>     echo "<ok>"  *twice*\n');
    const tab = await open(site, { editor });
    await expect.poll(tab.draft).toBe(whole);
    await expect.poll(chipOf(tab.page).text).toContain("Undo");
    await tab.page.keyboard.type("So?");
    expect([await tab.draft(), tab.sentCount()]).toEqual([`${whole}So?`, 0]);
    await tab.page.close();
  });

for (const [site, editor] of EDITORS)
  test(`${editor} on ${site}: the shortcut puts a packet above a draft, which outlasts a resize and Undo`, async () => {
    const [whole, small, draft] = [await packet(), await packet("packet-small.md"), "What next?\n\nAnd why?"];
    expect(small).not.toBe(whole);
    const tab = await open(site, { editor, draft });
    const chip = chipOf(tab.page);
    await pressInsert(tab);
    await expect.poll(tab.draft).toBe(whole + draft);
    await expect.poll(chip.text).toContain("Undo");
    await chip.choose("Size", "Small");
    await expect.poll(tab.draft).toBe(small + draft);
    await chip.click("Undo");
    await expect.poll(tab.draft).toBe(draft);
    expect(tab.sentCount()).toBe(0);
    await tab.page.close();
  });

test("a page that gets into the chip can't read the title on offer or press for it, as the user can", async () => {
  const page = await baton.context.newPage();
  await page.puppeteer.evaluateOnNewDocument(defineOurElements);
  await page.goto("https://chat.mistral.ai/chat");
  const [tab, chip] = [baton.sites.tab(page), chipOf(page)];
  await expect.poll(chip.text).toContain("Continue");
  expect(await chip.position()).toBe("fixed");
  // The site's own list of chats names the work too.
  await page.evaluate(() => document.querySelector("nav").remove());
  expect(await page.evaluate(pry, "gauge")).toEqual([]);

  const [{ x, y, width, height }] = await page.evaluate(enterChip);
  await page.puppeteer.mouse.move(x - 20, y + height / 2);
  await page.puppeteer.mouse.move(x + width + 20, y + height / 2, { steps: 12 });
  const read = await page.evaluate(ransackChip);
  expect(read).toContain("<baton-title");
  expect(read).not.toContain("gauge");
  await page.waitForTimeout(1000);
  expect(await tab.draft()).toBe("");

  await page.puppeteer.click("body > button");
  await expect.poll(tab.draft).toBe(await packet());
  await page.close();
});

test("a packet that is sent is not escaped as typing is, nor captured again", async () => {
  const tab = await open("chatgpt", { escapeMarkdown: true });
  await expect.poll(chipOf(tab.page).text).toContain("Undo");
  const whole = await packet();
  await tab.say("Which step is first?", "The feed.");
  expect(baton.sites.chats("chatgpt")[0].messages[0].text).toBe(`${whole}Which step is first?`);
  await expect.poll(async () => (await baton.texts()).slice(-2)).toEqual(["Which step is first?", "The feed."]);
  await tab.page.close();
});

for (const site of ["chatgpt", "gemini"])
  test(`the popup gets the whole of a partial ${site} chat`, async () => {
    const chat = baton.sites.seed(site, { title: "Lighthouses", messages: numbered(40) });
    baton.sites.configure(site, { virtualised: true });
    const tab = await baton.sites.open(site, chat);
    await serveEndpoints(tab.page, site, baton.sites);
    const popup = await baton.popup(tab.page);
    await expect.poll(popup.text).toContain("partial");
    await popup.click("Get the whole chat");
    await expect.poll(popup.text).toContain("Recording: 40 messages saved");
    await popup.close();
    await tab.page.close();
  });

test("the chip's list swaps the packet for another thread's", async () => {
  const tab = await open("deepseek");
  await expect.poll(tab.draft).toContain(GOAL);
  const chip = chipOf(tab.page);
  await expect.poll(chip.text).toContain("Undo");
  // Its title is sealed from this test too.
  await chip.click("");
  for (const key of ["Tab", "Enter"]) await tab.page.keyboard.press(key);
  await expect.poll(tab.draft).toContain("about lighthouses");
  expect(await tab.draft()).not.toContain(GOAL);
});
