import { readFileSync } from "node:fs";
import { conversations, zipOf } from "../support/archives.js";
import { expect } from "./expect.js";

/** Tall enough for one group of Settings. */
const GROUP = { height: 1150 };

/** Runs in the panel. For states that only a full disk or another program brings about. */
async function putRows(rows) {
  const request = indexedDB.open("baton");
  await new Promise((onsuccess, onerror) => Object.assign(request, { onsuccess, onerror }));
  const transaction = request.result.transaction(["meta", "settings"], "readwrite");
  for (const [store, key, value] of rows) transaction.objectStore(store).put(value, key);
  await new Promise((oncomplete, onerror) => Object.assign(transaction, { oncomplete, onerror }));
  request.result.close();
}

/** Runs in the panel. Whatever writes waits, until `release` is called. */
const holdStore = () =>
  new Promise((held) =>
    navigator.locks.request(
      "baton-write",
      () => new Promise((release) => held(void Object.assign(globalThis, { release }))),
    ),
  );

/** Settings, its dialogs, the notices of imports, and the panel when it fails. */
export async function settingsTour(baton, look, { language, text }) {
  const { panel } = baton;
  const button = (name, within = panel) => within.getByRole("button", { name: text(name), exact: true });
  const card = (name) => panel.getByRole("region", { name: text(name), exact: true });
  const dialog = panel.getByRole("dialog");
  const pick = (name, buffer) => panel.locator("input[type=file]").setInputFiles({ name, mimeType: "", buffer });

  async function lookAtGroup(group, name = group) {
    await button(`settingsGroup_${group}`).press("Enter");
    await expect(panel.getByRole("heading", { name: text(`settingsGroup_${group}`), exact: true })).toBeFocused();
    await look(`settings-${name}`, panel, GROUP);
  }
  async function lookAtDialog(name, opener, check) {
    await button(opener).press("Enter");
    await expect(dialog.getByRole("button").last()).toBeEnabled();
    await check?.();
    await look(name, panel);
    await panel.keyboard.press("Escape");
    await expect(button(opener)).toBeFocused();
  }
  async function closeNotice() {
    await button("close").press("Enter");
    await expect(panel.locator(".notices")).toBeFocused();
  }

  await panel.goto(await panel.evaluate(() => chrome.runtime.getURL(chrome.runtime.getManifest().options_ui.page)));
  await expect(panel).toHaveTitle(text("pageTitle", text("settings")));
  await card("link").waitFor();
  for (const group of ["recording", "data", "models", "access"]) await lookAtGroup(group);

  // A worker that never gets the order keeps the backup under way.
  await panel.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message, ...rest) {
      if (message.path?.[0] !== "backup") postMessage.call(this, message, ...rest);
    };
  });
  await button("backupNow").press("Enter");
  await card("backups").getByRole("progressbar").waitFor();
  await look("backup-running", panel);
  await button("cancel").press("Enter");
  await expect(card("backups")).toContainText(text("backupNever"));
  await expect(card("backups")).toBeFocused();

  await panel.evaluate(holdStore);
  await pick("week.jsonl", readFileSync(`assets/sample/${language}.jsonl`));
  await panel.getByRole("progressbar", { name: text("importing") }).waitFor();
  await look("import-running", panel);
  await panel.evaluate(() => globalThis.release());
  await closeNotice();
  const zip = await zipOf({
    "conversations-000.json": conversations("kyoto", "nara"),
    "conversations-001.json": conversations("kyoto", "osaka").slice(0, -20),
    "user.json": '{"email": "ana@example.com"}',
  });
  await pick("export.zip", zip);
  await panel.getByText(text("importDone", 2, 1)).waitFor();
  await pick("scan.pdf", Buffer.from("%PDF-1.7\n"));
  await panel.getByText(text("importSkip_pdf", "scan.pdf")).waitFor();
  await look("import-reports", panel);
  for (const left of [1, 0]) {
    await button("close").first().click();
    await expect(button("close")).toHaveCount(left);
  }
  await baton.idle();

  // Another page holds the store, so that the work stands still while the panel is loaded again.
  const holder = await baton.context.newPage();
  await holder.goto(`${baton.origin}/welcome.html`);
  await holder.evaluate(holdStore);
  const toBury = [{ container: "none", events: Array.from({ length: 400 }, (_, at) => 1e6 + at) }];
  await panel.evaluate(putRows, [
    ["meta", "isSortingPaused", true],
    ["meta", "forgetting", { toBury, toRemove: [], total: 600 }],
  ]);
  await panel.bringToFront();
  await panel.reload();
  await button("forgetStop").waitFor();
  await button("importSortingResume").waitFor();
  await look("long-work", panel);
  await holder.close();
  await button("importSortingResume").press("Enter");
  await expect(panel.locator(".notices")).toBeEmpty();

  await lookAtDialog("export", "exportMenu");
  await lookAtDialog("forget", "forgetMenu", () =>
    expect(button("forget", dialog)).toHaveAccessibleDescription(new RegExp(text("forgetForGood"))),
  );
  await lookAtDialog("access-resetting", "accessClear");

  await button("lmSetUp").press("Enter");
  await panel.getByLabel(text("lmAddress")).fill("nowhere");
  await card("lmTitle").getByLabel(text("lmModel"), { exact: true }).fill("small");
  await panel.keyboard.press("Enter");
  await panel.getByText(text("lm_address")).waitFor();
  await look("language-model-failing", panel, GROUP);
  await button("cancel").press("Enter");
  await expect(button("lmSetUp")).toBeFocused();

  await card("link").getByLabel(text("linkLevel_thread")).click();
  await dialog.locator("[data-found]").first().waitFor();
  await look("agents-picking", panel);
  await dialog.locator("[data-found]").first().click();
  await card("link").getByText("baton connect").waitFor();
  await lookAtGroup("access", "agents");
  await card("link").getByLabel(text("linkLevel_none")).click();
  await expect(card("link").getByRole("status")).toHaveCount(0);

  const fault = { reason: "outdated", detail: "" };
  await panel.evaluate(putRows, [
    ["settings", "data", { backsUp: "daily" }],
    ["meta", "scheduledBackups", { files: [], triedAt: Date.now(), failure: { kind: "permission" } }],
    ["meta", "embedderStatus", { stage: "failed", model: "", meaningVersion: 0, bytes: 0, fault }],
  ]);
  await panel.reload();
  await expect(panel.getByRole("alert")).toHaveCount(2);
  await lookAtGroup("data", "backup-failed");
  await lookAtGroup("models", "model-outdated");
  await button("embedderRemove").press("Enter");
  await button("confirmRemove", dialog).press("Enter");
  await expect(button("embedderRemove")).toHaveCount(0);
  await expect(card("embedderTitle")).toBeFocused();

  await panel.evaluate(() => {
    const reason = new Error("QuotaExceededError");
    dispatchEvent(new PromiseRejectionEvent("unhandledrejection", { promise: Promise.resolve(), reason }));
  });
  await panel.getByText(text("failure", "QuotaExceededError")).waitFor();
  await look("action-failed", panel);

  // Settings ask this as they are drawn.
  await panel.addInitScript(() => {
    navigator.storage.estimate = () => {
      throw new Error("The storage can't be read.");
    };
  });
  await panel.reload();
  await panel.getByRole("heading", { name: text("brokenTitle") }).waitFor();
  await look("broken", panel);
  await button("reload").press("Enter");
  await panel.getByRole("navigation").waitFor();
}
