import { readFileSync } from "node:fs";
import { expect, test } from "../support/test.js";

const PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
const SVG = `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><script>fetch("https://example.com/ran")</script>
  <image href="https://example.com/a.png" width="9" height="9"/></svg>`;

test("the explorer walks the tree, previews its files, and follows what is recorded and forgotten", async ({
  baton,
}) => {
  const { panel } = baton;
  const rows = panel.getByRole("list", { name: "Folder contents" }).getByRole("link");
  const row = (hasText) => rows.filter({ hasText });
  const [filter, preview] = [panel.getByRole("searchbox"), panel.getByRole("region", { name: "Preview" })];
  const go = (path) => panel.goto(`${baton.origin}/sidepanel.html#files/${encodeURIComponent(path)}`);
  await panel.bringToFront();

  await test.step("an open folder fills as events arrive, with titles that the filter finds", async () => {
    await panel.getByRole("link", { name: "Files" }).click();
    await expect(row("chat-groups")).toContainText("→ threads");
    await row(/^chats/).click();
    await expect(panel.getByText("Nothing here yet")).toBeVisible();
    await baton.importFixture("allotment.jsonl");
    await expect(rows).toHaveCount(2);
    await expect(row("写真の整理")).toBeVisible();
    await filter.fill("RAISED");
    await expect(rows).toHaveText([/Raised beds/]);
  });

  await test.step("the keyboard opens a message, whose HTML stays text", async () => {
    await filter.press("Enter");
    await expect(panel.getByRole("heading", { name: "Raised beds" })).toBeFocused();
    await expect(rows.first()).toHaveText(/branches/);
    for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "Enter"]) await panel.keyboard.press(key);
    await row("0002-").click();
    await expect(preview.getByRole("cell", { name: "Larch" })).toBeVisible();
    await expect(preview).toContainText('<img src="https://example.com/a.png"');
    await panel.getByRole("button", { name: "Source" }).click();
    await expect(preview).toContainText("| Larch |");
  });

  await test.step("going back returns to the same row and filter", async () => {
    await panel.keyboard.press("Backspace");
    await expect(row("0002-")).toBeFocused();
    await panel.getByRole("list", { name: "Path" }).getByRole("link", { name: "chats" }).click();
    await expect(filter).toHaveValue("RAISED");
    await expect(rows).toBeFocused();
  });

  await test.step("binary objects are drawn, and downloaded under their own names", async () => {
    await panel.getByRole("link", { name: "Feed" }).click();
    await panel.getByRole("link", { name: /Raised beds/ }).click();
    const chooser = panel.waitForEvent("filechooser");
    await panel.getByRole("button", { name: /Attach/ }).click();
    const png = { name: "plan.png", mimeType: "image/png", buffer: Buffer.from(PNG, "base64") };
    await (await chooser).setFiles([png, { name: "plot.svg", mimeType: "image/svg+xml", buffer: Buffer.from(SVG) }]);
    for (const [name, width] of Object.entries({ "plot.svg": 9, "plan.png": 1 })) {
      await go("/sys/fs/baton/binary-objects/by-id");
      await row(name).click();
      await row(/^data/).click();
      await expect(preview.getByRole("img", { name })).toHaveJSProperty("naturalWidth", width);
    }
    const download = panel.waitForEvent("download");
    await panel.getByRole("button", { name: "Download" }).click();
    expect((await download).suggestedFilename()).toBe("plan.png");
    expect(readFileSync(await (await download).path())).toEqual(png.buffer);
  });

  await test.step("an open file goes when its chat is forgotten in another window", async () => {
    const chat = (await baton.chats()).find(({ title }) => title === "写真の整理");
    await go(`/sys/fs/baton/chats/${chat.id}/metadata.json`);
    await expect(preview).toContainText('"title": "写真の整理"');
    const other = await baton.context.newPage();
    await other.goto(`${baton.origin}/sidepanel.html#chat/${chat.source}/${chat.container}/`);
    await other.getByRole("button", { name: "Forget", exact: true }).click();
    await other.getByRole("dialog").getByRole("button", { name: "Forget" }).click();
    await expect(panel.getByRole("heading", { name: "Nothing is at this path" })).toBeVisible();
    await go("/tmp/out.txt");
    await expect(panel.getByRole("heading", { name: "Each terminal has its own /tmp" })).toBeVisible();
  });
});
