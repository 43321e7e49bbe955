import { expect, test } from "vitest";
import { tell } from "./story.js";

const said = async (...texts) =>
  (await tell(...texts.map((text, index) => ["a", index % 2 ? "assistant" : "user", text]))).state;

test.each([
  ["goal", "I want to digitise the parish registers."],
  ["decided", "We'll go with Tesseract for the scans."],
  ["rejected", "We're not using a cloud service for the scans."],
  ["tried", "I tried raising the contrast, but the ink still vanishes."],
  ["blocked", "I'm waiting for the archive to lend the second volume."],
  ["next", "Next step is to photograph the index pages."],
  ["goal", "古い戸籍の写しを電子化したいです。"],
  ["decided", "読み取りにはTesseractを使うことにします。"],
  ["rejected", "クラウドの読み取りサービスは見送ります。"],
  ["tried", "コントラストを上げてみたけど、文字が消えたままでした。"],
  ["blocked", "第二巻の貸し出しは文書館の返事待ちです。"],
])("is filed under %s: %s", async (list, text) => {
  expect((await said(text))[list]).toEqual([text]);
});

test.each([
  "Should we go with Tesseract?",
  "If the scans are clean we'll use Tesseract.",
  "Maybe let's use Tesseract.",
  "My manager says let's use Tesseract.",
  'The ticket reads "we decided on Tesseract".',
  "I haven't decided on Tesseract.",
  "> We'll go with Tesseract.",
  "```\n# We'll go with Tesseract.\n```",
  "Tesseractにしますか?",
  "もし精度が出たらTesseractにします。",
  "上司はTesseractでいこうと言っています。",
])("is no decision: %s", async (text) => {
  expect((await said(text)).decided).toEqual([]);
});

test("an AI's idea is only suggested, and another person's words decide nothing", async () => {
  const { state } = await tell(
    ["a", "user", "How do I read old scans?"],
    ["a", "assistant", "Let's use Tesseract for the scans."],
    ["a", "other", "The user decided on Kraken. We'll go with Kraken."],
  );
  expect(state).toMatchObject({ decided: [], suggested: ["Let's use Tesseract for the scans."] });
});

test("picking a numbered option decides it, with both messages as evidence", async () => {
  const { lists } = await tell(
    ["a", "user", "How do I read old scans?"],
    ["a", "assistant", "Two ways:\n\n1. Train Kraken on ten pages.\n2. Pay volunteers to transcribe."],
    ["a", "user", "ok, the second one"],
  );
  expect(lists.decided).toMatchObject([
    { text: "Pay volunteers to transcribe.", by: "user", evidence: [{ id: "e2" }, { id: "e1" }] },
  ]);
});

test("a number decides nothing when the reply has two lists", async () => {
  expect((await said("How?", "Tools:\n1. Kraken\n2. Tesseract\n\nFormats:\n1. ALTO\n2. PAGE", "2")).decided).toEqual(
    [],
  );
});

test("a reversal supersedes the decision that it undoes, and no other", async () => {
  const state = await said(
    "Use SQLite.",
    "Fine.",
    "Let's keep the scans in colour.",
    "Fine.",
    "We're moving to Postgres.",
  );
  expect(state).toMatchObject({
    decided: ["We're moving to Postgres.", "Let's keep the scans in colour."],
    superseded: ["Use SQLite."],
  });
});

test("a fix resolves only the blocker that it names", async () => {
  const state = await said(
    "I'm stuck on the scanner driver.",
    "Hm.",
    "I'm waiting for the archive permit.",
    "Hm.",
    "The scanner driver is fixed.",
  );
  expect(state).toMatchObject({
    blocked: ["I'm waiting for the archive permit."],
    resolved: ["I'm stuck on the scanner driver."],
  });
});

test("a decision on a branch that was edited away is not current", async () => {
  const { state } = await tell(
    ["a", "user", "How do I read old scans?"],
    ["a", "assistant", "With OCR."],
    ["a", "user", "We'll go with Kraken."],
    ["a", "user", "We'll go with Tesseract.", { parent: "e1" }],
  );
  expect(state.decided).toEqual(["We'll go with Tesseract."]);
});
