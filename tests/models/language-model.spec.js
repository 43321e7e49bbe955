import { expect, test } from "@playwright/test";
import { allowHost, chatFile, chooseModel, stateIn } from "../support/language-model.js";
import { launch } from "../support/launch.js";
import { hasLlama, startLlama } from "./llama/server.js";

const KEY = "made-up-0123456789wxyz";
/** One thread of a busy processor reads some ten tokens a second. */
const PATIENTLY = { timeout: 240_000 };
const CHAT = [
  "I want to speed up the tide table export.",
  "You could cache the predictions in Redis.",
  "We'll go with DuckDB for the export. Heights in metres, final answer.",
];

test("a real llama-server is set up in Settings and reads a chat, whose state stays sound", async () => {
  test.skip(!hasLlama(), "Needs llama.cpp on the PATH, or its folder in LLAMA_BIN.");
  test.setTimeout(15 * 60_000);
  const llama = await startLlama(KEY);
  let baton;
  try {
    baton = await launch({ args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"] });
    await baton.context.route(`${llama.origin}/**`, (route) => route.continue());
    await allowHost(baton, "http://127.0.0.1/*");
    await baton.import("chat.jsonl", chatFile("tides", CHAT));
    const before = await stateIn(baton);

    const card = await chooseModel(baton, "llama.cpp", { Address: llama.origin, "API key": "a-wrong-one" });
    await card.getByRole("button", { name: "Test" }).click();
    await expect(card.getByRole("alert")).toContainText("did not accept the API key");
    await card.getByLabel("API key").fill(KEY);
    await card.getByRole("button", { name: "Turn on" }).click();
    await expect(card.getByRole("status")).toContainText("Connected", PATIENTLY);
    await baton.idle();

    await expect(card).toContainText(/(?<![\d,])[1-9][\d,]* of 200,000 tokens used/);
    await expect(card.getByRole("alert")).toBeHidden();
    const after = await stateIn(baton);
    expect(after.decided.slice(0, before.decided.length)).toEqual(before.decided);
    expect(after.decided.filter(({ text, by }) => by !== "user" || text.includes("Redis"))).toEqual([]);
    console.log(
      llama.model,
      await card.innerText(),
      after.decided.map(({ text }) => text),
    );
  } finally {
    llama.stop();
    await baton?.context.close();
  }
});
