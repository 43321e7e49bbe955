import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { InputError, readCases } from "../../../bench/quality/cases";
import { optionsIn } from "../../../bench/quality/options";
import { EVENTS, folderWith, GOLD } from "./story";

const gold = (change) => ({ gold: JSON.stringify({ ...GOLD, ...change }) });

test("the project's own cases can be read", () => {
  expect(readCases("bench/cases/tuning").length).toBeGreaterThan(0);
});

test("a case needs only events and a question with keys", () => {
  const questions = [GOLD.questions[0], { q: "No keys?", type: "decided" }];
  const [read] = readCases(folderWith({ gold: JSON.stringify({ questions }) }));
  expect(read.questions).toEqual([GOLD.questions[0]]);
  expect(read.events.map(({ id }) => id)).toEqual(EVENTS.map(({ id }) => id));
});

test.each([
  [{ gold: null }, /story.gold\.json is missing/],
  [{ events: null }, /story.events\.jsonl is missing/],
  [{ gold: "{" }, /gold\.json is not JSON/],
  [{ gold: "[]" }, /gold\.json: it is not a JSON object/],
  [{ events: "\n" }, /has no events/],
  [{ events: `${JSON.stringify(EVENTS[0])}\noops` }, /line 2 is not JSON/],
  [{ events: JSON.stringify({ ...EVENTS[0], at: "soon" }) }, /line 1: "at": expected an ISO 8601 time/],
  [gold({ questions: [{ q: "Why?", type: "decided", keys: ["flat"] }] }), /"questions\.0\.keys\.0"/],
  [gold({ questions: [{ q: "Why?", type: "decided", keys: [[""]] }] }), /must not be empty/],
  [gold({ questions: [] }), /no case with a question that has "keys"/],
  [gold({ state: { queue: { resolved: [{ keys: [["x"]], evidence: ["e99"] }] } } }), /cites "e99"/],
])("a bad case is refused with its file and fault: %#", (files, message) => {
  const folder = folderWith(files);
  expect(() => readCases(folder)).toThrow(InputError);
  expect(() => readCases(folder)).toThrow(message);
});

test("a wrong folder is refused", () => {
  const folder = folderWith();
  expect(() => readCases(path.join(folder, "absent"))).toThrow(/is not a folder/);
  expect(() => readCases(path.join(folder, "story"))).toThrow(/is one case/);
  mkdirSync(path.join(folder, "empty"));
  expect(() => readCases(path.join(folder, "empty"))).toThrow(/has no case/);
  writeFileSync(path.join(folder, "a.txt"), "");
  expect(() => readCases(folder)).toThrow(/a\.txt is a file/);
});

test("options are read, and bad ones explained", () => {
  expect(optionsIn(["a", "--budgets", "100,200", "--reader-budget", "200", "b"], true)).toMatchObject({
    folders: ["a", "b"],
    budgets: [100, 200],
    reader: { budget: 200 },
  });
  expect(() => optionsIn([], false)).toThrow(/Usage/);
  expect(() => optionsIn(["a", "--wrong"], false)).toThrow(/--wrong.*Usage/s);
  expect(() => optionsIn(["a", "--budgets", "0"], false)).toThrow(/--budgets takes/);
  expect(() => optionsIn(["a", "--reader-budget", "7"], true)).toThrow(/must be one of 125/);
  expect(() => optionsIn(["a", "--reader-questions", "5"], false)).toThrow(/BATON_MODEL_ADDRESS/);
});
