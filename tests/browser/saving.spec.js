import { existsSync, readFileSync } from "node:fs";
import { ownPage } from "../support/own-page.js";
import { expect, NOT_IN_CI, talk, test } from "../support/test.js";

const paragraph = (index) =>
  `<p>Part ${index} explains how a sextant measures the angle between the horizon and a star, and why a steady hand matters at sea.</p>`;
const article = (parts, end = "") => `<nav><a href="/">Home</a> <a href="/shop">Visit the shop</a></nav>
  <article><h1>Using a sextant</h1>${Array.from({ length: parts }, (_, index) => paragraph(index)).join("")}${end}</article>
  <footer>Cookie notice</footer><script>document.title = "Using a sextant"</script>`;
const ADDRESS = "https://sailing.example.org/sextant";

async function saveFromPopup(baton, page, name, outcome = "Saved.") {
  const popup = await baton.clickIcon(page);
  await popup.getByRole("button", { name }).click();
  await expect(popup.getByText(outcome, { exact: outcome.endsWith(".") })).toBeVisible();
  await popup.close();
}

test("a page can be read only once the user has called on Baton there, and is saved once, without its surroundings", async ({
  baton,
}) => {
  const page = await ownPage(
    baton,
    `${ADDRESS}?utm_source=letter`,
    article(
      5,
      '<pre><code class="language-python">angle = 2 * arc</code></pre><div contenteditable><p>An unsent reply that the reader is still writing, at some length.</p></div>',
    ),
  );
  const uninvited = await baton.popup(page);
  await uninvited.getByRole("button", { name: "Save this page" }).click();
  await expect(uninvited.getByText(/doesn't let extensions read this page/)).toBeVisible();
  await uninvited.close();

  await saveFromPopup(baton, page, "Save this page");
  await saveFromPopup(baton, page, "Save this page", "Already saved.");
  const events = await baton.events();
  expect(events).toMatchObject([
    { source: "web", kind: "article", actor: "other", title: "Using a sextant", url: ADDRESS },
  ]);
  expect(events[0].text).toMatch(/^Part 0 explains[\s\S]*```python\nangle = 2 \* arc\n```$/);
  expect(await baton.output("ls binary-objects/by-id")).toBe("");
});

test("a long article is a binary object, searchable to its end, and forgetting it removes that too", async ({
  baton,
}) => {
  const page = await ownPage(
    baton,
    ADDRESS,
    article(60, "<p>The last word is about the chronometer, without which longitude stays unknown.</p>"),
  );
  await saveFromPopup(baton, page, "Save this page");
  const [event] = await baton.events();
  expect(event.text).not.toContain("chronometer");
  const folder = `binary-objects/by-id/${event.object}`;
  expect(await baton.output(`tail -n 1 ${folder}/data`)).toContain("chronometer");
  expect(JSON.parse(await baton.output(`cat ${folder}/metadata.json`))).toMatchObject({
    name: "Using a sextant.md",
    mimeType: "text/markdown",
  });
  expect(JSON.parse(await baton.output("search --json chronometer")).id).toBe(event.id);

  const { panel } = baton;
  await panel.bringToFront();
  await panel.getByRole("link", { name: /Using a sextant/ }).click();
  await expect(panel.getByRole("link", { name: "Open on sailing.example.org" })).toHaveAttribute("href", ADDRESS);
  await panel.getByRole("link", { name: /Saved page/ }).click();
  await panel.getByRole("button", { name: "Forget", exact: true }).click();
  await panel.getByRole("dialog").getByRole("button", { name: "Forget" }).click();
  await expect.poll(() => baton.output("ls binary-objects/by-id")).toBe("");
});

test(
  "a selection is saved from the popup, the context menu and the shortcut, and so is the page",
  NOT_IN_CI,
  async ({ baton }) => {
    const page = await ownPage(
      baton,
      ADDRESS,
      article(5, '<ul><li>Check the <a href="/mirror">index mirror</a></li><li>Note the time</li></ul>'),
    );
    await saveFromPopup(baton, page, "Save selection", "Select some text");
    await page.getByRole("list").selectText();
    await saveFromPopup(baton, page, "Save selection");
    await page.getByText("Part 1 ").selectText();
    await baton.chooseMenuItem(page, { menuItemId: "save-selection" });
    await expect.poll(() => baton.texts()).toHaveLength(2);
    await page.getByText("Part 2 ").selectText();
    await baton.pressShortcut(page, "save-selection");
    await expect.poll(() => baton.texts()).toHaveLength(3);
    await baton.chooseMenuItem(page, { menuItemId: "save-page" });
    await expect.poll(() => baton.texts()).toHaveLength(4);
    await page.getByText("Part 3 ").evaluate((part) => part.append(" Revised."));
    await baton.pressShortcut(page, "save-page");

    await expect
      .poll(() => baton.events())
      .toMatchObject([
        { kind: "selection", text: "- Check the [index mirror](https://sailing.example.org/mirror)\n- Note the time" },
        {
          kind: "selection",
          text: expect.stringMatching(/^Part 1 .* at sea\.$/),
          link: expect.stringContaining(`${ADDRESS}#:~:text=Part%201`),
        },
        { kind: "selection", text: expect.stringMatching(/^Part 2 /) },
        { kind: "article" },
        { kind: "article", text: expect.stringContaining("Revised.") },
      ]);
  },
);

test("notes from the popup and the panel, and an attached file, join their thread", async ({ baton }) => {
  const { panel } = baton;
  const popup = await baton.popup((await talk(baton, "claude")).page);
  await popup
    .getByRole("textbox", { name: "Note" })
    .fill("The DuckDB export is blocked until the harbour office sends the station files.");
  await popup.keyboard.press("Enter");
  await expect(popup.getByRole("region", { name: "Blocked" })).toContainText("sends the station files");
  await popup.close();

  await panel.bringToFront();
  await panel.getByRole("link", { name: /tide table/ }).click();
  await panel.getByRole("textbox", { name: "Note" }).fill("Buy stamps.");
  await panel.getByRole("button", { name: "Save", exact: true }).click();
  const bytes = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
  const plan = "We'll go with Excel.\npassword=hunter2222";
  const chooser = panel.waitForEvent("filechooser");
  await panel.getByRole("button", { name: "Attach a file" }).click();
  await (await chooser).setFiles([
    { name: "gauge.bin", mimeType: "application/octet-stream", buffer: bytes },
    { name: "old plan.txt", mimeType: "text/plain", buffer: Buffer.from(plan) },
  ]);
  await expect
    .poll(async () => (await baton.texts()).slice(5))
    .toEqual([
      "Buy stamps.",
      "[Attachment: gauge.bin]",
      "[Attachment: old plan.txt]\n\n> We'll go with Excel.\n> password=[redacted]",
    ]);

  const events = await baton.events();
  expect(new Set(events.map((event) => event.thread)).size).toBe(1);
  expect(await baton.output("jq -r '.decided[].text' current-thread/state.json")).not.toContain("Excel");
  expect(await baton.output(`base64 -w 0 binary-objects/by-id/${events[6].object}/data`)).toBe(
    bytes.toString("base64"),
  );
  const download = panel.waitForEvent("download");
  await panel.getByRole("listitem").filter({ hasText: "gauge.bin" }).getByRole("button", { name: "Download" }).click();
  expect(readFileSync(await (await download).path())).toEqual(bytes);
});

// Real pages are other people's files, and are kept outside the project.
const SAVED = "../shared/sites/work";
const manifest = existsSync(SAVED) ? JSON.parse(readFileSync(`${SAVED}/manifest.json`, "utf8")) : [];

for (const { file, url, expect: wanted } of manifest.filter((entry) => entry.site.startsWith("article"))) {
  test(`the real article ${file} is saved`, async ({ baton }) => {
    const page = await baton.context.newPage();
    const body = readFileSync(`${SAVED}/${file}`, "utf8");
    await page.route(/^https?:/, (route) =>
      route.request().url() === url ? route.fulfill({ contentType: "text/html; charset=utf-8", body }) : route.abort(),
    );
    await page.goto(url, { waitUntil: "domcontentloaded" });
    await saveFromPopup(baton, page, "Save this page");
    const [event] = await baton.events();
    const whole = event.object ? await baton.output(`cat binary-objects/by-id/${event.object}/data`) : event.text;
    const words = whole.replace(/\]\([^)]*\)|[[*]/g, "");
    expect(event.title).toBe(wanted.title);
    for (const phrase of wanted.mustContain) expect(words).toContain(phrase);
    for (const phrase of wanted.mustNotContain ?? []) expect(words).not.toContain(phrase);
  });
}
