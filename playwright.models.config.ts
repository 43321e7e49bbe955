import { defineConfig } from "@playwright/test";
import browserTests from "./playwright.config";

/** The tests that need a model, which is downloaded the first time. */
export default defineConfig(browserTests, {
  testDir: "tests/models",
  workers: 1,
  timeout: 900_000,
  expect: { timeout: 120_000 },
});
