import { expect, test } from "@playwright/test";
import { launch } from "../support/launch.js";
import { talk, WORK } from "../support/test.js";

test("history, consent and the handoff outlast the browser, and the welcome page shows once", async () => {
  const profile = test.info().outputPath("profile");
  const first = await launch({ profile });
  await first.start();
  await talk(first, "gemini");
  await first.context.close();

  const second = await launch({ profile });
  const tab = await second.sites.open("claude");
  await expect.poll(() => tab.draft()).toContain(WORK[1][0]);
  expect(await second.texts()).toEqual(WORK.flat());
  expect(await second.output("search DuckDB")).toContain("DuckDB");
  expect(second.context.pages().filter((page) => page.url().endsWith("/welcome.html"))).toEqual([]);
  await second.context.close();
});

test("an import is seen through by the background after the panel closes and the worker is killed", async () => {
  const baton = await launch();
  const lines = Array.from({ length: 1500 }, (_, index) =>
    JSON.stringify({
      id: index,
      at: new Date(Date.UTC(2026, 0, 1, 0, index)),
      source: "claude",
      kind: "message",
      actor: "user",
      container: index % 30,
      text: `Row ${index} of ledger${index % 30}.`,
    }),
  );
  await baton.panel.evaluate((text) => globalThis.baton.import(new File([text], "many.jsonl")), lines.join("\n"));
  await baton.killWorker();
  await baton.panel.reload();
  // Not `idle`, which would do the work itself.
  await expect
    .poll(async () => (await baton.sh("jq -r .thread events.jsonl | grep -vc null")).stdout, { timeout: 90_000 })
    .toBe("1500\n");
  await baton.context.close();
});

test("the interface and the packet are in Japanese for a Japanese user", async () => {
  test.skip(process.platform !== "linux", "Only on Linux can a test choose the browser's language.");
  const baton = await launch({ language: "ja" });
  await baton.start();
  await baton.panel.bringToFront();
  await baton.panel.getByRole("button", { name: "サンプルを見る" }).click();
  await expect(baton.panel.getByRole("heading", { name: "野鳥ノートのオフライン対応" })).toBeVisible();
  expect(await baton.output("packet")).toMatch(/決めたこと:\n- .*UUID/);
  await baton.context.close();
});
