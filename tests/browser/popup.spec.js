import { expect, giveItTime, NOT_IN_CI, numbered, repeatUnless, talk, test, WORK } from "../support/test.js";

test("the popup shows this tab's status and its thread, copies the packet and continues elsewhere", async ({
  baton,
  sites,
}) => {
  const tab = await talk(baton, "chatgpt");
  await tab.page.waitForURL(/\/c\/[0-9a-f-]{36}$/);
  const popup = await baton.popup(tab.page);
  await expect(popup.getByRole("status")).toHaveText("Recording: 4 messages saved");
  await expect(popup.getByRole("region", { name: "Decided" })).toContainText(WORK[1][0]);
  await expect.poll(async () => (await baton.sh("cat current-chat/content-md/0001-*")).stdout).toBe(`${WORK[0][0]}\n`);
  await expect.poll(() => baton.output("packet")).toContain("https://chatgpt.com/c/");

  await popup.getByRole("button", { name: "Copy packet" }).click();
  await expect(popup.getByRole("button", { name: "Copied" })).toBeVisible();
  // On the same site only a request is an occasion.
  const opened = sites.tab(
    await baton.opened("chatgpt.com", () =>
      popup.getByRole("button", { name: "Continue in ChatGPT" }).dispatchEvent("click"),
    ),
  );
  await expect.poll(() => opened.draft()).toContain(WORK[1][0]);
  await baton.context.grantPermissions(["clipboard-read"], { origin: "https://chatgpt.com" });
  expect(await opened.page.evaluate(() => navigator.clipboard.readText())).toBe(
    await baton.output("cat current-thread/packet.md"),
  );
});

for (const scope of ["This chat", "This site", "Everywhere"]) {
  test(
    `what is said while "${scope}" is paused is not captured, even after resuming`,
    repeatUnless(scope === "This chat"),
    async ({ baton }) => {
      const tab = await talk(baton, "claude");
      let popup = await baton.popup(tab.page);
      await popup.getByLabel(scope).check();
      await expect(popup.getByRole("status")).toContainText("Paused");
      await popup.close();
      await expect.poll(() => baton.badge(tab.page)).toEqual({ text: "II", title: "Baton: paused" });
      await tab.say("A private aside.", "Kept quiet.");
      await giveItTime(tab.page);

      popup = await baton.popup(tab.page);
      await popup.getByLabel(scope).uncheck();
      await expect(popup.getByRole("status")).toContainText("Recording");
      await popup.close();
      await expect.poll(() => baton.badge(tab.page)).toEqual({ text: "", title: "Baton" });
      await tab.page.reload();
      await tab.say("Back to work.", "Welcome back.");
      await expect.poll(() => baton.branch()).toEqual([...WORK.flat(), "Back to work.", "Welcome back."]);
    },
  );
}

test(
  "a new chat that is paused before its first message stays paused once it has an id, and others don't",
  NOT_IN_CI,
  async ({ baton, sites }) => {
    const tab = await sites.open("chatgpt");
    const popup = await baton.popup(tab.page);
    await popup.getByLabel("This chat").check();
    await expect(popup.getByRole("status")).toContainText("Paused in this chat");
    await popup.close();
    await tab.say("A private matter.", "Kept quiet.");
    await giveItTime(tab.page);
    await tab.page.reload();
    await tab.say("Still private.", "Still quiet.");
    await talk(baton, "chatgpt");
    expect(await baton.texts()).toEqual(WORK.flat());
  },
);

test("the popup says when a chat is partial or temporary", async ({ baton, sites }) => {
  sites.configure("claude", { virtualised: true });
  const long = await sites.open("claude", sites.seed("claude", { title: "Long", messages: numbered(40) }));
  const popup = await baton.popup(long.page);
  await expect(popup.getByRole("status")).toContainText("partial");
  await popup.close();
  const temporary = await sites.open("chatgpt", { temporary: true });
  await expect((await baton.popup(temporary.page)).getByRole("status")).toHaveText("Temporary chat: not recorded");
});

test("a site that changed its markup is reported, with a diagnostic that holds none of its text", async ({ baton }) => {
  const page = await baton.context.newPage();
  await page.route("https://claude.ai/**", (route) =>
    route.fulfill({ contentType: "text/html", body: "<title>Secret title</title><x-turn>Secret words</x-turn>" }),
  );
  await page.goto("https://claude.ai/chat/secret-id");
  const popup = await baton.popup(page);
  await expect(popup.getByRole("status")).toContainText("Can't read this page");
  await popup.getByRole("button", { name: "Copy diagnostic" }).click();
  await expect(popup.getByRole("button", { name: "Copied" })).toBeVisible();
  await popup.close();
  await expect.poll(() => baton.badge(page)).toEqual({ text: "!", title: "Baton can't read this page" });
  expect((await baton.badge()).text).toBe("");
  await baton.context.grantPermissions(["clipboard-read"], { origin: "https://claude.ai" });
  const diagnostic = await page.evaluate(() => navigator.clipboard.readText());
  expect(JSON.parse(diagnostic)).toMatchObject({ site: "claude", route: "chat" });
  expect(diagnostic).not.toMatch(/secret/i);
});

test("Open panel opens the side panel", async ({ baton, sites }) => {
  const popup = await baton.popup((await sites.open("gemini")).page);
  const panel = await baton.opened("sidepanel.html", () =>
    popup.getByRole("button", { name: "Open panel" }).dispatchEvent("click"),
  );
  await expect(panel.getByRole("heading", { name: "No threads yet" })).toBeVisible();
});

test("a prompt sent while paused stays out, with its reply, though the chat was left before it had either its id or its reply", async ({
  baton,
  sites,
}) => {
  sites.configure("claude", { provisionalMs: 60_000 });
  const tab = await sites.open("claude");
  const popup = await baton.popup(tab.page);
  await popup.getByLabel("This chat").check();
  await expect(popup.getByRole("status")).toContainText("Paused in this chat");
  await popup.close();
  sites.reply("A reply that repeats the private matter.", { hold: true });
  await tab.send("A private matter.");
  await giveItTime(tab.page);
  await tab.page.close();

  const again = await sites.open("claude", { url: `/chat/${sites.chats("claude")[0].id}` });
  await again.say("In the open now.", "Recorded.");
  await expect.poll(() => baton.texts()).toEqual(["In the open now.", "Recorded."]);
});
