// Takes the README's picture from the last build: npx tsx tests/support/screenshot.js
import { buildStandIns } from "../standins/index.js";
import { launch } from "./launch.js";

const HEIGHT = 640;

await buildStandIns();
const baton = await launch({ viewport: { width: 360, height: HEIGHT }, deviceScaleFactor: 1.5 });
const { panel, sites } = baton;
await baton.start();
await panel.bringToFront();
await panel.getByRole("button", { name: "Explore a sample week" }).click();
await panel.getByRole("link", { name: /^Offline mode for Birdlog/ }).click();
const opened = await baton.opened("claude.ai", () => panel.getByRole("button", { name: "Continue in Claude" }).click());
await opened.setViewportSize({ width: 880, height: HEIGHT });
// The stand-in's switch for an incognito chat could be read as saying that this is one.
await opened.addStyleTag({ content: '[data-stand-in="temporary"] { visibility: hidden }' });
const { composer } = sites.tab(opened);
await composer.getByText("Goal:").waitFor();
await composer.evaluate((editor) => {
  for (let box = editor; box; box = box.parentElement) {
    if (box.scrollHeight > box.clientHeight && getComputedStyle(box).maxHeight !== "none")
      box.style.maxHeight = "430px";
    box.scrollTop = 0;
  }
  dispatchEvent(new Event("resize"));
});
await opened.waitForTimeout(500);

const images = [];
for (const page of [opened, panel]) {
  await page.bringToFront();
  images.push(
    `<img height="${HEIGHT}" style="border: 1px solid #ccc" src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`,
  );
}
const sheet = await baton.context.newPage();
await sheet.setViewportSize({ width: 1244, height: HEIGHT + 2 });
await sheet.setContent(`<body style="margin: 0; display: flex">${images.join("")}`);
await sheet.screenshot({ path: "docs/screenshot.png" });
await baton.context.close();
