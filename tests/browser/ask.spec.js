import { allowHost, chatFile, chooseModel } from "../support/language-model.js";
import { completion } from "../support/model-replies.js";
import { confirmIn, expect, test, WORK } from "../support/test.js";

const ARTICLE = Array.from({ length: 200 }, (_, line) => `Fact ${line + 1} about Lima.`).join("\n");
const move = (action, text = "", sources = []) => ({ action, text, sources });
const outputIn = ({ messages }) => JSON.parse(messages.at(-1).content).output;

/** Stands in for a model that makes `moves` in turn when asked a question, and finds nothing when it reads. */
async function standInModel(baton) {
  const model = { moves: [], asked: [] };
  await allowHost(baton, "http://localhost/*");
  await baton.context.route("http://localhost:11434/**", async (route) => {
    const request = route.request().postDataJSON();
    if (!request.response_format.json_schema.schema.properties.action)
      return route.fulfill({ json: completion({ statements: [], endings: [] }) });
    model.asked.push(request);
    const next = model.moves.shift();
    // With no move left, it never answers.
    if (next) await route.fulfill({ json: completion(typeof next === "function" ? next(request) : next) });
  });
  return model;
}

test.slow();

test("Ask answers with no model, then with one that has the shell and Wikipedia", async ({ baton }) => {
  const { panel } = baton;
  const [box, answer] = [panel.getByRole("textbox", { name: "Question" }), panel.getByRole("article").first()];
  const open = (name) => panel.getByRole("navigation").getByRole("link", { name, exact: true }).click();
  async function ask(question) {
    await box.fill(question);
    await box.press("Enter");
    await expect(answer.getByRole("heading", { level: 2 })).toHaveText(question);
  }
  const model = await standInModel(baton);
  await baton.import("chat.jsonl", chatFile("tides", WORK.flat()));
  await panel.bringToFront();
  await panel.setViewportSize({ width: 360, height: 700 });

  await test.step("with no model, a source opens its message and the answer stays", async () => {
    await open("Ask");
    await box.fill("へんかん");
    await box.dispatchEvent("keydown", { key: "Enter", isComposing: true });
    await expect(box).toHaveValue("へんかん");
    await ask("What did I decide for the export?");
    await answer.getByRole("listitem").filter({ hasText: "Decided" }).getByRole("link").click();
    await expect(panel).toHaveURL(/#chat\/claude\/tides\/m2$/);
    await open("Ask");
    await expect(answer).toContainText("We'll go with DuckDB");
  });

  await test.step("a model with no access gets a general question alone", async () => {
    const card = await chooseModel(baton, "Ollama", { Model: "small" });
    await card.getByRole("button", { name: "Turn on", exact: true }).click();
    await expect(card.getByRole("button", { name: "Turn off" })).toBeVisible();
    await open("Ask");
    await expect(panel.getByLabel("The model may read")).toHaveValue("none");
    model.moves = [move("knowledge", "It is [Lima](https://elsewhere.example/).")];
    await ask("What is the capital of Peru?");
    await expect(answer).toContainText(/Not recorded.*own knowledge.*Lima/);
    await expect(answer.getByRole("link")).toHaveCount(0);
    expect(JSON.stringify(model.asked)).not.toMatch(/DuckDB|tide/);
  });

  await test.step("given a scope, its commands are shown as they run, and Stop cancels its request", async () => {
    await panel.getByLabel("The model may read").selectOption("This thread");
    model.moves = [move("shell", "grep -h DuckDB chats/*/content-md/*"), undefined];
    model.asked = [];
    await ask("Which database is the export on?");
    await expect(answer.getByText("DuckDB reads the station files").first()).toBeVisible();
    await expect.poll(() => model.asked.length).toBe(2);
    const cancelled = baton.context.waitForEvent("requestfailed");
    await panel.getByRole("button", { name: "Stop" }).click();
    await expect(answer).toContainText("Stopped.");
    await cancelled;

    model.moves = [
      move("shell", "ls chats/*/content-md/0003*"),
      (request) => move("answer", "**DuckDB**.", [outputIn(request)]),
    ];
    await ask("What does the export use?");
    await expect(answer.getByRole("list", { name: "Sources" }).getByRole("link")).toHaveAttribute(
      "href",
      "#chat/claude/tides/m2",
    );
  });

  await test.step("the command reads a long Wikipedia article with the shell, within the user's limit", async () => {
    for (const language of ["en", "ja"]) await allowHost(baton, `https://${language}.wikipedia.org/*`);
    await baton.context.addCookies([
      { name: "session", value: "mine", url: "https://en.wikipedia.org", sameSite: "None", secure: true },
    ]);
    const cookies = [];
    await baton.context.route("https://en.wikipedia.org/**", async (route) => {
      cookies.push(await route.request().headerValue("cookie"));
      return route.fulfill({ json: { query: { pages: [{ title: "Lima", extract: ARTICLE }] } } });
    });
    await panel.bringToFront();
    await open("Settings");
    await panel.getByLabel("Most output, in KiB").fill("1");
    await panel.getByRole("button", { name: "Turn on Wikipedia" }).click();
    await expect(panel.getByRole("button", { name: "Turn off Wikipedia" })).toBeVisible();
    model.moves = [
      move("wikipedia_article", "Lima"),
      (request) => move("shell", `tac ${/\/sys\S+data/.exec(outputIn(request))[0]}`),
      move("knowledge", "Lima."),
    ];
    const { stdout, stderr, exitCode } = await baton.sh("ask what is the capital of Peru");
    expect(stdout).toMatch(/^Not recorded.*from Wikipedia.*en\.wikipedia\.org\/wiki\/Lima/s);
    expect(stderr).toMatch(/^ask: wikipedia_article: Lima\nask: \$ tac /);
    expect(outputIn(model.asked.at(-1))).toContain("Fact 200 ");
    expect(outputIn(model.asked.at(-1))).not.toContain("Fact 1 ");
    expect([exitCode, cookies]).toEqual([1, [null]]);

    await panel.getByRole("button", { name: "Turn off Wikipedia" }).click();
    await confirmIn(panel, "Turn off");
    await expect.poll(() => baton.output("ls binary-objects/by-id")).toBe("");
  });

  await test.step("the terminal's ask reaches the model too", async () => {
    await open("Terminal");
    model.moves = [move("shell", "echo from the host"), move("unknown")];
    const line = panel.getByRole("textbox", { name: "Command" });
    await line.fill("ask what did I decide for the export");
    await line.press("Enter");
    await expect(panel.getByRole("log")).toContainText("ask: The model found no answer.", { timeout: 30_000 });
    expect(outputIn(model.asked.at(-1))).toBe("from the host");
  });
});
