import { existsSync } from "node:fs";
import { findBrowser } from "../../companion/open/find-browser";
import { buildStandIns } from "../standins/index.js";

export default async function setUp() {
  if (!existsSync(".output/chrome-mv3/manifest.json")) throw new Error("There is no build to test. Run npm run build.");
  if (!findBrowser())
    throw new Error("The browser tests need Chromium, Chrome, Edge or Brave. Install one, or set CHROMIUM_PATH.");
  await buildStandIns();
}
