import { readFileSync } from "node:fs";
import { expect, test } from "../support/test.js";

const SAID = [
  ["chatgpt", "Tide export", "I want to speed up the tide table export for the harbour office."],
  ["claude", "Raised beds", "I want to build three raised beds from larch for the allotment."],
  ["gemini", "Bread starter", "I want to revive my rye starter before the weekend's baking."],
  ["gemini", "Piano tuning", "I want to find out why the upright piano goes flat each winter."],
];
const EVENTS = SAID.map(([source, title, text], index) => ({
  ...{ id: `e${index}`, at: `2025-03-0${index + 1}T12:00:00Z`, kind: "message", actor: "user" },
  ...{ source, title, text, container: `chat${index}`, url: `https://example.com/chat${index}` },
}));

const BODY =
  "## Decided\n\n- Plan on Sundays. [1][2]\n- Keep 15 minutes spare. [3]\n\n<img src=x> is text, as is rows[1].";

/** Puts crystals straight into the store, so that the story does not depend on what formation makes of a text. */
async function storeCrystals(body) {
  const done = (request) =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const database = await done(indexedDB.open("baton"));
  const events = await done(database.transaction("events").objectStore("events").getAll());
  const all = events.map(({ key, container, source }) => ({
    event: key,
    container,
    source,
    memories: [],
    adds: `Tip ${key}`,
  }));
  const sources = all.slice(0, 3);
  const shared = { body, sources, events: all.map(({ event }) => event), revision: 1, doubts: [], answered: [] };
  const crystals = database.transaction("crystals", "readwrite").objectStore("crystals");
  crystals.put({ ...shared, id: "weeks", title: "Planning a week", status: "unreviewed", at: events[2].at + 1 });
  crystals.put({
    ...{ ...shared, id: "spare", title: "Spare time", status: "confirmed", isEdited: true, at: events[0].at + 1 },
    doubts: [{ kind: "challenged", event: events[3].key }],
    proposal: {
      title: "Spare time",
      body: body.replace("15 minutes spare. [3]", "40 minutes spare. [4]"),
      sources: all,
    },
  });
  await new Promise((resolve) => crystals.transaction.addEventListener("complete", resolve));
  database.close();
}

