import { chatFile } from "../support/language-model.js";
import { expect, test, WORK } from "../support/test.js";
import { crystal, memory } from "../unit/graph/rows.js";

const MARKUP = '<img src="https://example.com/x"> reads stations';

/** Puts rows in place of whatever has formed, so that the story does not depend on formation's rules. */
const replaceRows = (panel, tables) =>
  panel.evaluate(async (all) => {
    const store = await new Promise((resolve) => {
      indexedDB.open("baton").onsuccess = ({ target }) => resolve(target.result);
    });
    const change = store.transaction(Object.keys(all), "readwrite");
    for (const [name, rows] of Object.entries(all)) {
      change.objectStore(name).clear();
      for (const row of rows) change.objectStore(name).put(row);
    }
    await new Promise((resolve) => change.addEventListener("complete", resolve));
    store.close();
  }, tables);

test.slow();

test("the graph is explored by pointer and keyboard, and follows reviews and forgetting", async ({ baton }) => {
  const { panel } = baton;
  const graph = panel.getByRole("group", { name: "Graph" });
  const node = (name) => graph.getByRole("button", { name });
  const [gem, details] = [node(/^Crystal.*About exports/), panel.getByRole("region", { name: "Selected node" })];
  const placesOf = () =>
    graph.getByRole("button").evaluateAll((all) => all.map((one) => one.getAttribute("transform")));
  await panel.bringToFront();
  await panel.setViewportSize({ width: 360, height: 700 });
  await panel.emulateMedia({ reducedMotion: "reduce" });

  await test.step("an empty graph says what to do, and fills as work arrives", async () => {
    await panel.getByRole("navigation").getByRole("link", { name: "Graph" }).click();
    await expect(panel.getByRole("heading", { name: "Nothing to connect yet" })).toBeVisible();
    await baton.import("chat.jsonl", chatFile("tides", WORK.flat()));
    await expect(node(/^Thread/)).toBeVisible();
    await replaceRows(panel, {
      memories: [memory(1), memory(2), memory(3, { text: MARKUP })],
      edges: [{ from: "m2", to: "m1", type: "challenges" }],
      crystals: [crystal("exports", [1, 2, 3])],
    });
    await panel.reload();
  });

  await test.step("a double-click expands a crystal, and moves no other node", async () => {
    await expect(gem).toHaveAccessibleName(/Unreviewed/);
    const before = await placesOf();
    await gem.dblclick();
    await expect(node(/^Memory/)).toHaveCount(3);
    await expect(gem).toHaveAttribute("aria-expanded", "true");
    await expect(node(/Memory 1$/)).toHaveAccessibleDescription(/Source of: About exports.*Challenged by: Memory 2/);
    await expect(node(MARKUP)).toBeInViewport();
    expect(await placesOf()).toEqual(expect.arrayContaining(before));
  });

  await test.step("the keyboard collapses it, reaches a source and opens it, and Back finds the graph as it was", async () => {
    await panel.keyboard.press("Enter");
    await expect(node(/^Memory/)).toHaveCount(0);
    await panel.keyboard.press("Enter");
    await expect(node(/^Memory/)).toHaveCount(3);
    await panel.keyboard.press("End");
    await expect(node(MARKUP)).toBeFocused();
    await expect(details.getByRole("heading", { level: 2 })).toHaveText(MARKUP);
    await details.getByRole("link", { name: "Open in context" }).press("Enter");
    await expect(panel).toHaveURL(/#chat\/claude\/tides\/m2$/);
    await panel.goBack();
    await expect(node(MARKUP)).toHaveAttribute("aria-current", "true");
  });

  await test.step("dragging pans, and a crystal that is out of view is found by its title", async () => {
    await panel.keyboard.press("Escape");
    const { x, y } = await graph.boundingBox();
    for (let drags = 0; drags < 3; drags++) {
      await panel.mouse.move(x + 3, y + 3);
      await panel.mouse.down();
      await panel.mouse.move(x + 340, y + 3, { steps: 2 });
      await panel.mouse.up();
    }
    await expect(gem).not.toBeInViewport();
    await panel.getByRole("button", { name: "Find a thread or crystal" }).click();
    await panel.keyboard.type("about exp");
    await panel.getByRole("dialog").getByRole("button", { name: "About exports" }).click();
    await expect(gem).toBeFocused();
    await expect(gem).toBeInViewport({ ratio: 0.9 });
  });

  await test.step("a review and Forget in another tab show at once", async () => {
    const other = await baton.context.newPage();
    await other.goto(`${baton.origin}/sidepanel.html#crystal/exports`);
    await other.getByRole("button", { name: "Confirm", exact: true }).click();
    await expect(gem).toHaveAccessibleName(/Confirmed/);
    await other.goto(`${baton.origin}/sidepanel.html#chat/claude/tides/m0`);
    await other.getByRole("button", { name: /Forget/ }).click();
    await other
      .getByRole("dialog")
      .getByRole("button", { name: /Forget/ })
      .click();
    await expect(panel.getByRole("heading", { name: "Nothing to connect yet" })).toBeVisible();
  });
});
