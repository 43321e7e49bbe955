// Pictures of every view, from the last build: npm run screenshots -- [--tour NAME] [--language ja] [--only PATTERN]
import { mkdirSync } from "node:fs";
import { parseArgs } from "node:util";
import { buildStandIns } from "../standins/index.js";
import { launch } from "../support/launch.js";
import { TOURS, wordsOf } from "./tours.js";

const FOLDER = ".output/screenshots";
const LOOKS = {
  narrow: { width: 360, colorScheme: "light" },
  "narrow-dark": { width: 360, colorScheme: "dark" },
  wide: { width: 1000, colorScheme: "light" },
  "wide-dark": { width: 1000, colorScheme: "dark" },
  rtl: { width: 360, colorScheme: "light", direction: "rtl" },
};

const text = { type: "string" };
const { values } = parseArgs({ options: { tour: text, language: text, only: text, looks: text } });
const { language = "en", only = "", looks = Object.keys(LOOKS).join() } = values;

const turn = (page, direction) =>
  page.evaluate((to) => Object.assign(document.documentElement, { dir: to }).dir, direction);

async function look(name, page, { height = 720 } = {}) {
  if (!new RegExp(only).test(name)) return;
  for (const kind of looks.split(",")) {
    const { width, colorScheme, direction = "ltr" } = LOOKS[kind];
    // A popup takes the size of what it shows, and a site is never as narrow as the panel.
    if (!/popup\.html|^https:/.test(page.url())) await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await turn(page, direction);
    // A new size moves the part that the tour has gone to.
    await page.evaluate(() => document.querySelector(':is(h2, section)[tabindex="-1"]:focus')?.scrollIntoView());
    await page.screenshot({ path: `${FOLDER}/${language}-${name}.${kind}.png` });
  }
  await turn(page, "ltr");
}

mkdirSync(FOLDER, { recursive: true });
await buildStandIns();
for (const name of values.tour ? [values.tour] : Object.keys(TOURS)) {
  const baton = await launch({ language: language === "en" ? "en-US" : language });
  await TOURS[name](baton, look, wordsOf(language)).finally(() => baton.context.close());
}
console.log(`The pictures are in ${FOLDER}.`);
