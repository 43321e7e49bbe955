// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ChatPage } from "@/lib/sites/capture/chat-page";
import { grok } from "@/lib/sites/grok";
import { intake } from "@/lib/store/intake/intake";
import { chat, emptyStore, NOW, texts } from "../../support/log";

const QUESTION = "When is high tide in Brest?";
const BUTTONS = "<button></button>";

let page;
let drafts;

const row = (side, html) =>
  `<div id="response-${side}" class="items-${side}"><div class="message-bubble">${html}</div><div class="action-buttons"></div></div>`;

/** A page with no stop button that Baton knows, as in another language. */
function load(reply = "", buttons = "") {
  document.body.innerHTML = row("end", QUESTION) + row("start", "");
  page = new ChatPage(grok, { drafts, isWandering: false });
  write(reply, buttons);
}

function write(html, buttons = "") {
  const bubble = document.querySelector(".items-start .message-bubble");
  bubble.innerHTML = html;
  bubble.nextElementSibling.innerHTML = buttons;
  page.reader.invalidate(bubble);
}

async function look(isLeaving) {
  const { observation } = page.scan(isLeaving);
  if (observation) await intake([observation]);
}

async function wait(seconds) {
  for (let looks = 0; looks < seconds * 2; looks++) {
    await look();
    vi.setSystemTime(Date.now() + 500);
  }
}

const stored = async () => (await chat("tides", "grok")).order;

beforeEach(async () => {
  await emptyStore();
  vi.useFakeTimers({ toFake: ["Date", "performance"], now: NOW });
  window.happyDOM.setURL("https://grok.com/c/tides");
  drafts = [{ text: QUESTION, at: NOW, isTemporary: false }];
});
afterEach(() => vi.useRealTimers());

test("a reply counts as reported, and so can have a Run button, only once it has been given to the store", async () => {
  load("At six.", BUTTONS);
  await wait(1);
  expect([texts(page.messages), texts(page.reported)]).toEqual([[QUESTION, "At six."], [QUESTION]]);
  await wait(1);
  expect(texts(await stored())).toEqual([QUESTION, "At six."]);
  expect(texts(page.reported)).toEqual([QUESTION, "At six."]);
});

test("a reply that stalls is not stored until it is whole, even if the user looks away", async () => {
  load("At six");
  await wait(8);
  await look(true);
  expect(texts(await stored())).toEqual([QUESTION]);
  write("At six, and again at night.", BUTTONS);
  await wait(2);
  expect((await stored())[1]).toMatchObject({ text: "At six, and again at night.", timing: "witnessed" });
});

test.each([
  ["inside a link", "See [the table](https://tides.exa", 'See <a href="https://tides.example/b">the table</a> today.'],
  [
    "before its citations came",
    "At six. It is a spring",
    'At six.<a class="citation" href="https://a.example/">a</a> It is a spring tide.<a class="citation" href="https://b.example/">b</a>',
  ],
])("a reply that was given up on %s is completed after a reload, and not doubled", async (_, half, whole) => {
  load(half);
  await wait(21);
  expect(texts(await stored())).toEqual([QUESTION, half]);
  drafts = [];
  load(whole, BUTTONS);
  await wait(2);
  expect(texts(await stored())).toEqual([QUESTION, page.messages[1].text]);
});

test("a reply that is asked for again is a second reply, with none of its halves", async () => {
  load("At six.", BUTTONS);
  await wait(2);
  for (const half of ["Look", "Look at", "Look at the"]) {
    write(half);
    await wait(2);
    expect(await stored()).toHaveLength(2);
  }
  write("Look at the table.", BUTTONS);
  await wait(2);
  expect((await stored()).slice(1)).toMatchObject([
    { text: "At six." },
    { text: "Look at the table.", timing: "witnessed" },
  ]);
});

test("another version of an old reply is not dated as if it were written now", async () => {
  drafts = [];
  load("At six.", BUTTONS);
  await wait(2);
  write("Look at the table.", BUTTONS);
  await wait(2);
  expect((await stored()).map((event) => event.timing)).toEqual(["unknown", "unknown", "unknown"]);
});

test.each([
  ["a reply settles", true],
  ["an old chat is opened", false],
])("a clock that is set back while %s does not hold up its capture", async (_, isSent) => {
  if (!isSent) drafts = [];
  load("At six.", BUTTONS);
  await look();
  vi.setSystemTime(NOW - 3_600_000);
  await wait(3);
  expect(texts(await stored()).sort()).toEqual(["At six.", QUESTION]);
});
