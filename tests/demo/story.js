import { expect, talk } from "../support/test.js";
import { commitPage, issuePage, openGitHub } from "../work-standins/github.js";
import { caretAtEnd, idOf, leafOf, openNotion, text } from "../work-standins/notion.js";
import { watchVideo } from "../work-standins/youtube.js";

const stored = (baton, words) =>
  expect.poll(async () => (await baton.texts()).join("\n"), { timeout: 20_000 }).toContain(words);

/** An hour on one bug, across four sites, with other things in between. `tell` hears what comes next. */
export async function workOnTheBug(baton, tell = () => undefined) {
  const { context } = baton;
  baton.sites.configure("chatgpt", { title: "Random sign-outs" });
  baton.sites.configure("gemini", { title: "Spring allotment plan" });
  await tell("You ask ChatGPT about a bug.");
  const chat = await talk(baton, "chatgpt", [
    [
      "I need to stop users being signed out at random. The session cookie vanishes after the OAuth callback. I tried a longer expiry, but it didn't help.",
      "A session cookie with SameSite=Strict isn't sent on the redirect from the OAuth provider, so the callback starts a new session.",
    ],
  ]);
  await tell("In between, you plan your allotment on Gemini, where you have Baton ask before it pastes.");
  // Otherwise the new chat would get the first one's packet.
  await baton.panel.goto(`${baton.origin}/sidepanel.html#settings`);
  await baton.panel.getByRole("combobox", { name: /Gemini/ }).selectOption("offer");
  await baton.panel.getByRole("link", { name: "Feed" }).click();
  await talk(baton, "gemini", [
    [
      "Help me plan the allotment beds for spring. We'll go with broad beans first.",
      "Sow broad beans in February, in double rows.",
    ],
  ]);

  await tell("You commit a fix, and look at it on GitHub.");
  await openGitHub(
    context,
    commitPage({
      repo: "harbour/portal",
      subject: "Set SameSite=Lax on the session cookie",
      message: "Strict dropped it on the OAuth callback.",
      files: ["src/session.ts"],
      at: new Date().toISOString(),
    }),
  );
  await stored(baton, "SameSite=Lax");
  await tell("A break: a video about bread.");
  await watchVideo(baton, {
    id: "sourdough01",
    title: "Shaping a sourdough loaf",
    transcript: ["Flour the bench lightly.", "Fold the dough towards you, and rest it."],
  });

  await tell("You write a decision down in Notion.");
  const notes = await openNotion(context, {
    id: idOf(1),
    title: "Sign-out incident",
    blocks: [text(2, "Users lose their session cookie after the OAuth callback."), text(3, "")],
  });
  await stored(baton, "lose their session cookie");
  await caretAtEnd(leafOf(notes, 3));
  await notes.keyboard.type("We decided to add a state parameter check to the OAuth callback.");
  await stored(baton, "state parameter check");

  await tell("You read an issue of another project, and watch a video about the bug.");
  await openGitHub(
    context,
    issuePage({
      repo: "harbour/brochure",
      title: "Footer logo is blurry",
      html: "<p>On retina screens the footer logo needs an SVG.</p>",
    }),
  );
  await stored(baton, "footer logo");
  await watchVideo(baton, {
    id: "samesite001",
    title: "SameSite cookies and OAuth redirects",
    transcript: [
      "A Lax cookie is sent on a top-level redirect.",
      "A Strict session cookie is not, which breaks the OAuth callback.",
    ],
  });

  await tell("Back to ChatGPT for one more question.");
  await chat.page.bringToFront();
  await chat.say("It is deployed. What else should I check?", "Check Safari, which treats redirects differently.");
  await stored(baton, "Check Safari");
}
