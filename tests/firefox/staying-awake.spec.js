import { expect, oneFirefox, test } from "../support/firefox-test.js";

const baton = oneFirefox();

test("a command outlasts the 30 seconds after which Firefox suspends an idle event page", async () => {
  await baton.panel.click("Terminal");
  await baton.panel.click("Command");
  await baton.panel.keyboard.insertText("sleep 36; echo slept-$?");
  await baton.panel.keyboard.press("Enter");
  await expect.poll(baton.panel.text, { timeout: 80_000 }).toContain("slept-0");
});
