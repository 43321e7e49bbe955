import { expect } from "./expect.js";
import { settingsTour } from "./settings-tour.js";
import { sitesTour } from "./sites-tour.js";

/** The pages around the work: welcome, popup, chip, preview, Settings, imports and the record of pastes. */
export async function frameTour(baton, look, words) {
  const { panel, context, origin } = baton;
  const { text } = words;
  const welcome = await context.newPage();
  await welcome.goto(`${origin}/welcome.html`);
  const start = welcome.getByRole("button", { name: text("start"), exact: true });
  await expect(start).toBeEnabled();
  await look("welcome", welcome);

  const popup = await baton.popup(welcome);
  await popup.getByText(text("notStarted")).waitFor();
  await look("popup-not-started", popup);
  await popup.close();

  await start.press("Enter");
  await expect(welcome.getByRole("region", { name: text("welcomeStarted") })).toBeFocused();
  await look("welcome-started", welcome);

  await panel.bringToFront();
  await panel.goto(`${origin}/sidepanel.html#pastes`);
  await panel.getByText(text("pastesEmpty")).waitFor();
  await look("pastes-empty", panel);

  await sitesTour(baton, look, words);

  await panel.bringToFront();
  await panel.getByRole("listitem").last().locator("summary").press("Enter");
  await look("pastes", panel);
  await panel.getByRole("button", { name: text("pastesClear") }).press("Enter");
  await expect(panel.getByRole("dialog").getByRole("button", { name: text("cancel") })).toBeFocused();
  await look("pastes-clearing", panel);
  await panel.keyboard.press("Tab");
  await panel.keyboard.press("Enter");
  await panel.getByText(text("pastesEmpty")).waitFor();
  await expect(panel.getByRole("heading", { level: 1 })).toBeFocused();

  await settingsTour(baton, look, words);
}
