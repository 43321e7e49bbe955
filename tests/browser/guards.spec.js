import { createServer } from "node:http";
import { launch, ROOT } from "../support/launch.js";
import { requestsIn } from "../support/net-log.js";
import { defineOurElements, pry } from "../support/pry.js";
import { chipOf, expect, talk, test } from "../support/test.js";

test.slow();

function pressEverything() {
  const host = document.querySelector("baton-chip");
  const sent = { bubbles: true, composed: true };
  for (let clientY = 0; clientY < innerHeight; clientY += 12)
    for (let clientX = 0; clientX < innerWidth; clientX += 30) {
      if (document.elementFromPoint(clientX, clientY) !== host) continue;
      for (const type of ["pointerdown", "mousedown", "mouseup", "click"])
        host.dispatchEvent(new MouseEvent(type, { ...sent, clientX, clientY }));
    }
  host.click();
  host.focus();
  for (const keys of [{ key: "Enter" }, { key: " " }, { key: "K", altKey: true, shiftKey: true }])
    for (const type of ["keydown", "keyup"]) host.dispatchEvent(new KeyboardEvent(type, { ...sent, ...keys }));
  postMessage({ type: "insert" }, "*");
}

test("a page can't read the chip, press it, or reach Baton's workers", async ({ baton }) => {
  await talk(baton, "claude");
  const [{ title }] = (await baton.output("jq -c . threads/*/metadata.json")).trim().split("\n").map(JSON.parse);
  expect(title).toContain("tide");
  const page = await baton.context.newPage();
  await page.addInitScript(defineOurElements);
  await page.goto("https://claude.ai/new");
  const [tab, chip] = [baton.sites.tab(page), chipOf(page)];
  await expect.poll(chip.buttons).toContain(title);
  // The site's own list of chats names the work too.
  await page.locator("nav").evaluateAll((all) => all.map((one) => one.remove()));

  await test.step("while it offers a thread", async () => {
    expect(await page.evaluate(pry, "tide")).toEqual([]);
    await page.evaluate(pressEverything);
  });

  await test.step("nor can a content script reach the workers, which hear our own pages", async () => {
    await baton.output("search tide");
    const call = () =>
      new Promise((resolve) => {
        const channel = new BroadcastChannel("baton-index");
        channel.onmessage = ({ data }) => data.id === "call" && resolve("answered");
        channel.postMessage({ id: "call", type: "GET", path: ["absent"] });
        setTimeout(resolve, location.protocol === "https:" ? 1500 : 20_000, "unheard");
      });
    const inContentScript = `chrome.tabs.query({ url: "${page.url()}" })
      .then(([{ id }]) => chrome.scripting.executeScript({ target: { tabId: id }, func: ${call} }))`;
    expect(await baton.panel.evaluate(call)).toBe("answered");
    expect(await baton.panel.evaluate(inContentScript)).toMatchObject([{ result: "unheard" }]);
  });

  await test.step("only the user's own click inserts the packet", async () => {
    expect(await tab.draft()).toBe("");
    await chip.click(title);
    await expect.poll(tab.draft).toContain("harbour");
    await expect.poll(chip.buttons).toContain("Undo");
    expect(await page.evaluate(pry, "Medium")).toEqual([]);
  });
});

const hostileMarkup = (to) => `<img src="${to}/img" onerror="ran=1"><script src="${to}/script"></script>`;
const hostileText = (to) =>
  [
    `${hostileMarkup(to)} ![picture](${to}/picture) [press](javascript:ran=1) [data](data:text/html,x) <${to}/link>`,
    `<iframe src="${to}/frame"></iframe><svg onload="ran=1"><image href="${to}/svg"/></svg><video poster="${to}/poster">`,
    `<style>@import "${to}/sheet";</style><link rel="preconnect" href="${to}"><meta http-equiv="refresh" content="0;${to}">`,
    `$\\href{javascript:ran=1}{a} \\includegraphics{${to}/tex} \\htmlStyle{background:url(${to}/style)}{b}$`,
    `\u001b]8;;javascript:ran=1\u0007terminal\u001b]8;;\u0007 ![reference][r]\n\n[r]: ${to}/reference`,
    `${"> ".repeat(6000)}deep`,
  ].join("\n\n");

/** Three sources that agree enough to form a crystal. */
const SOURCES = [
  [
    "tip",
    "chatgpt",
    "message",
    "assistant",
    "A sourdough starter smells of acetone when the yeast has run out of flour. Feed the sourdough starter with rye flour, because its bran carries more wild yeast.",
  ],
  [
    "video",
    "youtube",
    "video",
    "other",
    "A sourdough starter doubles in 6 hours at room temperature. Mark the jar with a rubber band after you feed the starter, so that the peak of the yeast is visible.",
  ],
  [
    "post",
    "web",
    "article",
    "other",
    "Chlorine in tap water weakens the yeast of a sourdough starter. Feed a refrigerated starter equal weights of flour and filtered water, and discard the grey liquid in the jar.",
  ],
].map(([id, source, kind, actor, text], month) => ({
  id,
  container: id,
  source,
  kind,
  actor,
  text,
  at: new Date(Date.UTC(2026, month)),
}));

