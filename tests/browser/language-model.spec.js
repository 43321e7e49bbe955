import { allowHost, chatFile, chooseModel, stateIn } from "../support/language-model.js";
import { ROOT } from "../support/launch.js";
import { askedIn, completion, scripted } from "../support/model-replies.js";
import { confirmIn, expect, NOT_IN_CI, talk, test, WORK } from "../support/test.js";

const KEY = "made-up-0123456789wxyz";
// The built-in rules read no German, so this is left for the model however good they get.
const METRES = { list: "decided", quote: "Die Höhen geben wir in Metern an.", text: "Höhen in Metern" };
const CHAT = [...WORK.flat(), METRES.quote];
const SCRIPT = [
  { list: "decided", quote: "The first one.", option: "The night train", text: "Use the night train." },
  { list: "blocked", quote: "The hotel's booking page rejects my card." },
  METRES,
  { list: "decided", at: "Redis", quote: "We'll cache the predictions in Redis." },
];

const asModel = (route) => route.fulfill({ json: completion(scripted(route.request().postDataJSON(), SCRIPT)) });
const failing = (status, message, headers) => (route) =>
  route.fulfill({ status, headers, ...(message ? { json: { error: { message } } } : { body: "" }) });

/** Stands in for a server. Set `answer` to change what it does. */
async function standIn(baton, origin, pattern) {
  const server = { answer: asModel, requests: [] };
  await allowHost(baton, pattern);
  await baton.context.route(`${origin}/**`, (route) => {
    server.requests.push(route.request());
    return server.answer(route);
  });
  return server;
}

// Each test goes through Settings several times, and has taken over a minute on a busy machine.
test.slow();

const press = (card, name) => card.getByRole("button", { name, exact: true }).click();
const decided = async (baton) => (await stateIn(baton)).decided.map(({ text }) => text);

test("Settings explain each failure, and a model that is turned on adds only what the chat bears out", async ({
  baton,
}) => {
  const server = await standIn(baton, "http://localhost:11434", "http://localhost/*");
  await baton.import("chat.jsonl", chatFile("tides", CHAT));
  await baton.panel.setViewportSize({ width: 360, height: 600 });
  const byRules = await decided(baton);
  const card = await chooseModel(baton, "Ollama", { Model: "small", "API key": KEY });
  await expect(card).toContainText("Baton will send to localhost:11434");
  for (const [answer, explanation] of [
    [(route) => route.abort(), "Nothing answered at this address"],
    [failing(403), `OLLAMA_ORIGINS=${baton.origin}`],
    [failing(404, 'model "small" not found'), "no model of this name"],
    [failing(504), "did not answer in time"],
    [(route) => route.fulfill({ json: completion("Hello!") }), "not the JSON"],
    [failing(401, `Incorrect key: ${KEY}`), "did not accept the API key. Enter it again.HTTP 401 Incorrect key: [key]"],
  ]) {
    server.answer = answer;
    await press(card, "Turn on");
    await expect(card.getByRole("alert")).toContainText(explanation);
    await expect(card.getByRole("alert")).toBeInViewport({ ratio: 0.9 });
  }
  server.answer = asModel;
  await press(card, "Test");
  await expect(card.getByRole("status")).toContainText("read the test chat correctly");
  await baton.idle();
  expect(server.requests.map((request) => request.postData()).join()).not.toContain("DuckDB");

  await press(card, "Turn on");
  await expect(card).toContainText("Statements kept: 1. Dropped by the checks: 1.");
  await baton.idle();
  expect(await decided(baton)).toEqual([...byRules, METRES.text]);
  expect(await baton.output("cat current-thread/packet.md")).toContain(METRES.text);
  expect(server.requests.at(-1).headers().authorization).toBe(`Bearer ${KEY}`);

  await test.step("the key is in no file, no other table and no request to another address", async () => {
    expect(await baton.sh(`grep -r ${KEY} ${ROOT}`)).toMatchObject({ stdout: "", exitCode: 1 });
    const holders = await baton.panel.evaluate(async (key) => {
      const result = (request) =>
        new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
      const store = await result(indexedDB.open("baton"));
      const names = [...store.objectStoreNames];
      const tables = await Promise.all(names.map((name) => result(store.transaction(name).objectStore(name).getAll())));
      return names.filter((_, index) => JSON.stringify(tables[index]).includes(key));
    }, KEY);
    expect(holders).toEqual(["secrets"]);

    const other = await standIn(baton, "http://localhost:8080", "http://localhost/*");
    await chooseModel(baton, "Ollama", { Address: "http://localhost:8080", Model: "small" });
    await press(card, "Test");
    await expect(card.getByRole("status")).toContainText("Connected");
    expect(other.requests.map((request) => request.headers().authorization)).toEqual([undefined]);
    await press(card, "Cancel");
  });

  const hasHost = () => baton.panel.evaluate(() => chrome.permissions.contains({ origins: ["http://localhost/*"] }));
  expect(await hasHost()).toBe(true);
  await press(card, "Turn off");
  await expect.poll(hasHost).toBe(false);
  await press(card, "Discard what it read");
  await confirmIn(card, "Discard");
  await expect(card.getByRole("button", { name: "Discard what it read" })).toBeHidden();
  await baton.idle();
  expect(await decided(baton)).toEqual(byRules);
});

