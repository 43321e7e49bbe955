import { expect, NOT_IN_CI, test } from "../support/test.js";

test.use({ locale: "en-GB", timezoneId: "Europe/London" });

const START = Date.UTC(2025, 4, 4, 15);

/** Imports a chat whose messages are a minute apart, and opens it at the first. */
async function open(baton, texts, fields) {
  const events = texts.map((text, index) => ({
    id: `m${index}`,
    at: new Date(START + index * 60_000),
    source: "claude",
    kind: "message",
    actor: index % 2 ? "assistant" : "user",
    container: "long",
    text,
    ...fields,
  }));
  const { panel } = baton;
  await panel.bringToFront();
  await panel.setViewportSize({ width: 360, height: 640 });
  await baton.import("long.jsonl", events.map((event) => JSON.stringify(event)).join("\n"));
  await panel.goto(`${baton.origin}/sidepanel.html#chat/claude/long/m0`);
}

/** Which side of its message the first dashed edge is on. */
async function sideOfEdge(panel) {
  const message = panel.getByRole("article").first();
  const [edge, box] = [
    await message.getByRole("img", { name: /^Compacted/ }).boundingBox(),
    await message.boundingBox(),
  ];
  return edge.x < box.x + box.width / 2 ? "left" : "right";
}

test("a long chat shows its boundary, its summary and its questions", async ({ baton }) => {
  const { panel } = baton;
  const texts = Array.from({ length: 120 }, (_, index) =>
    index % 2 ? "The tide table export reads station data. ".repeat(14) : `How is tide station ${index} exported?`,
  );
  await open(baton, texts.with(2, "The tide table export must keep <b>bold</b> *station* names."));
  const button = (name) => panel.getByRole("button", { name, exact: true });
  const message = (index) => panel.getByRole("article").filter({ hasText: texts[index] });
  await expect.poll(() => sideOfEdge(panel)).toBe("right");

  await button("Summary").click();
  const dialog = panel.getByRole("dialog", { name: "Context compacted" });
  const summary = await baton.output("cat chats/*/summary.md");
  expect(summary).toContain("[0003] Me: The tide table export must keep <b>bold</b> *station* names.");
  const shown = dialog.getByRole("region", { name: "Summary" });
  await expect(shown.getByRole("listitem").filter({ hasText: "keep <b>bold</b> *station* names." })).toBeVisible();
  const unspaced = (text) => text.replace(/\s/g, "");
  expect(unspaced(await shown.textContent())).toBe(unspaced(summary.replace(/^(?:#+| *-) /gm, "")));
  await expect(dialog.locator("time")).toHaveAttribute("datetime", "2025-05-04T16:47:00Z");
  await panel.keyboard.press("Escape");
  await expect(button("Summary")).toBeFocused();

  await button("Jump to latest").click();
  await expect(panel.getByRole("article").last()).toBeFocused();
  await expect(button("Jump to latest")).toBeHidden();
  await expect(button("Summary")).toBeHidden();

  const questions = panel.getByRole("toolbar", { name: "Your questions" });
  await expect(questions.getByRole("button")).toHaveCount(60);
  await expect(questions.getByRole("button", { name: "(compacted)" })).toHaveCount(54);
  await button(texts[108]).focus();
  await panel.keyboard.press("ArrowUp");
  await panel.keyboard.press("Enter");
  await expect(message(106)).toBeFocused();
  await expect(message(106).getByRole("img", { name: /^Compacted/ })).toBeVisible();
  await expect(message(108).getByRole("img", { name: /^Compacted/ })).toHaveCount(0);

  await message(108).scrollIntoViewIfNeeded();
  await expect(button("Summary")).toBeHidden();
  await button("Context compacted").click();
  await dialog.getByRole("button", { name: "Close" }).click();
  await expect(dialog).toBeHidden();
});

test(
  "a right-to-left chat has the edge on the left, and the cut-off follows the user's clock",
  NOT_IN_CI,
  async ({ baton }) => {
    const { panel } = baton;
    const texts = Array.from({ length: 12 }, (_, index) =>
      index % 2 ? "تحتاج الطماطم إلى ست ساعات من الشمس. ".repeat(40) : `كيف أزرع الطماطم في الحوض ${index}؟`,
    );
    await open(baton, texts, { atIsEstimated: true });
    await expect.poll(() => sideOfEdge(panel)).toBe("left");
    await panel.getByRole("button", { name: "Context compacted" }).click();
    await expect(panel.getByRole("dialog")).toContainText(/About 4 May 2025(,| at) 16:07 \(an estimate\)/);
  },
);
