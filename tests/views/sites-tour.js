import { readFileSync } from "node:fs";
import { LABELS } from "../../lib/packet/labels";
import { serveEndpoints } from "../standins/server/whole-chat.js";
import { chipOf } from "../support/chip.js";
import { openClosedRoots } from "./closed-roots.js";
import { expect } from "./expect.js";

const COMMAND = "```bash\n# baton\ncat current-thread/state.md\n```";

/** The first exchanges of the sample week, which state a goal and a decision in that language. */
const openingOf = (language) =>
  readFileSync(`assets/sample/${language}.jsonl`, "utf8")
    .split("\n", 4)
    .map((line) => JSON.parse(line).text);

/** What Baton shows on and over a site: the popup, the chip, the Run button and its preview. */
export async function sitesTour(baton, look, { language, text }) {
  const { sites, context } = baton;

  async function lookAtPopup(name, page, status, then) {
    const popup = await baton.popup(page);
    await expect(popup.getByRole("status")).toContainText(status);
    await look(`popup-${name}`, popup);
    await then?.(popup);
    await popup.close();
  }
  async function lookAtChip(name, page, shown) {
    await page.bringToFront();
    await expect.poll(chipOf(page).text).toContain(shown);
    await openClosedRoots(page);
    await look(`chip-${name}`, page, { within: "baton-chip" });
  }

  await lookAtPopup("elsewhere", baton.panel, text("statusElsewhere"));

  const [goal, reply, ...later] = openingOf(language);
  sites.configure("chatgpt", { streamMs: 20, provisionalMs: 20 });
  const first = await sites.open("chatgpt");
  await baton.pressShortcut(first.page);
  await lookAtChip("empty", first.page, text("chipEmpty"));
  await first.say(goal, reply);
  await first.say(...later);
  await expect.poll(async () => (await baton.events()).length).toBe(4);
  await lookAtPopup("recording", first.page, text("statusSaved", 4), async (popup) => {
    await popup.getByLabel(text("pauseSite")).check();
    await expect(popup.getByRole("status")).toContainText(text("statusPaused_site", "ChatGPT"));
    await look("popup-paused", popup);
    await popup.getByLabel(text("pauseSite")).uncheck();
    await expect(popup.getByRole("status")).toContainText(text("statusSaved", 4));
  });

  sites.configure("claude", { streamMs: 20, provisionalMs: 20 });
  const second = await sites.open("claude");
  await lookAtChip("placed", second.page, text("chipPlacedSpoken"));
  await lookAtPopup("ready", second.page, text("statusReady"), async (popup) => {
    await popup.getByLabel(text("accessOn")).check();
    await popup.getByRole("combobox").selectOption("thread");
    await expect(popup.getByRole("group", { name: text("access") })).toHaveAttribute("aria-busy", "false");
    await look("popup-access", popup);
  });
  // Each change of scope replaces the packet, and the composer is empty for a moment.
  await expect.poll(second.draft).toContain(LABELS[language].invitation.scopes.thread);

  await second.say("", COMMAND);
  const run = second.page.locator("baton-run");
  await run.scrollIntoViewIfNeeded();
  await openClosedRoots(second.page);
  await look("run-button", second.page, { within: "baton-run" });
  await run.click({ position: { x: 20, y: 14 } });
  const preview = () => second.page.frames().find((one) => one.url().includes("run-preview"));
  await expect.poll(preview).toBeTruthy();
  await expect(preview().getByRole("button", { name: text("previewInsert") })).toBeEnabled();
  await look("run-preview", second.page, { frame: preview() });
  // The frame may be gone before it has acknowledged a key or a click that closes it, and Playwright would wait for ever.
  await second.page.locator("baton-preview").evaluate((host) => host.remove());

  const offered = await sites.open("claude");
  await lookAtChip("offer", offered.page, text("chipOfferSpoken"));
  await chipOf(offered.page).press(text("close"), "Escape");
  await expect(offered.page.locator("baton-chip")).toHaveCount(0);
  await expect(offered.composer).toBeFocused();

  await second.page.bringToFront();
  await second.showLimit();
  await lookAtChip("limit", second.page, text("chipLimitSpoken"));

  sites.configure("gemini", { editor: "broken" });
  const broken = await sites.open("gemini");
  await lookAtChip("failed", broken.page, text("chipFailed"));

  sites.configure("claude", { virtualised: true });
  const messages = Array.from({ length: 40 }, (_, index) => `${index + 1}. ${later[index % 2]}`);
  const long = await sites.open("claude", sites.seed("claude", { title: goal.slice(0, 30), messages }));
  await serveEndpoints(long.page, "claude", sites, { before: () => new Promise(() => undefined) });
  await lookAtPopup("partial", long.page, text("statusPartial", "|").split("|")[0], async (popup) => {
    await popup.getByRole("button", { name: text("wholeGet") }).press("Enter");
    await popup.getByRole("progressbar").waitFor();
    await look("popup-getting", popup);
    await popup.getByRole("button", { name: text("cancel") }).press("Enter");
  });

  await first.page.bringToFront();
  await first.setTemporary(true);
  await lookAtPopup("temporary", first.page, text("statusTemporary"));

  const changed = await context.newPage();
  await changed.route("https://claude.ai/**", (route) =>
    route.fulfill({ contentType: "text/html", body: "<x-turn>Another layout</x-turn>" }),
  );
  await changed.goto("https://claude.ai/chat/changed");
  await lookAtPopup("unreadable", changed, text("statusUnreadable"));

  for (const page of context.pages()) if (page.url().startsWith("https:")) await page.close();
}
