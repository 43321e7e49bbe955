import { readFileSync } from "node:fs";
import { expect, giveItTime, talk, test } from "../support/test.js";

test.beforeEach(({ baton }) => baton.panel.bringToFront());

test("a thread shows its state and timeline, and its evidence opens the chat, which switches between branches", async ({
  baton,
}) => {
  const { panel } = baton;
  await baton.importFixture("allotment.jsonl");
  await panel.getByRole("link", { name: /Raised beds/ }).click();
  await expect(panel.getByRole("region", { name: "Timeline" }).getByRole("listitem")).toHaveCount(6);
  const decided = panel.getByRole("region", { name: "Decided" });
  await expect(decided.getByRole("listitem")).toHaveText([/We'll go with larch/]);

  await decided.getByRole("link").click();
  const messages = panel.getByRole("article");
  await expect(messages).toHaveText([/three raised beds/, /Each bed/, /2 \/ 2.*larch/, /no treatment/]);
  await panel.getByRole("button", { name: "Previous version" }).click();
  await expect(messages).toHaveText([/three raised beds/, /Each bed/, /1 \/ 2.*pallet wood/, /heat-treated/]);

  const reply = messages.nth(1);
  await expect(reply.getByRole("cell", { name: "Larch" })).toBeVisible();
  await expect(reply.getByRole("code")).toHaveText("print(2.4 * 1.2)");
  await expect(reply.locator("math")).toHaveCount(1);
  await expect(reply).toContainText("$45 or $60");
  await expect(reply).toContainText('<img src="https://example.com/a.png"');
  await expect(reply.locator('img, a[href^="javascript"]')).toHaveCount(0);
});

test("a dropped file is imported, its bad lines are named, and a wrong file is explained", async ({ baton }) => {
  const { panel } = baton;
  const drop = async (name, text) => {
    const dataTransfer = await panel.evaluateHandle(
      ([file, content]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([content], file));
        return transfer;
      },
      [name, text],
    );
    await panel.dispatchEvent("body", "drop", { dataTransfer });
  };
  const good = readFileSync("tests/fixtures/allotment.jsonl", "utf8");
  await drop("events.jsonl", `${good}${good.split("\n")[0].replace('"user"', '"robot"')}\n{"id": "torn`);
  const report = panel.getByRole("status");
  await expect(report).toContainText("8 added");
  await expect(report.getByRole("listitem")).toHaveText([/^line 9: "actor"/, "line 10: it is cut short"]);
  await expect(panel.getByRole("heading", { name: "Raised beds" })).toBeVisible();

  await drop("scan.json", "%PDF-1.7");
  await expect(panel.getByRole("alert")).toContainText("scan.json is a PDF");
  await expect(baton.import("empty.json", "")).rejects.toThrow("empty.json is empty");
});

test("a forgotten chat leaves threads and search, and is not captured again", async ({ baton }) => {
  const { panel } = baton;
  const tab = await talk(baton, "chatgpt");
  await expect.poll(() => baton.output("search DuckDB")).toContain("DuckDB");
  await expect.poll(() => baton.output("packet")).toContain("https://chatgpt.com/c/");
  await panel.bringToFront();
  await panel.getByRole("link", { name: /tide table/ }).click();
  await panel.getByRole("region", { name: "Decided" }).getByRole("link").click();
  await panel.getByRole("button", { name: "Forget", exact: true }).click();
  await panel.getByRole("dialog").getByRole("button", { name: "Forget" }).click();
  await expect(panel.getByRole("heading", { name: "No threads yet" })).toBeVisible();

  await tab.page.reload();
  await giveItTime(tab.page);
  expect(await baton.events()).toEqual([]);
  expect((await baton.sh("search DuckDB")).exitCode).toBe(1);
});
