import { existsSync } from "node:fs";
import { buildStandIns } from "../standins/index.js";
import { FIREFOX_BUILD, findFirefox } from "./firefox.js";

const MISSING = "The Firefox tests need firefox-esr or firefox on the PATH, or FIREFOX_PATH.";

export default async function setUp() {
  if (!findFirefox()) {
    if (process.env.REQUIRE_FIREFOX) throw new Error(MISSING);
    return console.log(`${MISSING} They are skipped.`);
  }
  if (!existsSync(`${FIREFOX_BUILD}/manifest.json`))
    throw new Error("There is no build to test. Run npm run build:firefox.");
  await buildStandIns();
}
