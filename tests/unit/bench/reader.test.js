import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { configuredModel } from "../../../bench/configured-model";
import { Figures } from "../../../bench/quality/figures";
import { readTrials } from "../../../bench/quality/reader";
import { readingOf } from "../../../bench/quality/tables";
import { UNLIMITED } from "../../../bench/quality/trials";
import { connect } from "../../../lib/models/language/connect";
import { GOLD } from "./story";

/** A server of OpenAI's API. `reply` gives a text, or a status and an error message. */
async function readerThat(reply) {
  const prompts = [];
  const server = createServer(async (request, response) => {
    prompts.push((await json(request)).messages.at(-1).content);
    const said = reply(prompts.at(-1), prompts.length);
    const [status, body] = Array.isArray(said)
      ? [said[0], { error: { message: said[1] } }]
      : [200, { choices: [{ message: { content: said } }] }];
    response.writeHead(status, { "content-type": "application/json", "retry-after": "0" }).end(JSON.stringify(body));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => server.close().closeAllConnections());
  const env = { BATON_MODEL_ADDRESS: `http://127.0.0.1:${server.address().port}`, BATON_MODEL_NAME: "mock" };
  return { model: connect(configuredModel({ env }).connection), prompts };
}

const [DECIDED, , , UNANSWERABLE] = GOLD.questions;
const trial = (question, text, method = "hybrid", budget = 100) => ({
  question,
  text,
  method,
  budget,
  cluster: question.q,
});
const verdicts = (trials) => trials.map(({ readerIsRight }) => readerIsRight);

test("a reply is judged by the keys, without its thoughts, and an equal context is read once", async () => {
  const replies = { new: "Postgres.", old: "<think>Postgres?</think>BullMQ.", none: "Not recorded." };
  const { model, prompts } = await readerThat((prompt) => replies[prompt.split("\n")[1]]);
  const trials = [
    ...["new", "new", "old", "none"].map((text) => trial(DECIDED, text)),
    ...["none", "old"].map((text) => trial(UNANSWERABLE, text)),
  ];
  expect(await readTrials(trials, model)).toBe(0);
  expect(verdicts(trials)).toEqual([true, true, false, false, true, false]);
  expect(prompts).toHaveLength(5);
  expect(prompts[0]).toBe(`Record:\nnew\n\nQuestion: ${DECIDED.q}`);
});

test("a slow reader can be kept to one budget and a sample, the same for every method", async () => {
  const { model } = await readerThat((prompt) =>
    prompt.includes("level1") ? "postgres gone aphids not recorded" : "?",
  );
  const trials = GOLD.questions.flatMap((question) => [
    ...["level1", "hybrid"].flatMap((method) => [100, 200].map((budget) => trial(question, method, method, budget))),
    trial(question, "all", "full", UNLIMITED),
  ]);
  await readTrials(trials, model, { budget: 200, questions: 2 });
  const read = trials.filter(({ readerIsRight }) => readerIsRight !== undefined);
  expect(read.map(({ budget }) => budget)).toEqual([200, 200, UNLIMITED, 200, 200, UNLIMITED]);
  const table = readingOf(new Figures("cases", trials), model.name, 0);
  expect(table).toContain("Questions read: 2.");
  expect(table).toContain("| 200 | Packet, level 1 | 100 (100–100) | **+100** (+100 to +100) |");
  expect(table).not.toContain("| 100 | ");
});

test("a busy server is asked again, and a context that is too long counts as wrong", async () => {
  const { model } = await readerThat((prompt, count) => {
    if (prompt.includes("long")) return [400, "This model's maximum context length is 10 tokens."];
    return count === 1 ? [429, "Slow down."] : "Postgres.";
  });
  const trials = [trial(DECIDED, "short"), trial(DECIDED, "long")];
  expect(await readTrials(trials, model)).toBe(1);
  expect(verdicts(trials)).toEqual([true, false]);
});

test("a refused key ends the run instead of scoring zero", async () => {
  const { model } = await readerThat(() => [401, "No."]);
  await expect(readTrials([trial(DECIDED, "text")], model)).rejects.toMatchObject({ kind: "key" });
});
