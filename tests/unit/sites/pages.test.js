// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { findLimitNotice } from "@/lib/sites/capture/notices";
import { PageReader } from "@/lib/sites/capture/read-page";
import { readTitle } from "@/lib/sites/capture/title";
import { readEditor } from "@/lib/sites/composer/editor";
import { CHAT_SITES, siteAt } from "@/lib/sites/registry";

const siteOf = (id) => CHAT_SITES.find((site) => site.id === id);

function read(site, html) {
  document.body.innerHTML = html;
  return new PageReader(siteOf(site)).read().messages.map(({ isPrompt, text }) => [isPrompt ? "user" : "ai", text]);
}

test.each([
  ["www.perplexity.ai/search/tides-x1.Y", "chat tides-x1.Y"],
  ["www.perplexity.ai/session/7f", "chat 7f"],
  ["www.perplexity.ai/library", "other"],
  ["chat.deepseek.com/a/chat/s/7f", "chat 7f"],
  ["chat.deepseek.com/share/7f", "share share/7f"],
  ["chat.deepseek.com/sign_in", "other"],
  ["grok.com/c/7f?rid=9", "chat 7f"],
  ["grok.com/project/p?chat=7f", "chat 7f"],
  ["grok.com/share/7f", "share share/7f"],
  ["grok.com/c#private", "new temporary"],
  ["grok.com/imagine", "other"],
  ["copilot.com/chats/Ab3", "chat Ab3"],
  ["copilot.com/chat/conversation/7f", "chat 7f"],
  ["copilot.com/chat", "new"],
  ["copilot.microsoft.com/projects/p/chats/Ab3", "chat Ab3"],
  ["copilot.microsoft.com/projects/p", "new"],
  ["copilot.microsoft.com/shares/pages/Ab3", "other"],
  ["copilot.microsoft.com/shares/Ab3", "share share/Ab3"],
  ["copilot.microsoft.com/chats/temporary", "new temporary"],
  ["chat.mistral.ai/work/7f", "chat 7f"],
  ["chat.mistral.ai/incognito", "new temporary"],
  ["chat.mistral.ai/connections", "other"],
])("%s is: %s", (address, expected) => {
  const url = new URL(`https://${address}`);
  const site = siteAt(url.href, CHAT_SITES);
  const { kind, id } = site.route(url);
  expect([kind, id, site.isTemporary(url, document) && "temporary"].filter(Boolean).join(" ")).toBe(expected);
});

test.each(CHAT_SITES)("“Continue in $name” opens a new chat there", (site) => {
  expect(siteAt(site.newChatUrl, CHAT_SITES).route(new URL(site.newChatUrl))).toEqual({ kind: "new" });
});

test("Perplexity's incognito mode is known on every page", () => {
  const isTemporary = (cookie) =>
    siteOf("perplexity").isTemporary(new URL("https://www.perplexity.ai/search/a"), {
      cookie,
      querySelector: () => null,
    });
  expect(["a=1; pplx.is-incognito=true", "pplx.is-incognito=false"].map(isTemporary)).toEqual([true, false]);
});

test("a citation is a link after its sentence, and a question keeps the address that was typed", () => {
  const question = '<span role="button" title="https://tides.example/brest">tides.example/br…</span>';
  const pill = '<span class="citation" data-pplx-citation-url="https://shom.example/a"><b>shom</b><b>+2</b></span>';
  expect(
    read(
      "perplexity",
      `<h1 class="group/query"><span class="select-text">Is ${question} right?</span></h1>
       <div data-workflow-final-text><div>Finished</div><div class="prose"><p>Yes.${pill}</p></div></div>`,
    ),
  ).toEqual([
    ["user", "Is https://tides.example/brest right?"],
    ["ai", "Yes. ([shom](https://shom.example/a))"],
  ]);
});

test("a Perplexity answer seems done once it has its buttons, in any language", () => {
  const buttons = "<button></button>".repeat(3);
  const seemsDone = (actions) => {
    document.body.innerHTML = `<div data-workflow-final-text>${buttons}</div>${actions}<div id="ask-input"></div>${buttons}`;
    return new PageReader(siteOf("perplexity")).read().messages[0].seemsDone;
  };
  expect(["", buttons].map(seemsDone)).toEqual([false, true]);
});

test("what DeepSeek shows while it searches is not the user's", () => {
  expect(
    read(
      "deepseek",
      `<div><div class="ds-message"><div>tides.csv</div><div>Read this:\n  line two</div></div></div>
       <div style="--assistant-last-padding-bottom: 1px"><div class="ds-message"><div>Searching</div></div></div>`,
    ),
  ).toEqual([
    ["user", "Read this:\n  line two"],
    ["ai", ""],
  ]);
});

test("Grok's line breaks, inline code and ticks are kept, and its thinking is not", () => {
  const html = `<div data-testid="assistant-message">
    <div class="thinking-container"><div class="response-content-markdown">Hmm.</div></div>
    <div class="response-content-markdown"><p style="white-space: pre-wrap">Run\n<span class="!font-mono">ls</span></p>
    <ul><li><button role="checkbox" aria-checked="true"></button>Done</li></ul></div></div>`;
  expect(read("grok", html)).toEqual([["ai", "Run\n`ls`\n\n- [x] Done"]]);
});

