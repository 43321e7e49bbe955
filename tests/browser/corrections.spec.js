import { chatFile } from "../support/language-model.js";
import { chipOf, expect, numbered, talk, test } from "../support/test.js";

const CHATS = {
  "Tide export": [
    "I want to speed up the tide table export.",
    "You could cache the predictions in Redis.",
    "We'll go with Postgres for the station readings.",
  ],
  "Raised beds": [
    "I want to build three raised beds.",
    "Each needs eight planks.",
    "We'll go with larch for the beds.",
  ],
};

const LINES = Object.entries(CHATS).flatMap(([title, texts], day) =>
  texts.map((text, index) =>
    JSON.stringify({
      id: `m${index}`,
      at: new Date(Date.UTC(2026, 4, 4 + day, 9, index)),
      source: "claude",
      kind: "message",
      actor: index % 2 ? "assistant" : "user",
      container: `chat${day}`,
      title,
      text,
    }),
  ),
);

async function choose(panel, within, menu, item) {
  await within.getByRole("button", { name: menu }).click();
  await panel.getByRole("menuitem", { name: item }).click();
}

test("statements and threads are corrected in the panel, and Undo takes a correction back", async ({ baton }) => {
  test.slow();
  const { panel } = baton;
  await panel.bringToFront();
  await baton.import("work.jsonl", LINES.join("\n"));
  await panel.getByRole("link", { name: /Tide export/ }).click();
  const items = (name) => panel.getByRole("region", { name }).getByRole("listitem");
  const [decided, timeline, title] = [items("Decided"), items("Timeline"), panel.getByRole("heading", { level: 1 })];
  await expect(timeline.first()).toContainText("Began this thread");

  await choose(panel, items("Suggested by an AI"), "Correct this statement", "Decided");
  await expect(decided).toHaveText([/Redis.*edited/, /Postgres/]);
  await expect(decided.first().getByRole("button")).toBeFocused();
  await decided.last().getByRole("button").press("Enter");
  await expect(panel.getByRole("menuitem", { name: "Edit" })).toBeFocused();
  await panel.keyboard.press("Enter");
  await panel.getByRole("textbox", { name: "Statement" }).fill("Readings go in <b>Postgres</b>.");
  await panel.keyboard.press("Enter");
  await expect(decided).toHaveText([/Redis/, /<b>Postgres<\/b>/]);
  await choose(panel, decided.last(), "Correct this statement", "Pin");
  await expect(decided).toHaveText([/Postgres/, /Redis/]);
  await choose(panel, decided.last(), "Correct this statement", "Remove");
  await expect(panel.getByText("Statement removed.")).toBeVisible();
  await expect(decided).toHaveText([/Postgres/]);
  await expect(panel.locator(".menu-button:focus")).toHaveCount(1);
  await panel.keyboard.press("Control+z");
  await expect(decided).toHaveText([/Postgres/, /Redis/]);

  await choose(panel, panel, "Thread actions", "Rename");
  await panel.getByRole("textbox", { name: "Title" }).fill("Harbour");
  await panel.keyboard.press("Enter");
  await expect(title).toHaveText("Harbour");

  await choose(panel, timeline.last(), "Move, split or forget", "Split from here on");
  await expect(timeline).toHaveText([/Postgres.*You moved it here/]);
  await expect(decided).toHaveText([/<b>Postgres/]);
  await panel.getByRole("button", { name: "Undo" }).click();
  await expect(title).toHaveText("Harbour");
  await expect(timeline).toHaveCount(3);

  await choose(panel, panel, "Thread actions", "Merge into…");
  await panel.getByRole("dialog").getByRole("button", { name: "Cancel" }).click();
  await expect(panel.getByRole("button", { name: "Thread actions" })).toBeFocused();
  await expect(panel.locator("dialog")).toHaveCount(0);
  await choose(panel, panel, "Thread actions", "Merge into…");
  await panel
    .getByRole("dialog")
    .getByRole("button", { name: /Raised beds/ })
    .click();
  await expect(timeline).toHaveCount(6);
  await choose(panel, panel, "Thread actions", "Split…");
  await panel.getByRole("checkbox", { name: /Raised beds/ }).check();
  await panel.getByRole("button", { name: "Split", exact: true }).click();
  await expect(title).toHaveText("Raised beds");

  await timeline.first().getByRole("link").click();
  const messages = panel.getByRole("article");
  await choose(panel, messages.first(), "Move, split or forget", "Move with its reply to…");
  await panel.getByRole("textbox", { name: "Find a thread" }).fill("harb");
  await panel
    .getByRole("dialog")
    .getByRole("button", { name: /Harbour/ })
    .click();
  await expect(messages.getByRole("link")).toHaveText(["Harbour", "Harbour", /./]);

  await messages.first().getByRole("link").click();
  await choose(panel, panel, "Thread actions", "Mark finished");
  await panel.getByRole("link", { name: "Back" }).click();
  await expect(panel.getByRole("link", { name: /larch|beds/i })).toBeVisible();
  await expect(panel.getByRole("link", { name: /Harbour/ })).toBeHidden();
  await panel.getByRole("group").getByText("Finished").first().click();
  await expect(panel.getByRole("link", { name: /Harbour/ })).toBeVisible();
});

