// `npm run demo`: the production build on the offline stand-in sites, in a profile that is thrown away.
import { once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import { findBrowser } from "../../companion/open/find-browser";
import { hasDisplay } from "../../companion/system";
import { buildStandIns } from "../standins/index.js";
import { launch } from "../support/launch.js";
import { captionsIn } from "./captions.js";
import { workOnTheBug } from "./story.js";

const READING_MS = 2500;

if (!findBrowser()) {
  console.error("The demo needs Chromium, Chrome, Edge or Brave. If you have one, set CHROMIUM_PATH to it.");
  process.exit(1);
}

const isShown = hasDisplay() && !process.argv.includes("--headless");
console.log(
  `Baton on offline stand-ins of the sites. ${isShown ? "Please watch until the end." : "No window opens."}\n`,
);
await buildStandIns();
const baton = await launch({ headless: !isShown });
const { context, panel, sites } = baton;
const caption = captionsIn(context);

async function tell(text) {
  if (isShown) await pause(READING_MS);
  console.log(text);
  await caption(text);
}

async function play() {
  const isWelcome = (page) => page.url().endsWith("/welcome.html");
  while (!context.pages().some(isWelcome)) await pause(100);
  const welcome = context.pages().find(isWelcome);
  await welcome.bringToFront();
  await tell("You press Start.");
  await welcome.getByRole("button", { name: "Start" }).click();
  await workOnTheBug(baton, tell);

  await tell("You open a new chat on Claude. The state of the bug is waiting, unsent, without the other work.");
  const claude = await sites.open("claude");
  while (!(await claude.draft()).includes("«Baton packet")) await pause(100);
  console.log(`\n${await claude.draft()}\n`);

  await tell("All of it can be read as files, in the panel's terminal.");
  for (const script of ["ls hierarchy", "ask What did I decide about the OAuth callback?"])
    console.log(`\n$ ${script}\n${(await baton.output(script)).trimEnd()}`);
  if (!isShown) return;

  await panel.evaluate(() => chrome.sidePanel.open({ windowId: chrome.windows.WINDOW_ID_CURRENT }));
  await claude.page.bringToFront();
  console.log();
  const closed = once(context, "close");
  await tell("Your turn: type, or look around the panel. The AIs here have one answer. Close the window to end.");
  await Promise.race([closed, pause(3 * READING_MS).then(() => caption(""))]);
  await closed;
}

try {
  await play();
} catch (error) {
  // Closing the window is how to leave early.
  if (!panel.isClosed()) throw error;
} finally {
  await context.close();
}
