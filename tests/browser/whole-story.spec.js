import { workOnTheBug } from "../demo/story.js";
import { expect, NOT_IN_CI, test } from "../support/test.js";
import { issuePage, openGitHub } from "../work-standins/github.js";
import { idOf, openNotion, text } from "../work-standins/notion.js";

test("one auth bug across ChatGPT, GitHub, Notion and YouTube becomes one thread, and lands in Claude without the other work", async ({
  baton,
  sites,
}) => {
  test.slow();
  await workOnTheBug(baton);

  const events = await baton.events();
  const { thread } = events.find((event) => event.source === "chatgpt");
  const titles = (isIn) =>
    [
      ...new Set(
        events
          .filter((event) => (event.thread === thread) === isIn && event.kind !== "message")
          .map((event) => event.title),
      ),
    ].sort();
  expect(titles(true)).toEqual([
    "SameSite cookies and OAuth redirects",
    "Set SameSite=Lax on the session cookie",
    "Sign-out incident",
  ]);
  expect(titles(false)).toEqual(["Footer logo is blurry", "Shaping a sourdough loaf"]);

  const claude = await sites.open("claude");
  await expect.poll(() => claude.draft()).toContain("«Baton packet");
  const packet = await claude.draft();
  for (const part of [
    "I tried a longer expiry",
    "> ChatGPT: Check Safari",
    "GitHub “Set SameSite=Lax on the session cookie” https://github.com/harbour/portal/commit/",
    "I decided:\n- We decided to add a state parameter check",
    "Notion “Sign-out incident”",
    "YouTube “SameSite cookies and OAuth redirects”",
    "A Lax cookie is sent on a top-level redirect.",
  ])
    expect(packet).toContain(part);
  expect(packet).not.toMatch(/allotment|beans|sourdough|dough|logo|brochure/i);

  const { panel } = baton;
  await panel.bringToFront();
  await panel.goto(`${baton.origin}/sidepanel.html#thread/${thread}`);
  const card = (label) =>
    panel.getByRole("region", { name: "Timeline" }).getByRole("listitem").filter({ hasText: label }).last();
  await expect(card("You committed").getByRole("link", { name: "Open on GitHub" })).toHaveAttribute(
    "href",
    /harbour\/portal\/commit\//,
  );
  await expect(card("You edited").getByRole("link", { name: "Open on Notion" })).toHaveAttribute(
    "href",
    /notion\.com\/p\/.*#/,
  );
  await expect(card("Watched").getByRole("link", { name: "Open on YouTube" })).toHaveAttribute(
    "href",
    /v=samesite001&t=/,
  );
});

test(
  "each site has its own switch, private repositories can be left out, and the popup says what was saved",
  NOT_IN_CI,
  async ({ baton }) => {
    const { context, panel } = baton;
    await panel.bringToFront();
    await panel.getByRole("link", { name: "Settings" }).click();
    await panel.getByLabel("Record on Notion").uncheck();
    await panel.getByLabel("Include private GitHub repositories").uncheck();
    const statusOf = async (page, expected) => {
      const popup = await baton.popup(page);
      await expect(popup.getByRole("status")).toContainText(expected);
      await popup.close();
    };

    await statusOf(
      await openNotion(context, { id: idOf(1), title: "Diary", blocks: [text(2, "A private page.")] }),
      "Paused on Notion",
    );
    await statusOf(
      await openGitHub(
        context,
        issuePage({ repo: "harbour/payroll", title: "Salaries", html: "<p>A private issue.</p>", isPublic: false }),
      ),
      "Not known to be public",
    );
    await statusOf(
      await openGitHub(context, issuePage({ title: "Tide units", html: "<p>A public issue.</p>" })),
      "1 saved from this page",
    );
    expect((await baton.events()).map((event) => event.title)).toEqual(["Tide units"]);
    await statusOf(
      await openGitHub(context, {
        ...issuePage({ number: 9, title: "Changed" }),
        body: "<x-issue>New markup</x-issue>",
      }),
      "Can't read this page",
    );
  },
);
