import { defineConfig } from "@playwright/test";
import base from "./playwright.config";

/** Playwright only runs these tests. Its own Firefox takes no extension, so Puppeteer drives the installed one. */
export default defineConfig({
  ...base,
  testDir: "tests/firefox",
  globalSetup: "./tests/support/firefox-setup.js",
  outputDir: "test-results/firefox",
  // The tests of a file share a browser, which takes seconds to start.
  fullyParallel: false,
  // One for each file. That which shows the event page staying awake only waits.
  workers: 4,
});
