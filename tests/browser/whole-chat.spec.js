import { serveEndpoints } from "../standins/server/whole-chat.js";
import { expect, NOT_IN_CI, numbered, repeatUnless, test } from "../support/test.js";

const GET = { name: "Get the whole chat" };
const SAID = numbered(40);

async function openLongChat({ baton, sites }, site, options) {
  sites.configure(site, { virtualised: true });
  const tab = await sites.open(site, sites.seed(site, { title: "Lighthouses", messages: SAID }));
  const requests = await serveEndpoints(tab.page, site, sites, options);
  await expect.poll(() => baton.chats()).toMatchObject([{ partial: true }]);
  return { tab, requests };
}

for (const site of ["chatgpt", "claude", "gemini"])
  test(
    `the popup gets the whole of a partial ${site} chat`,
    repeatUnless(site === "chatgpt"),
    async ({ baton, sites }) => {
      const { tab, requests } = await openLongChat({ baton, sites }, site);
      const popup = await baton.popup(tab.page);
      await expect(popup.getByRole("status")).toContainText("partial");
      expect(requests).toEqual([]);
      await popup.getByRole("button", GET).click();
      await expect(popup.getByText("The whole chat is saved.")).toBeVisible();
      await expect(popup.getByRole("status")).toHaveText("Recording: 40 messages saved");
      expect(await baton.texts()).toEqual(SAID);
      expect((await baton.events()).filter((event) => event.atIsEstimated)).toEqual([]);
    },
  );

test(
  "the panel offers it while the chat is open, and says why a read failed",
  repeatUnless(false),
  async ({ baton, sites }) => {
    const answers = [() => ({ status: 429 })];
    const { tab } = await openLongChat({ baton, sites }, "claude", { before: () => answers.shift()?.() });
    const [{ source, container, id, url }] = await baton.events();
    const { panel } = baton;
    await panel.goto(
      `${baton.origin}/sidepanel.html#chat/${[source, container, id].map(encodeURIComponent).join("/")}`,
    );
    await panel.getByRole("button", GET).click();
    await expect(panel.getByText(/too many requests.*Scrolling up/)).toBeVisible();

    answers.push(() => tab.page.goto("https://claude.ai/new").then(() => undefined));
    await panel.getByRole("button", GET).click();
    await expect(panel.getByText(/The tab left this chat/)).toBeVisible();
    await expect(panel.getByRole("button", GET)).toBeHidden();
    expect(await baton.chats()).toMatchObject([{ partial: true }]);

    await tab.page.goto(url);
    await tab.loaded();
    await panel.getByRole("button", GET).click();
    await expect(panel.getByText("The whole chat is saved.")).toBeVisible();
    expect(await baton.texts()).toEqual(SAID);
  },
);

test(
  "a read shows how far it is, and can be cancelled in a popup that was opened again",
  NOT_IN_CI,
  async ({ baton, sites }) => {
    const answers = [undefined, new Promise(() => undefined)];
    const { tab, requests } = await openLongChat({ baton, sites }, "gemini", { before: () => answers.shift() });
    const first = await baton.popup(tab.page);
    await first.getByRole("button", GET).click();
    await expect(first.getByText(/^[1-9]\d* kB so far$/)).toBeVisible();
    await first.close();

    const popup = await baton.popup(tab.page);
    await expect(popup.getByRole("progressbar", { name: "Getting the chat from Gemini…" })).toBeVisible();
    const failed = tab.page.waitForEvent("requestfailed");
    await popup.getByRole("button", { name: "Cancel" }).click();
    expect((await failed).failure().errorText).toBe("net::ERR_ABORTED");
    await expect(popup.getByText("Cancelled, so nothing was added.")).toBeVisible();
    await expect(popup.getByRole("button", GET)).toBeFocused();
    expect(requests).toHaveLength(2);
    expect(await baton.chats()).toMatchObject([{ partial: true }]);

    await popup.getByRole("button", GET).click();
    await expect(popup.getByText("The whole chat is saved.")).toBeVisible();
    expect(await baton.texts()).toEqual(SAID);
  },
);
