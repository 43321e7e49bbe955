import fc from "fast-check";
import { expect, test } from "vitest";
import { readCases } from "../../../bench/quality/cases";
import { countTokens } from "../../../bench/quality/context";
import { hybridSearch } from "../../../bench/quality/hybrid";
import tuning from "../../../bench/quality/hybrid-tuning.json";
import { chunksOf, filled, fullHistory, latestTurns } from "../../../bench/quality/transcript";
import { holdsAnswer, trialsOf } from "../../../bench/quality/trials";
import { GRID, tune, UNTUNED } from "../../../bench/quality/tune";
import { encoder, folderWith, GOLD, story } from "./story";

const piece = fc.oneof(fc.string({ unit: "grapheme" }), fc.constantFrom(". ", "\n", "。", "<|endoftext|>", "word "));
const texts = fc.array(
  fc.array(piece).map((pieces) => pieces.join("")),
  { maxLength: 6 },
);
const eventsOf = (all) =>
  all.map((text, at) => ({ at, text, source: "claude", kind: "note", actor: "user", container: at % 2, title: "T" }));

test("chunks lose no text and keep to their size", () => {
  fc.assert(
    fc.property(texts, (all) => {
      const chunks = chunksOf(eventsOf(all), 12);
      expect(chunks.map(({ text }) => text).join("")).toBe(all.map((text) => text.trim()).join(""));
      for (const { text } of chunks) expect(countTokens(text)).toBeLessThanOrEqual(12);
    }),
  );
});

test("no transcript exceeds its budget", () => {
  fc.assert(
    fc.property(texts, fc.integer({ min: 1, max: 200 }), fc.constantFrom(...GRID.order), (all, budget, order) => {
      const events = eventsOf(all);
      const found = filled(chunksOf(events, 12).reverse(), budget, { order, showsTitles: true });
      expect(countTokens(found.text)).toBeLessThanOrEqual(budget);
      expect(countTokens(latestTurns(events, budget).text)).toBeLessThanOrEqual(budget);
    }),
  );
});

test("a transcript names the site, the time and each speaker", () => {
  const { events } = story();
  expect(fullHistory(events.slice(1, 3)).text).toBe(
    `[Claude, 4 May 09:31] About the queue\nAI: ${events[1].text}\nMe: ${events[2].text}\n`,
  );
});

test("the time in a heading is no answer", () => {
  expect(holdsAnswer(fullHistory(story().events), { keys: [["30"]] })).toBe(false);
});

test("the latest turns are the end of the history", () => {
  const { events } = story();
  const { text } = latestTurns(events, 70);
  expect(text.endsWith(`${events.at(-1).text}\n`)).toBe(true);
  expect(text).not.toContain("invoice");
  expect(latestTurns(events, 5000).text).toBe(fullHistory(events).text);
});

test.each(GRID.fusion)("search fused by %s finds by words, and by meaning", async (fusion) => {
  const search = hybridSearch(story().events, encoder);
  const first = async (question, change) => (await search(question, { ...UNTUNED, fusion, ...change }))[0].event;
  expect((await first("temporal", { meaningWeight: 0.1 })).id).toBe("e1");
  expect((await first("vegetables")).container).toBe("claude garden");
});

test("search brings neighbours, and can prefer what is recent or from another chat", async () => {
  const search = hybridSearch(story().events, encoder);
  const ids = async (question, change) => (await search(question, { ...UNTUNED, ...change })).map((c) => c.event.id);
  expect((await ids("temporal", { before: 1, after: 1 })).slice(0, 3)).toEqual(["e1", "e2", "e0"]);
  expect((await ids("bullmq"))[0]).not.toBe("e4");
  expect((await ids("bullmq", { recencyBoost: 0.5 }))[0]).toBe("e4");
  expect(["e6", "e7"]).toContain((await ids("invoice queue", { repeatPenalty: 2 }))[1]);
});

test("tuning finds settings that answer what the plain ones miss", async () => {
  const questions = [{ ...GOLD.questions[0], q: "bullmq?" }];
  const { untuned, tuned } = await tune([{ ...story(), questions }], [35], encoder);
  expect([untuned, tuned]).toEqual([0, 1]);
});

test("the stored settings are a point of the grid", () => {
  for (const [name, values] of Object.entries(GRID)) expect(values).toContain(tuning.settings[name]);
});

async function run(gold) {
  const folder = folderWith({ gold: JSON.stringify(gold) });
  return trialsOf(folder, readCases(folder), { budgets: [5, 80, 400], encoder, settings: UNTUNED });
}

test("every method gets every question, and keeps to each budget", async () => {
  const trials = await run(GOLD);
  expect(trials).toHaveLength(GOLD.questions.length * (4 * 3 + 1));
  for (const { text, budget } of trials) expect(countTokens(text)).toBeLessThanOrEqual(budget);
  const first = trials.filter(({ question }) => question.q === GOLD.questions[0].q);
  const answeredAt = (at) => first.filter(({ budget, answered }) => budget === at && answered).map((t) => t.method);
  expect(answeredAt(5)).toEqual([]);
  expect(answeredAt(400)).toEqual(["level1", "level2", "hybrid", "latest"]);
  expect(first.find(({ method, budget }) => method === "level1" && budget === 80).text).toMatch(/^«Baton packet/);
});

test("no context depends on the labels", async () => {
  const unlabelled = { questions: GOLD.questions.map(({ q }) => ({ q, type: "goal", keys: [["x"]] })) };
  const contexts = async (gold) => (await run(gold)).map(({ text }) => text);
  expect(await contexts(unlabelled)).toEqual(await contexts(GOLD));
});