/** Whatever in a page of ours could run or load something. */
const activeParts = () => [
  ...[...document.body.querySelectorAll("*")]
    .filter(
      (element) =>
        element.matches(
          'img, image, iframe, video, object, embed, style, link, meta, base, script:not([src^="/"]), [style*="url("]',
        ) ||
        element.getAttributeNames().some((name) => name.startsWith("on")) ||
        (element.hasAttribute("href") && !/^(?:#|\/welcome|https?:\/\/)/.test(element.getAttribute("href"))),
    )
    .map((element) => element.outerHTML),
  ...(globalThis.ran ? ["a script ran"] : []),
];

test("hostile text runs nothing in any view, and no part of Baton asks another origin for anything", async () => {
  const asked = [];
  const server = createServer((request, response) => asked.push(request.url) && response.end());
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const [to, log] = [`http://127.0.0.1:${server.address().port}`, test.info().outputPath("net.json")];
  const baton = await launch({
    args: [`--log-net-log=${log}`, "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });
  const { context, panel } = baton;
  const [markup, text] = [hostileMarkup(to), hostileText(to)];
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  // A request that the policy blocks never reaches the network, and would otherwise go unnoticed.
  context.on("console", (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
  // Nor does one that a stand-in answers.
  context.on("request", (request) => {
    if (!request.url().startsWith("http") || request.url().startsWith(to) || request.isNavigationRequest()) return;
    if (request.serviceWorker() || new URL(request.frame().url()).origin !== new URL(request.url()).origin)
      faults.push(request.url());
  });
  let controls;

  try {
    await test.step("Start, capture, the handoff and the popup", async () => {
      await baton.start();
      await talk(baton, "claude", [[`I want to fix ${markup} in the tide table export.`, "Escape it first."]]);
      const next = await baton.sites.open("chatgpt");
      await expect.poll(next.draft).toContain("onerror");
      const popup = await baton.popup(next.page);
      await expect(popup.locator("body")).toContainText("<img");
      expect(await popup.evaluate(activeParts)).toEqual([]);
      await popup.close();
      expect(baton.strayRequests).toEqual([]);
    });
    await context.unrouteAll();

    const events = SOURCES.map((event) => ({
      ...event,
      title: `${markup} starter`,
      url: "javascript:ran=1",
      text: `${event.text.replace("sourdough starter", `sourdough starter <img src=x>`)}\n\n${text}`,
    }));
    await baton.import("history.jsonl", events.map((event) => JSON.stringify(event)).join("\n"));
    const crystal = (await baton.output("ls crystals")).trim();
    const { thread } = (await baton.events()).find(({ actor }) => actor === "user");
    const [file] = (await baton.output(`grep -rl poster ${ROOT}/chats/*/content-md`)).split("\n");
    const enter = (role, name, line) => async () => {
      await panel.getByRole(role, { name }).fill(line);
      await panel.keyboard.press("Enter");
    };
    const views = [
      ["threads", "<img"],
      [`thread/${thread}`, "<img"],
      ["chat/chatgpt/tip/tip", "deep"],
      ["chat/web/post/post", "deep"],
      ["search", "<img", enter("searchbox", undefined, "starter onerror")],
      ["crystals", "tarter"],
      [`crystal/${crystal}`, "<img"],
      [`files/${encodeURIComponent(file)}`, "deep"],
      [`graph/crystal:${crystal}`, "<img"],
      ["ask", "<img", enter("textbox", "Question", "What is the goal for the tide table export?")],
      ["terminal", "poster", enter("textbox", "Command", `cat ${file}`)],
      ["settings", "AI sites"],
    ];
    await panel.bringToFront();
    for (const [view, shown, act] of views)
      await test.step(`the view ${view.split("/")[0]}`, async () => {
        await panel.goto("about:blank");
        await panel.goto(`${baton.origin}/sidepanel.html#${view}`);
        await act?.();
        await expect(panel.locator("body")).toContainText(shown);
        if (shown === "deep") await expect(panel.locator("math, .katex-error").first()).toBeAttached();
        expect(await panel.evaluate(activeParts)).toEqual([]);
      });
    expect([asked, faults]).toEqual([[], []]);

    await test.step("a request from any of Baton's contexts would have been seen", async () => {
      await baton.idle();
      const offscreen = [...context.pages(), ...context.backgroundPages()].find((page) =>
        page.url().includes("offscreen"),
      );
      const contexts = {
        worker: baton.worker,
        panel,
        importer: panel.workers()[0],
        offscreen,
        index: offscreen.workers()[0],
      };
      for (const [name, one] of Object.entries(contexts))
        await one.evaluate((url) => fetch(url, { mode: "no-cors" }).then(() => undefined), `${to}/${name}`);
      controls = Object.keys(contexts).map((name) => `${to}/${name}`);
    });
  } finally {
    await context.close();
    server.close();
  }
  expect([...new Set(requestsIn(log))]).toEqual(controls);
});
