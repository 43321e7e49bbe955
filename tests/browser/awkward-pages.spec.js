import { append, ownPage, replace } from "../support/own-page.js";
import { chipOf, expect, giveItTime, talk, test } from "../support/test.js";

const exchange = (id, prompt, reply) => `<div data-turn-key="u${id}"><div data-talvt-turn-state="complete">
  <div data-chatgpt-search-unit-key="${id}:0:user"><div data-user-message-bubble><div class="whitespace-pre-wrap">${prompt}</div></div></div>
  <div data-chatgpt-search-unit-key="${id}:1:assistant" data-chatgpt-search-message-ids="a${id}"><div data-markdown-text-style="assistant-message">${reply}</div></div>
</div></div>`;
const COMPOSER =
  '<form data-chatgpt-composer><div class="ProseMirror" contenteditable="true" style="min-height: 2em; white-space: pre-wrap"></div></form>';
const turn = (number, html, role = number % 2 ? "user" : "assistant") =>
  `<section data-testid="conversation-turn-${number}" data-turn="${role}" data-turn-id-container><div data-message-author-role="${role}" data-message-id="m${number}">${html}</div></section>`;
const goTo = (page, path) => page.evaluate((address) => history.pushState(null, "", address), path);
const timings = async (baton) => (await baton.events()).map((event) => event.timing);

async function send(page, editor, text) {
  await giveItTime(page);
  await page.locator(editor).fill(text);
  await page.keyboard.press("Enter");
}

test("a draft that was never sent does not make an old chat that starts the same way look new", async ({
  baton,
  sites,
}) => {
  const old = sites.seed("claude", { title: "Moorings", messages: ["How do I moor?", "Slowly."] });
  const tab = await sites.open("claude");
  await tab.type("How do I moor?");
  await append(tab.page, "nav", "<button>Widen</button>");
  await tab.page.getByRole("button", { name: "Widen" }).click();
  await tab.goTo(old.id);
  await expect.poll(() => timings(baton)).toHaveLength(2);
  expect(await timings(baton)).not.toContain("witnessed");
});

test("a prompt that scrolling mounts in the middle of a chat was not just sent", async ({ baton }) => {
  const row = (index) =>
    `<div data-testid="transcript-row" data-perf-row="${index % 2 ? "assistant" : "human"}"><div aria-posinset="${index + 1}" aria-setsize="80">
      <div ${index % 2 ? 'class="standard-markdown"' : 'data-testid="user-message"'}>Row ${index}</div></div></div>`;
  const page = await ownPage(baton, "https://claude.ai/chat/long", `<main>${row(20)}${row(21)}</main>`);
  await expect.poll(() => baton.texts()).toHaveLength(2);
  await append(page, "main", row(22));
  await expect.poll(() => timings(baton)).toEqual(["unknown", "unknown", "unknown"]);
});

test("scrolling up while a reply streams does not date the old turns", async ({ baton }) => {
  const page = await ownPage(
    baton,
    "https://chatgpt.com/c/old",
    `<main>${turn(9, "Late question") + turn(10, '<p class="markdown">Late answer</p>')}</main>`,
  );
  await expect.poll(() => baton.texts()).toHaveLength(2);
  await replace(
    page,
    "main",
    `${turn(1, "Early question") + turn(2, '<p class="markdown">Early answer</p>')}<div data-turn-id-container></div><button data-testid="stop-button"></button>`,
  );
  await expect.poll(() => timings(baton)).toEqual(["unknown", "unknown", "unknown", "unknown"]);
});

test("a new chat's messages are not filed under an old chat that is slow to load", async ({ baton }) => {
  const page = await ownPage(baton, "https://chatgpt.com/", `<main></main>${COMPOSER}<p role="option">Old chat</p>`);
  await send(page, ".ProseMirror", "Plan the survey");
  await append(page, "main", exchange(1, "Plan the survey", "Start at the quay."));
  await goTo(page, "/c/local-chatgpt%3A1");
  await expect.poll(() => baton.texts()).toHaveLength(2);
  await page.getByRole("option").evaluate((option) => {
    option.onclick = () => {
      history.pushState(null, "", "/c/bread");
      setTimeout(() => document.querySelector("main").replaceChildren(), 2000);
    };
  });
  await page.getByRole("option").click();
  await expect(page.locator("main")).toBeEmpty();
  await append(page, "main", exchange(2, "When to feed it?", "At six."));
  await expect.poll(() => baton.texts()).toHaveLength(4);
  expect((await baton.events()).filter((event) => event.container === "bread").map((event) => event.text)).toEqual([
    "When to feed it?",
    "At six.",
  ]);
});

test("a stray click just before a new chat gets its id does not split it", async ({ baton }) => {
  const page = await ownPage(
    baton,
    "https://chatgpt.com/",
    `<nav onclick="history.pushState(null, '', '/c/survey')">Chats</nav><main></main>${COMPOSER}`,
  );
  await send(page, ".ProseMirror", "Plan the survey");
  await append(page, "main", exchange(1, "Plan the survey", "Start at the quay."));
  await expect.poll(() => baton.texts()).toHaveLength(2);
  await page.getByRole("navigation").click();
  await expect.poll(() => baton.chats()).toMatchObject([{ container: "survey", events: 2 }]);
});