test("crystals are reviewed in the feed, edited and re-evaluated on their page, and exported", async ({ baton }) => {
  const { panel } = baton;
  await baton.import("events.jsonl", EVENTS.map((event) => JSON.stringify(event)).join("\n"));
  await panel.evaluate(storeCrystals, BODY);
  await panel.reload();
  await panel.bringToFront();
  const button = (name, within = panel) => within.getByRole("button", { name, exact: true });
  const link = (name) => panel.getByRole("link", { name, exact: true });
  const stored = async (id) => JSON.parse(await baton.output(`cat crystals/${id}/crystal.json`));
  const [card, titles] = [
    panel.getByRole("article", { name: "Planning a week" }),
    panel.getByRole("heading", { level: 3 }),
  ];
  const text = panel.getByRole("textbox", { name: "Text" });

  await test.step("a card is reviewed where it stands, and keeps the focus", async () => {
    await expect(card).toContainText(/Plan on Sundays\. Keep.*3 sourcesChatGPTClaudeGemini/);
    await panel.getByRole("combobox", { name: "Review" }).selectOption("Unreviewed");
    await expect(titles).toHaveText(["Planning a week"]);
    await button("Confirm", card).dblclick();
    await expect(card).toContainText("Confirmed");
    await button("Dismiss", card).press("Enter");
    await expect(button("Restore", card)).toBeFocused();
    await panel.keyboard.press("Enter");
    await button("Mark as unreviewed", card).click();
    await expect(card).toContainText("Unreviewed");
  });

  await test.step("a citation opens its source, and Back returns to the feed as it was filtered", async () => {
    await link("Planning a week").click();
    await expect(panel.getByText("<img src=x> is text, as is rows[1].")).toBeVisible();
    await expect(link("Open on Claude")).toHaveAttribute("href", "https://example.com/chat1");
    await link("Source 2: Claude, Raised beds").click();
    await expect(panel.getByRole("article")).toContainText("three raised beds");
    await link("Back").click();
    await expect(panel.getByRole("heading", { name: "Planning a week" })).toBeFocused();
    await link("Back").click();
    await expect(titles).toHaveText(["Planning a week"]);
    await expect(link("Planning a week")).toBeFocused();
    await button("Clear filters").click();
    await button("Thread").click();
    await panel
      .getByRole("dialog")
      .getByRole("button", { name: /Raised beds/ })
      .click();
    await expect(titles).toHaveText(["Planning a week", "Raised beds", "Spare time"]);
  });

  await test.step("a draft outlasts an IME, a refused save, a look at a source and a change from elsewhere", async () => {
    await link("Planning a week").click();
    await button("Edit the text").click();
    await text.fill("x".repeat(100_001));
    await text.press("Control+Enter");
    await expect(panel.getByRole("alert")).toContainText("up to 100,000 characters");
    await text.fill("My own words. [1]");
    await text.dispatchEvent("keydown", { key: "Escape", isComposing: true });
    await link("Tide export").click();
    await link("Back").click();

    const other = await baton.context.newPage();
    await other.goto(`${baton.origin}/sidepanel.html#crystal/weeks`);
    await button("Edit the text", other).click();
    await other.keyboard.type("From another window.\n");
    await other.keyboard.press("Meta+Enter");
    await expect(other.getByText("Confirmed")).toBeVisible();
    await other.close();

    await expect(panel.getByRole("alert")).toContainText("changed since you began");
    await text.press("Control+Enter");
    await expect(button("Edit the text")).toBeFocused();
    await button("Edit the title").click();
    await panel.keyboard.type("Never mind");
    await panel.keyboard.press("Escape");
    await button("Undo").click();
    await expect(panel.getByRole("textbox", { name: "Title" })).toHaveValue("Never mind");
    await button("Cancel").click();
    expect(await stored("weeks")).toMatchObject({ title: "Planning a week", body: "My own words. [1]" });
  });

  await test.step("a stale crystal says why, and changes only when its proposal is accepted", async () => {
    await link("Crystals").click();
    await button("Stale 1").click();
    await link("Spare time").click();
    const stale = panel.getByRole("region", { name: /Stale/ });
    await expect(stale).toContainText(/challenged: Piano tuning.*Accepting replaces your edits/);
    await expect(stale.getByRole("deletion").getByRole("mark")).toHaveText("15");
    await expect(stale.getByRole("insertion").getByRole("mark")).toHaveText("40");
    expect(await stored("spare")).toMatchObject({ body: BODY, stale: true });
    await button("Accept").click();
    await button("Cancel").click();
    expect(await stored("spare")).toMatchObject({ body: BODY, stale: true });
    await button("Accept").click();
    await button("Replace").click();
    await expect(stale).toBeHidden();
    await expect(link("Source 4: Gemini, Piano tuning")).toBeVisible();
  });

  await test.step("the library exports the filesystem's Markdown", async () => {
    await link("Back").click();
    await button("All 2").click();
    const [download] = await Promise.all([panel.waitForEvent("download"), button("Export as Markdown", card).click()]);
    expect(download.suggestedFilename()).toBe("planning-a-week.md");
    expect(readFileSync(await download.path(), "utf8")).toBe(await baton.output("cat crystals/weeks/crystal.md"));
    const [all] = await Promise.all([panel.waitForEvent("download"), button("Export all").click()]);
    expect(readFileSync(await all.path(), "utf8").match(/^# .*/gm)).toEqual(["# Spare time", "# Planning a week"]);
  });

  await test.step("a thread's page has the crystals that draw on it", async () => {
    await link("Feed").click();
    await panel.getByRole("link", { name: /^Raised beds/ }).click();
    await expect(panel.getByRole("region", { name: "Crystals" }).getByRole("article")).toHaveCount(2);
    await expect(link("Show in the graph")).toHaveAttribute("href", /^#graph\/thread:/);
  });
});
