import { expect, test } from "@playwright/test";
import { launch } from "../support/launch.js";
import { NOT_IN_CI } from "../support/test.js";
import { wordsOf } from "../views/tours.js";
import { addStaleCrystal } from "../views/work-data.js";

const { text } = wordsOf("ja");

const historyOf = (count) =>
  Array.from({ length: count }, (_, at) =>
    JSON.stringify({
      ...{ id: `e${at}`, at: new Date(Date.UTC(2026, 0, 1) + at * 3_600_000), source: "claude", kind: "message" },
      ...{ actor: at % 2 ? "assistant" : "user", container: `chat${Math.floor(at / 10)}`, text: `灯台 ${at}` },
    }),
  ).join("\n");

/** Takes the next place in the queue for the store. Whatever asks later waits, until `release` gives the place up. */
const hold = (panel) =>
  panel.evaluate(() => {
    const { promise, resolve } = Promise.withResolvers();
    globalThis.releases = [...(globalThis.releases ?? []), resolve];
    void navigator.locks.request("baton-write", () => promise);
  });
const release = (panel) => panel.evaluate(() => globalThis.releases.shift()());

const bring = (panel, lines) => panel.evaluate((all) => globalThis.baton.import(new File([all], "a.jsonl")), lines);
const buttonIn = (page, name) => page.getByRole("button", { name: text(name), exact: true });

let baton;
async function open(options) {
  baton = await launch({ language: "ja", viewport: { width: 360, height: 720 }, ...options });
  await baton.start();
  await baton.panel.bringToFront();
  return baton.panel;
}
test.afterEach(() => baton.context.close());

test(
  "paused sorting stays paused through a restart, until it is resumed or a script waits for it",
  NOT_IN_CI,
  async () => {
    const profile = test.info().outputPath("profile");
    let panel = await open({ profile });
    await bring(panel, historyOf(1200));
    await hold(panel);
    await buttonIn(panel, "importSortingPause").click();
    await release(panel);
    const waiting = await panel.getByText(new RegExp(text("importSortingWaiting", ".+"))).textContent();
    await baton.context.close();

    panel = await open({ profile });
    await expect.poll(() => baton.worker.evaluate(() => chrome.alarms.get("catch-up"))).toBeUndefined();
    await expect(panel.getByText(waiting)).toBeVisible();
    await hold(panel);
    await buttonIn(panel, "importSortingResume").click();
    await hold(panel);
    await release(panel);
    await buttonIn(panel, "importSortingPause").click();
    await release(panel);
    await expect(panel.getByText(text("importSortingPaused"))).toBeVisible();

    await baton.idle();
    await expect(panel.locator(".notices")).toBeEmpty();
    const counts = await baton.output("cat threads/*/metadata.json | jq -s 'map(.events) | add'");
    expect(Number(counts)).toBe(1200);
  },
);

test("a stopped Forget says what went and what stays, and a backup shows its percentage", NOT_IN_CI, async () => {
  const panel = await open();
  await baton.import("a.jsonl", historyOf(700));
  await panel.goto(`${baton.origin}/sidepanel.html#settings`);
  const backups = panel.getByRole("region", { name: text("backups"), exact: true });
  const shown = backups.evaluate(
    (card) =>
      new Promise((resolve) => {
        const look = () => /\d+%/.test(card.textContent) && resolve(card.querySelector("progress").value);
        new MutationObserver(look).observe(card, { subtree: true, childList: true });
      }),
  );
  await Promise.all([panel.waitForEvent("download"), buttonIn(panel, "backupNow").click()]);
  expect(await shown).toBeGreaterThan(0);

  await buttonIn(panel, "forgetMenu").click();
  const dialog = panel.getByRole("dialog");
  await dialog.getByLabel(text("forgetWhat")).selectOption("everything");
  await expect(dialog).toContainText(text("forgetStoppable"));
  await hold(panel);
  await buttonIn(dialog, "forget").click();
  await hold(panel);
  await release(panel);
  await buttonIn(panel, "forgetStop").click();
  await release(panel);
  await expect(panel.getByText(text("forgetStopped", 500, 200))).toBeVisible();
  expect(await baton.events()).toHaveLength(200);
});

test("a declined proposal is undone, and a worker's refusal is in Japanese", NOT_IN_CI, async () => {
  const panel = await open();
  await baton.import("a.jsonl", historyOf(40));
  await addStaleCrystal(panel, "ja");
  await panel.goto(`${baton.origin}/sidepanel.html#crystal/stale`);
  await buttonIn(panel, "crystalDecline").click();
  await expect(buttonIn(panel, "crystalDecline")).toBeHidden();
  // Undo has the crystal checked again, which would find this made-up doubt groundless.
  await hold(panel);
  await buttonIn(panel, "undo").click();
  await hold(panel);
  await release(panel);
  await expect(panel.getByText(text("undone"))).toBeVisible();
  await expect(panel.getByRole("region", { name: text("crystalStaleTitle") })).toBeVisible();
  await release(panel);

  await panel.goto(`${baton.origin}/sidepanel.html#settings`);
  await panel.evaluate(async () => {
    const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle("notes", { create: true });
    const ledger = await (await folder.getFileHandle("baton-export.json", { create: true })).createWritable();
    await ledger.write("mine");
    await ledger.close();
    globalThis.showDirectoryPicker = async () => folder;
  });
  await buttonIn(panel, "exportMenu").click();
  await buttonIn(panel, "exportChoose").click();
  await expect(panel.getByRole("alert")).toHaveText(text("fault_exportLedger", "Baton/baton-export.json"));
});