test("a long thread scrolls under the tabs, which stay in place", async ({ baton }) => {
  const { panel } = baton;
  await panel.bringToFront();
  await panel.setViewportSize({ width: 360, height: 240 });
  await baton.import("work.jsonl", LINES.join("\n"));
  await panel.getByRole("link", { name: /Tide export/ }).click();
  const last = panel.getByRole("region", { name: "Timeline" }).getByRole("listitem").last();
  await last.evaluate((item) => item.scrollIntoView());
  await expect(panel.getByRole("navigation")).toBeInViewport({ ratio: 1 });
});

test("Back returns to the row that was opened, and Show earlier goes on from the first new one", async ({ baton }) => {
  const { panel } = baton;
  await panel.bringToFront();
  await baton.import("long.jsonl", chatFile("long", numbered(70)));
  await panel.getByRole("link", { name: /lighthouses/ }).press("Enter");
  const rows = panel.getByRole("region", { name: "Timeline" }).getByRole("link");
  await panel.getByRole("button", { name: "Show earlier" }).press("Enter");
  await expect(rows).toHaveCount(70);
  await expect(rows.first()).toBeFocused();
  await rows.nth(40).press("Enter");
  await expect(panel.getByRole("article").filter({ hasText: "number 40 " })).toBeInViewport();
  await panel.getByRole("link", { name: "Back" }).press("Enter");
  await expect(rows.nth(40)).toBeFocused();
  await expect(rows.nth(40)).toBeInViewport();
  await panel.getByRole("link", { name: "Back" }).press("Enter");
  await expect(panel.getByRole("link", { name: /lighthouses/ })).toBeFocused();
});

test("a private thread is neither pasted nor offered in a new chat", async ({ baton, sites }) => {
  const { panel } = baton;
  await baton.import("work.jsonl", LINES.slice(3).join("\n"));
  await talk(baton, "chatgpt");
  await panel.bringToFront();
  await panel.getByRole("link", { name: /tide table/i }).click();
  await choose(panel, panel, "Thread actions", "Mark private");
  await expect(panel.getByText("Marked private.")).toBeVisible();

  const tab = await sites.open("claude");
  const offered = async () => (await chipOf(tab.page).buttons()).join();
  await expect.poll(offered).toContain("Raised beds");
  expect(await offered()).not.toMatch(/tide/i);
  await expect(tab.composer).toHaveText("");
  expect((await baton.sh("packet --for 'tide table export'")).exitCode).toBe(1);
  expect(await baton.output("jq -c .private threads/*/metadata.json | sort")).toBe("false\ntrue\n");
});
