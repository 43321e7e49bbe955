import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "@playwright/test";
import { BlobReader, ZipReader } from "@zip.js/zip.js/lib/zip-core-native.js";
import { CHROMIUM_ID } from "../../lib/link/names";
import { launch } from "../support/launch.js";
import { chipOf, expect, talk } from "../support/test.js";

/** A headless browser can't show the prompt for a permission, so this is the profile of a user who once said yes. */
async function launchWithDownloads(profile, downloads) {
  const granted = { runtime_granted_permissions: { api: ["downloads"] } };
  mkdirSync(`${profile}/Default`, { recursive: true });
  writeFileSync(
    `${profile}/Default/Preferences`,
    JSON.stringify({
      download: { default_directory: downloads },
      extensions: { settings: { [CHROMIUM_ID]: granted } },
    }),
  );
  const baton = await launch({ profile });
  // Playwright would save every download under a name of its own.
  const session = await baton.context.browser().newBrowserCDPSession();
  await session.send("Browser.setDownloadBehavior", { behavior: "default" });
  return baton;
}

/** Runs in the service worker: a day has passed, and the alarm rings. */
function ringNextDay() {
  const now = Date.now.bind(Date);
  Date.now = () => now() + 25 * 3_600_000;
  return chrome.alarms.get("backup").then(({ name }) => chrome.alarms.create(name, { when: now() }));
}

const namesIn = async (file) =>
  (await new ZipReader(new BlobReader(new Blob([readFileSync(file)]))).getEntries()).map(({ filename }) => filename);

// biome-ignore lint/correctness/noEmptyPattern: Playwright reads a test's needs from this pattern.
test("pastes are on record, history is exported, and backups are made with the panel closed", async ({}, info) => {
  const downloads = info.outputPath("downloads");
  mkdirSync(downloads, { recursive: true });
  const baton = await launchWithDownloads(info.outputPath("profile"), downloads);
  const { panel, sites } = baton;
  const backups = () => readdirSync(`${downloads}/Baton backups`).filter((name) => name.endsWith(".zip"));
  try {
    await baton.start();
    await talk(baton, "claude");
    const tab = await sites.open("gemini");
    const chip = chipOf(tab.page);
    await expect.poll(() => chip.buttons()).toContain("Undo");
    await chip.click("Undo");
    await expect.poll(() => tab.draft()).toBe("");
    await baton.pressShortcut(tab.page);
    await expect.poll(() => tab.draft()).toContain("DuckDB");
    await tab.say("Is it raining?", "No idea.");

    await panel.bringToFront();
    await panel.goto(`${baton.origin}/sidepanel.html#settings`);
    await panel.getByRole("link", { name: "Record of pastes" }).click();
    await expect(panel.getByRole("listitem")).toHaveText([
      /^GeminiBy your choice.*Into:.*DuckDB/s,
      /^GeminiAutomaticUndone.*DuckDB/s,
    ]);

    await panel.getByRole("link", { name: "Back" }).click();
    await panel.evaluate(() => Object.assign(window, { showDirectoryPicker: undefined }) && undefined);
    await panel.getByRole("button", { name: "Export as Markdown…" }).click();
    await panel.getByRole("button", { name: "Download a zip" }).click();
    await expect(panel.getByText("Files exported: 4")).toBeVisible();
    await panel.getByRole("button", { name: "Close" }).click();
    await expect.poll(() => readdirSync(downloads)).toEqual([expect.stringMatching(/^baton-markdown-.*zip$/)]);
    expect(await namesIn(`${downloads}/${readdirSync(downloads)[0]}`)).toContain("Baton/index.md");

    await panel.getByLabel("Back up automatically").selectOption("Every day");
    await expect(panel.getByText(/^Last backup:/)).toBeVisible();
    expect(backups()).toHaveLength(1);

    await tab.page.bringToFront();
    await tab.say("And tomorrow?", "Sunny.");
    await expect.poll(() => baton.texts()).toContain("Sunny.");
    await panel.close();
    await baton.worker.evaluate(ringNextDay);
    await expect.poll(backups).toHaveLength(2);
    expect(await namesIn(`${downloads}/Baton backups/${backups()[1]}`)).toContain("log.jsonl");
    expect(baton.strayRequests).toEqual([]);
  } finally {
    await baton.context.close();
  }
});
