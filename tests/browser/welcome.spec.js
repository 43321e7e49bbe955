import { expect, giveItTime, talk, test } from "../support/test.js";

test.use({ isStarted: false });

async function welcomeOf({ context }) {
  const find = () => context.pages().find((page) => page.url().endsWith("/welcome.html"));
  await expect.poll(find).toBeTruthy();
  await find().bringToFront();
  return find();
}

test("nothing is captured until Start is pressed, and then an open tab needs no reload", async ({ baton, sites }) => {
  const tab = await sites.open("chatgpt");
  await tab.say("Before the start.", "Indeed.");
  await giveItTime(tab.page);
  expect(await baton.events()).toEqual([]);

  const welcome = await welcomeOf(baton);
  await expect(welcome.getByRole("heading", { name: "What is recorded" })).toBeVisible();
  await expect(welcome.getByRole("heading", { name: "Where it stays" })).toBeVisible();
  await welcome.getByRole("button", { name: "Start" }).click();
  await expect(welcome.getByRole("region", { name: "Baton is on" })).toBeVisible();
  await tab.page.bringToFront();
  await tab.say("After the start.", "Quite.");
  await expect.poll(() => baton.texts()).toContain("Quite.");
});

test("the sample week opens in the real side panel, stays apart from the user's work, and goes in one click", async ({
  baton,
}) => {
  const welcome = await welcomeOf(baton);
  const panel = await baton.opened("sidepanel.html", () =>
    welcome.getByRole("button", { name: "Explore a sample week" }).click(),
  );
  await expect(panel.getByRole("heading", { name: "Offline mode for Birdlog" })).toBeVisible();
  await expect(panel.getByText("Baton isn't recording yet.")).toBeVisible();
  expect(await baton.output("search --limit 1 Birdlog")).toContain("Birdlog");
  await baton.idle();
  const unreviewed = (await baton.output("grep -l unreviewed crystals/*/crystal.json | wc -l")).trim();
  expect(Number(unreviewed)).toBeGreaterThan(0);
  await expect.poll(baton.badge).toEqual({ text: unreviewed, title: `Baton: crystals to review (${unreviewed})` });

  await baton.start();
  const own = [
    "I want offline mode for Birdlog, my bird sightings app, with IndexedDB.",
    "Keep the sightings in an outbox.",
  ];
  await talk(baton, "claude", [own]);
  const events = await baton.events();
  expect(events.filter((event) => event.thread === events.at(-1).thread).map((event) => event.text)).toEqual(own);

  await panel.getByRole("button", { name: "Remove sample" }).click();
  await expect.poll(() => baton.texts()).toEqual(own);
  expect((await baton.output("ls threads")).trim()).toBe(events.at(-1).thread);
  expect((await baton.sh("search pottery")).exitCode).toBe(1);
  await expect.poll(baton.badge).toEqual({ text: "", title: "Baton" });
});

test("each shortcut has a key that the browser accepts", async ({ baton }) => {
  const commands = await baton.panel.evaluate(() => chrome.commands.getAll());
  expect(
    commands
      .filter((command) => command.shortcut)
      .map((command) => command.name)
      .sort(),
  ).toEqual(["insert-packet", "save-page", "save-selection"]);
});
