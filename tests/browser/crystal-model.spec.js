import { allowHost, chooseModel } from "../support/language-model.js";
import { askedIn, completion } from "../support/model-replies.js";
import { confirmIn, expect, test } from "../support/test.js";

const COOKIE = "Keep the refresh token in an httpOnly cookie, because page scripts cannot read such a cookie.";
const REWRITTEN = "Because page scripts cannot read an httpOnly cookie, keep the refresh token in one.";
const SOURCES = [
  [
    "chatgpt",
    "message",
    "assistant",
    `${COOKIE} A refresh token in localStorage is exposed to every injected script, which is how sessions get stolen.`,
  ],
  [
    "claude",
    "message",
    "assistant",
    "Refresh token rotation issues a fresh token on every renewal, so a stolen refresh token gets detected on reuse. The authorization server then revokes the whole session family, and clears the httpOnly cookie.",
  ],
  [
    "web",
    "article",
    "other",
    "A refresh token cookie needs the SameSite attribute, because browsers attach an httpOnly cookie to forged requests from hostile domains. Keycloak limits the refresh token lifetime to 14 days, so that a stolen session ends.",
  ],
];
const FILE = SOURCES.map(([source, kind, actor, text], day) =>
  JSON.stringify({ id: "e", at: new Date(Date.UTC(2026, 4, 4 + day)), source, kind, container: source, actor, text }),
).join("\n");

test.slow();

test("a model is sent a crystal's passages only once the switch is on, and its text is proposed", async ({ baton }) => {
  const briefs = [];
  await allowHost(baton, "http://localhost/*");
  await baton.context.route("http://localhost:11434/**", (route) => {
    const { memories } = askedIn(route.request().postDataJSON());
    if (!memories) return route.fulfill({ json: completion({ statements: [], endings: [] }) });
    briefs.push(memories);
    const lines = memories.map(({ memory, text }) => ({ memories: [memory], text: text.replace(COOKIE, REWRITTEN) }));
    return route.fulfill({ json: completion({ lines }) });
  });
  await baton.import("sources.jsonl", FILE);
  await baton.panel.setViewportSize({ width: 360, height: 900 });
  const card = await chooseModel(baton, "Ollama", { Model: "small" });
  const writes = card.getByRole("checkbox", { name: "Write crystals" });

  await test.step("the form says what more is sent, and the switch can be left off", async () => {
    await expect(writes).toHaveAccessibleDescription(/articles, videos, files and other people's comments/);
    await expect(card).toContainText("It will also send the passages that your crystals quote.");
    await writes.uncheck();
    await expect(card).not.toContainText("It will also send");
    await card.getByRole("button", { name: "Turn on" }).click();
    await expect(card.getByRole("button", { name: "Turn off" })).toBeVisible();
    await baton.idle();
    expect(briefs).toEqual([]);
  });

  await test.step("switched on, the model is asked once, and the crystal's text stays", async () => {
    await writes.click();
    await expect(card).toContainText(/Statements kept: [1-9]/);
    await baton.idle();
    expect(briefs).toHaveLength(1);
    const [crystal] = await crystalsIn(baton);
    expect(crystal.body).toContain(COOKIE);
    expect(crystal.proposal.body).toContain(REWRITTEN);
  });

  await test.step("discarding takes the proposal back", async () => {
    await card.getByRole("button", { name: "Turn off" }).click();
    await card.getByRole("button", { name: "Discard what it read" }).click();
    await confirmIn(card, "Discard");
    await expect.poll(async () => (await crystalsIn(baton)).map(({ proposal }) => proposal)).toEqual([undefined]);
  });
});

const crystalsIn = ({ panel }) =>
  panel.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const store = await result(indexedDB.open("baton"));
    return result(store.transaction("crystals").objectStore("crystals").getAll()).finally(() => store.close());
  });