test(
  "reading outlasts a 429 and the worker's death, and stops at the budget and when access is withdrawn",
  NOT_IN_CI,
  async ({ baton }) => {
    const server = await standIn(baton, "https://api.openai.com", "https://api.openai.com/*");
    const card = await chooseModel(baton, "OpenAI", { Model: "small", "API key": KEY, "Most tokens a day": "10000" });
    await expect(card).toContainText("The text leaves this computer");
    await press(card, "Turn on");
    await expect(card).toContainText("0 of 10,000 tokens used today");

    server.answer = failing(429, "Slow down", { "retry-after": "7200" });
    await baton.import("chat.jsonl", chatFile("tides", CHAT));
    await expect(card.getByRole("alert")).toContainText("Baton is working without the model");
    await expect(card).not.toContainText("Connected");
    expect(await decided(baton)).toContainEqual(expect.stringContaining("DuckDB"));
    const hoursToAlarm = () =>
      baton.panel.evaluate(async () =>
        Math.round(((await chrome.alarms.get("read"))?.scheduledTime - Date.now()) / 3_600_000),
      );
    await expect.poll(hoursToAlarm).toBe(2);

    await baton.panel.evaluate(() => chrome.permissions.remove({ origins: ["https://api.openai.com/*"] }));
    server.requests.length = 0;
    await press(card, "Try now");
    await expect(card.getByRole("alert")).toContainText("has not allowed Baton to reach this server");
    expect(server.requests).toEqual([]);

    await allowHost(baton, "https://api.openai.com/*");
    const isTrial = (route) => !route.request().postData().includes("DuckDB");
    const hanging = new Promise((resolve) => {
      server.answer = (route) => (isTrial(route) ? asModel(route) : resolve());
    });
    await press(card, "Change");
    await press(card, "Save");
    await hanging;
    expect(await baton.output("cat current-thread/packet.md")).toContain("DuckDB");
    await baton.killWorker();
    server.answer = (route) =>
      route.fulfill({ json: completion(scripted(route.request().postDataJSON(), [METRES]), 7000) });
    // The alarm would wake it within a minute.
    await baton.panel.evaluate(() => chrome.runtime.sendMessage({ type: "wake" }));
    await expect.poll(() => decided(baton)).toContain(METRES.text);

    await baton.import("more.jsonl", chatFile("tides", [...CHAT, "Metres it is.", "The export has a header row."]));
    await expect(card.getByRole("alert")).toContainText("Today's tokens are used up");
    expect(askedIn(server.requests.at(-1).postDataJSON()).messages.at(-1).text).toBe(METRES.quote);
  },
);

test("a live chat is read, and its page's content script is never given the key", async ({ baton }) => {
  const server = await standIn(baton, "https://api.openai.com", "https://api.openai.com/*");
  const card = await chooseModel(baton, "OpenAI", { Model: "small", "API key": KEY });
  await press(card, "Turn on");
  await expect(card).toContainText("tokens used today");
  const { page } = await talk(baton, "claude");
  expect(server.requests.at(-1).postData()).toContain("DuckDB");

  // What the server says of a failure is kept, and has the key in it.
  server.answer = failing(401, `Incorrect key: ${KEY}`);
  await baton.import("chat.jsonl", chatFile("tides", CHAT));
  await expect(card.getByRole("alert")).toContainText("did not accept the API key");
  const [{ result }] = await baton.panel.evaluate(async (url) => {
    const [tab] = await chrome.tabs.query({ url });
    // This runs in the content script's own world.
    const func = async () => ({
      answers: await Promise.all(
        ["standing", "plan", "packet", "choices"].map((type) => chrome.runtime.sendMessage({ type, draft: "" })),
      ),
      databases: (await indexedDB.databases()).map(({ name }) => name),
      hasStorage: Boolean(chrome.storage),
    });
    return chrome.scripting.executeScript({ target: { tabId: tab.id }, func });
  }, page.url());
  expect(result).toMatchObject({ databases: [], hasStorage: false });
  expect(JSON.stringify(result.answers)).toContain("DuckDB");
  expect(JSON.stringify(result.answers)).not.toContain(KEY);
  expect(await baton.sh(`grep -r ${KEY} ${ROOT}`)).toMatchObject({ stdout: "", exitCode: 1 });
});