test("a temporary chat stays unrecorded when its mark leaves the page with the first message", async ({ baton }) => {
  const page = await ownPage(
    baton,
    "https://gemini.google.com/app",
    '<header><button class="temp-chat-on"></button></header><main></main><rich-textarea><div class="ql-editor" contenteditable="true">.</div></rich-textarea>',
  );
  await send(page, ".ql-editor", "Off the record");
  await replace(page, "header", "");
  await append(
    page,
    "main",
    "<user-query>Off the record</user-query><model-response><message-content>Understood</message-content></model-response>",
  );
  await goTo(page, "/app/0123456789abcdef");
  await giveItTime(page);
  expect(await baton.events()).toEqual([]);
});

test("a long prompt that the site collapses is stored from what was sent", async ({ baton }) => {
  const page = await ownPage(baton, "https://chatgpt.com/", `<main></main>${COMPOSER}`);
  await send(page, ".ProseMirror", "A very long prompt");
  await append(page, "main", exchange(1, "", "A reply"));
  await expect.poll(() => baton.texts()).toEqual(["A very long prompt", "A reply"]);
});

test("the same words sent twice are two sends", async ({ baton }) => {
  await talk(baton, "gemini", [
    ["Count.", "Done."],
    ["next", "Done."],
    ["next", "Done."],
    ["next", "All counted."],
  ]);
  const prompts = (await baton.events()).filter((event) => event.actor === "user");
  expect(new Set(prompts.map((event) => event.timing === "witnessed" && event.at)).size).toBe(4);
});

test("powers and words in buttons are kept, and a limit notice in a reply's place is no reply", async ({ baton }) => {
  const notice =
    "<p>You’ve reached the maximum length for this conversation, but you can keep talking by starting a new chat.</p>";
  const answer =
    '<div class="markdown"><p>About 10<sup>6</sup> live in <button>Porto</button> today.</p><button>Copy</button></div>';
  const page = await ownPage(
    baton,
    "https://chatgpt.com/c/full",
    turn(1, "How many?") + turn(2, answer) + turn(3, "Go on") + turn(4, notice),
  );
  await expect.poll(() => chipOf(page).buttons()).toContain("Continue in Claude");
  expect(await baton.texts()).toEqual(["How many?", "About 10^6 live in Porto today.", "Go on"]);
});

test("a chat's title is not taken for a limit notice", async ({ baton }) => {
  const tab = await talk(baton, "claude", [["Usage limit reached in my client", "Back off and retry."]]);
  await expect(tab.page).toHaveTitle(/Usage limit reached/);
  await giveItTime(tab.page);
  expect(await chipOf(tab.page).buttons()).toEqual([]);
});

test("the paste waits while another field has the focus", async ({ baton }) => {
  await talk(baton, "claude");
  const page = await ownPage(baton, "https://chatgpt.com/", "<main></main><textarea></textarea>");
  await page.locator("textarea").focus();
  await append(page, "main", COMPOSER);
  await giveItTime(page);
  await expect(page.locator("textarea")).toBeFocused();
  await page.locator(".ProseMirror").focus();
  await expect(page.locator(".ProseMirror")).toContainText("DuckDB");
});

test("an untouched packet gets a reply that ended after the paste", async ({ baton, sites }) => {
  const source = await sites.open("chatgpt");
  sites.reply("Put an index on the station and the date.", { hold: true });
  await source.send("I want to speed up the tide table export.");
  await expect.poll(() => baton.texts()).toHaveLength(1);
  const tab = await sites.open("claude");
  await expect.poll(() => tab.draft()).toContain("tide table");
  await source.finishReply();
  await expect.poll(() => baton.texts()).toHaveLength(2);
  await tab.page.evaluate(() => dispatchEvent(new Event("focus")));
  await expect.poll(() => tab.draft()).toContain("the station and the date");
});

test("a packet that the user has edited is their draft: it is neither replaced nor doubled", async ({
  baton,
  sites,
}) => {
  await talk(baton, "claude");
  const tab = await sites.open("gemini");
  const chip = chipOf(tab.page);
  await expect.poll(() => chip.buttons()).toContain("Undo");
  for (let presses = 0; presses < 4; presses++) await tab.page.keyboard.press("ArrowUp");
  await tab.page.keyboard.type("my note ");
  await expect.poll(() => chip.buttons()).toEqual([]);
  const edited = await tab.draft();
  await baton.pressShortcut(tab.page);
  await expect.poll(() => chip.buttons()).toContain("Close");
  expect(await tab.draft()).toBe(edited);
});

for (const [site, layout] of [["claude", "classic"], ["chatgpt", "lightweight"], ["gemini"]]) {
  test(`${site}: an edit box that is opened and left open changes nothing`, async ({ baton, sites }) => {
    if (layout) sites.configure(site, { layout });
    const messages = ["Name a port.", "Bergen.", "Another?", "Cork.", "A third?", "Brest."];
    const tab = await sites.open(site, sites.seed(site, { title: "Ports", messages }));
    await expect.poll(() => baton.chats()).toMatchObject([{ events: 6, partial: false }]);
    await tab.page.getByRole("button", { name: /^Edit/ }).nth(1).click();
    await tab.page.keyboard.type("An unsent change");
    await giveItTime(tab.page);
    expect(await baton.texts()).toEqual(messages);
    expect(await baton.chats()).toMatchObject([{ branches: 1, partial: false }]);
  });
}