test("a grid with no rows and no source is still a table", () => {
  const headers = ["Port", "Range"].map(
    (text) => `<div role="columnheader"><button><span>${text}</span></button></div>`,
  );
  const cells = ["Brest", "7 m"].map((text) => `<div role="cell">${text}</div>`);
  const html = `<div data-message-author-role="assistant"><div data-message-part-type="answer">
    <div role="table">${[...headers, ...cells].join("")}</div></div><div class="text-hint">9:41am</div></div>`;
  expect(read("mistral", html)).toEqual([["ai", "| Port | Range |\n| --- | --- |\n| Brest | 7 m |"]]);
});

test("a limit notice is found beside a reply, and not in one", () => {
  const notice = "You’ve reached your daily limit.";
  document.body.innerHTML = `<div data-content="ai-message"><p>${notice}</p></div><p id="notice">${notice}</p>`;
  expect(findLimitNotice(siteOf("copilot"), [document.body])?.id).toBe("notice");
});

test("a packet does not become the title of the chat that it opens", () => {
  const titles = ["Tides in Brest", "«Baton packet 2tfgq64k begins» My work so far"].map((title) => {
    document.title = title;
    return readTitle(siteOf("perplexity"));
  });
  expect(titles).toEqual(["Tides in Brest", undefined]);
});

const inReply = {
  deepseek: (html) => `<div class="ds-message"><div class="ds-markdown">${html}</div></div>`,
  copilot: (html) => `<div data-content="ai-message"><div class="group/ai-message-item">${html}</div></div>`,
  mistral: (html) =>
    `<div data-message-author-role="assistant"><div data-testid="text-message-part">${html}</div></div>`,
};

test.each([
  [
    "inline code stays in its sentence",
    "mistral",
    inReply.mistral('<p>Call <code data-testid="code-block">ebb</code> twice.</p>'),
    ["ai", "Call `ebb` twice."],
  ],
  [
    "a block's language is found beside a Copy that is no button",
    "deepseek",
    inReply.deepseek(`<div class="md-code-block"><div class="md-code-block-infostring">sh</div>
      <div class="md-code-block-action">Copy</div><pre>ebb</pre></div>`),
    ["ai", "```sh\nebb\n```"],
  ],
  [
    "a row that is searching is a reply even without its style",
    "deepseek",
    '<div class="_4f9bf79"><div class="ds-message"><div>Searching</div></div></div>',
    ["ai", ""],
  ],
  [
    "the cards of sources are not part of the reply",
    "copilot",
    inReply.copilot('<p>Six.</p><div data-testid="citation-cards-row"><a href="https://a.example">Tides</a></div>'),
    ["ai", "Six."],
  ],
  [
    "a prompt keeps its lines, apart from what it quotes",
    "grok",
    '<div data-testid="user-message"><span data-bubble-text>Six.</span><span data-bubble-text>if ebb:\n  go</span></div>',
    ["user", "Six.\n\nif ebb:\n  go"],
  ],
  [
    "a part that is not shown is left out",
    "grok",
    `<div data-testid="assistant-message"><p class="response-content-markdown">Six.</p>
      <div style="display: none"><p class="response-content-markdown">Five.</p></div></div>`,
    ["ai", "Six."],
  ],
  [
    "a bubble on the right is a prompt",
    "perplexity",
    '<div data-message-bubble="right"><p data-renderer="lm">When?</p></div>',
    ["user", "When?"],
  ],
])("%s (%s)", (_, site, html, message) => {
  expect(read(site, html)).toEqual([message]);
});

test("Copilot's newer app is read without its headings, progress and line numbers", () => {
  const lines = ["if ebb:", "", "  go"].map(
    (line, index) => `<div>${index + 1}</div><div data-line-index="${index}">${line}</div>`,
  );
  const html = `<div class="fai-UserMessage"><h5>You said:</h5><div class="fai-UserMessage__message">One\ntwo\u200b\u200c</div></div>
    <div class="fai-CopilotMessage"><h6>Copilot said:</h6><div class="fai-CopilotMessage__content">
      <div data-testid="markdown-reply" data-message-type="Progress">Looking</div>
      <div data-testid="markdown-reply"><p>So:</p><div class="scriptor-component-code-block">
        <div data-testid="one-copilot-code-identity"><span>Python</span></div>${lines.join("")}</div></div></div></div>`;
  expect(read("copilot", html)).toEqual([
    ["user", "One\ntwo"],
    ["ai", "So:\n\n```python\nif ebb:\n\n  go\n```"],
  ]);
});

test("the marks that Copilot's editor adds are not a draft, and a Persian word keeps its own", () => {
  const drafts = ["\u200b\u200c", "می\u200cروم\u200b\u200c"].map((textContent) =>
    readEditor(Object.assign(document.createElement("span"), { textContent })),
  );
  expect(drafts).toEqual(["", "می\u200cروم"]);
});

test("a Perplexity answer seems done with its buttons in its own footer", () => {
  const footer = `<div data-workflow-text-footer>${"<button></button>".repeat(3)}</div>`;
  document.body.innerHTML = `<div data-workflow-final-text>${footer}</div><div id="ask-input"></div>`;
  expect(new PageReader(siteOf("perplexity")).read().messages[0].seemsDone).toBe(true);
});
