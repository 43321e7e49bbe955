import { expect, test } from "../support/test.js";

const eventOf = ([id, source, actor, text], minute) => ({
  ...{ id, source, actor, text, kind: "message", container: source },
  at: new Date(Date.UTC(2026, 2, 2, 9, minute)).toISOString(),
});
const HISTORY = [
  ["ask", "claude", "user", "Which timber should I use for the raised beds?"],
  ["larch", "claude", "assistant", 'Larch is a **timber** that resists rot. <img src="https://example.com/a.png">'],
  ["folder", "gemini", "user", "録画した動画の保存先を変更したいです。"],
].map(eventOf);

test("search shows results as you type, narrows them, and opens one from the keyboard", async ({ baton }) => {
  const { panel } = baton;
  const view = panel.getByRole("region", { name: "Search" });
  const [field, results] = [view.getByRole("searchbox"), view.getByRole("link")];
  await panel.bringToFront();
  await panel.evaluate(() => location.assign("#search"));

  await test.step("an empty history says what to do, and what is stored later is found", async () => {
    await expect(view).toContainText("Once you have chatted");
    await expect(field).toBeFocused();
    await field.pressSequentially("timb");
    await expect(view.getByRole("status")).toHaveText("Nothing found");
    await baton.import("events.jsonl", HISTORY.map((event) => JSON.stringify(event)).join("\n"));
    await expect(results).toHaveText([/You.*Claude.*Which timber/, /Claude.*Larch is a timber.*<img src/]);
    await expect(view.locator("mark")).toHaveText(["timber", "timber"]);
    await expect(view.locator("img")).toHaveCount(0);
  });

  await test.step("the arrows and Enter open a result, and Back returns to it", async () => {
    for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await panel.keyboard.press(key);
    await expect(panel.locator('article[aria-current="true"]')).toContainText("Larch");
    await panel.goBack();
    await expect(results.last()).toBeFocused();
    await panel.keyboard.press("Escape");
    await expect(field).toBeFocused();
  });

  await test.step("filters narrow the results, and can be cleared when they leave none", async () => {
    await view.getByRole("button", { name: "Filters" }).click();
    await view.getByLabel("Who").selectOption("An AI");
    await expect(results).toHaveText([/Larch/]);
    await view.getByLabel("Source").selectOption("Gemini");
    await view.getByRole("button", { name: "Clear filters" }).click();
    await expect(results).toHaveCount(2);
  });

  await test.step("Japanese is searched for once it has been converted", async () => {
    await field.fill("");
    await expect(results).toHaveCount(0);
    const session = await baton.context.newCDPSession(panel);
    await session.send("Input.imeSetComposition", { text: "ほぞんさき", selectionStart: 5, selectionEnd: 5 });
    await expect(field).toHaveValue("ほぞんさき");
    await expect(view).toContainText("This exact phrase");
    await session.send("Input.insertText", { text: "保存先" });
    await expect(view.locator("mark")).toHaveText(["保存先"]);
  });
});
