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
  "At my last job we chose Tesseract.",
  "We'll use Tesseract if the council pays.",
  "I'll keep that in mind.",
  "前の会社ではTesseractを採用しました。",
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

const OPTIONS = "Two ways:\n\n1. **Kraken**: train it on ten pages.\n2. **Volunteers**: pay people to transcribe.";
const OFFER = "The pages are skewed. Want me to add a deskew step before the OCR?";

test.each([
  [OPTIONS, "the latter", "Volunteers"],
  [OPTIONS, "fine, kraken", "Kraken"],
  [OPTIONS, "not the first one, the second", "Volunteers"],
  [OFFER, "yeah do that", "deskew"],
  ["The ink is faint. Set the threshold to 140 before the OCR.", "ok go ahead", "threshold"],
  ["傾きが原因です。読み取りの前に傾き補正を入れましょうか?", "それで", "傾き補正"],
  ["1. Krakenを学習させる\n2. 有志に書き起こしを頼む", "2つ目でお願いします", "有志"],
])("an answer adopts the option that it means: %j, %j", async (reply, answer, word) => {
  expect((await said("How do I read old scans?", reply, answer)).decided).toEqual([expect.stringContaining(word)]);
});

test.each([
  [OPTIONS, "yes"],
  [OPTIONS, "what would the second one cost?"],
  [OPTIONS, "tell me more about the first one"],
  [OPTIONS, "my boss wants the second one"],
  [OPTIONS, "maybe the first"],
  [OPTIONS, "The first one sounds expensive."],
  [OPTIONS, "any downsides to option 2"],
  [OPTIONS, "1番目は高そうですね。"],
  [`${OPTIONS}\n\nHow many volumes are there?`, "2"],
  [OFFER, "Please don't."],
  [OFFER, "Don't do that."],
  [OFFER, "Yes, the pages are crooked."],
  [OFFER, "お願いだから触らないで。"],
  [OFFER, "thanks"],
  [OFFER, "no, not yet"],
])("an answer adopts nothing: %j, %j", async (reply, answer) => {
  expect((await said("How do I read old scans?", reply, answer)).decided).toEqual([]);
});

test("what opens a chat describes the work, and decides nothing without the words for it", async () => {
  expect((await said("Flatbed scanner, 600 dpi, greyscale TIFF. Why is the ink so faint?")).decided).toEqual([]);
});

test("turning to an option that was passed over supersedes the first pick, on another site too", async () => {
  const { state } = await tell(
    ["a", "user", "How do I transcribe the parish registers?"],
    ["a", "assistant", OPTIONS],
    ["a", "user", "the first one"],
    ["b", "user", "For the parish registers we'll go with volunteers.", { source: "notion", kind: "page" }],
  );
  expect(state.decided).toEqual(["For the parish registers we'll go with volunteers."]);
  expect(state.superseded).toEqual([expect.stringContaining("Kraken")]);
});

test("a commit decides when it carries out advice, and not when it is upkeep", async () => {
  const commit = { source: "github", kind: "commit" };
  const { state } = await tell(
    ["a", "user", "The register OCR misreads faint ink."],
    ["a", "assistant", "Adaptive binarization handles faint ink better than a global cutoff."],
    ["b", "user", "adaptive binarization before register OCR", commit],
    ["c", "user", "fix typo in the adaptive binarization docs", commit],
  );
  expect(state.decided).toEqual(["adaptive binarization before register OCR"]);
});

test.each([
  [true, "Fix the scanner timeout on folded pages"],
  [true, "Raise the feed delay\n\nThe scanner hit its timeout on folded pages."],
  [true, "scanner timeout with folded pages のダイアログを廃止"],
  [false, "Retry after a scanner timeout on folded pages\n\nThis doesn't fix it."],
  [false, "test: reproduce the scanner timeout on folded pages"],
  [false, "refactor: name the scanner timeout for folded pages"],
  [false, "Retry the scanner on folded pages\n\nIt still fails with the timeout."],
  [false, "Raise the feed delay\n\n`scanner/timeout.py`, `folded/pages.py`"],
])("whether a commit clears the blocker is %s: %s", async (clears, message) => {
  const { state } = await tell(
    ["a", "user", "I'm stuck on a scanner timeout with folded pages."],
    ["b", "user", message, { source: "git", kind: "commit" }],
  );
  expect(state.blocked).toHaveLength(clears ? 0 : 1);
});

test.each([
  [true, "codex", "I raised the feed delay, and all volumes scan."],
  [false, "codex", "I raised the feed delay, but it still fails."],
  [false, "chatgpt", "Try to raise the feed delay."],
])("whether the commit of an errand clears the blocker is %s: %s, %s", async (clears, source, reply) => {
  const { state } = await tell(
    ["a", "user", "I'm stuck on a scanner timeout with folded pages."],
    ["b", "user", "get rid of the scanner timeout on folded pages", { source }],
    ["b", "assistant", reply, { source }],
    ["c", "user", "Raise the feed delay", { source: "git", kind: "commit" }],
  );
  expect(state.blocked).toHaveLength(clears ? 0 : 1);
});

test("being keen on something is no blocker", async () => {
  expect((await said("最近は古い戸籍の解読にハマっています。")).blocked).toEqual([]);
});

test("a green run resolves the red run of its own workflow and no other", async () => {
  const run = (workflow, result) => ["a", "other", `Run of "${workflow}" on \`ocr\` ${result}.`, { kind: "ci_run" }];
  const { state } = await tell(run("Build", "failed"), run("Lint", "failed"), run("Build", "succeeded"));
  expect(state).toMatchObject({
    blocked: [expect.stringContaining("Lint")],
    resolved: [expect.stringContaining("Build")],
  });
});

test("an attempt carries its outcome from the next sentence", async () => {
  const { tried } = await said("I tried doubling the resolution. No change.");
  expect(tried).toEqual(["I tried doubling the resolution. No change."]);
});

test("a decision said again with another figure supersedes the first", async () => {
  const state = await said("We'll keep each scan under 5 MB.", "Fine.", "We'll keep each scan under 20 MB.");
  expect(state.decided).toEqual(["We'll keep each scan under 20 MB."]);
});

test('a choice that is given up as "that" is superseded, and has been tried', async () => {
  const state = await said("How?", OPTIONS, "the second one", "Good.", "The volunteers backfired, so that's out.");
  expect(state).toMatchObject({ decided: [], tried: ["The volunteers backfired, so that's out."] });
});

test("with an agent at work, taking up an errand is no decision, and a plain choice still is", async () => {
  const state = await said(
    "Fix the deskew tests.",
    "Let me look at the failures. Two fixtures were stale. Want me to commit the regenerated deskew fixtures and push the branch?",
    "yes please",
    "Pushed.",
    "We decided to store the scans as JPEG XL.",
  );
  expect(state.decided).toEqual(["We decided to store the scans as JPEG XL."]);
});

test.each([
  ["We'll go with Tesseract.", "I removed the Tesseract log files."],
  ["We'll go with Tesseract.", "I always forget the Tesseract flags."],
  ["Tesseractにします。", "Tesseractはやめません。"],
])("%j still stands after %j", async (decision, later) => {
  expect(await said(decision, "Good.", later)).toMatchObject({ decided: [decision], superseded: [] });
});

test("a pick is no longer given as decided once the user works with its rival", async () => {
  const state = await said("How?", OPTIONS, "the first one", "Good.", "The volunteers start on Monday.");
  expect(state.decided.join()).not.toContain("Kraken");
});

test("a decision that shares one word with an option that was passed over leaves the pick standing", async () => {
  const options = "1. Photograph the volumes in a cradle.\n2. Unbind every register and feed a sheet scanner.";
  const state = await said("How?", options, "the first one", "Good.", "Let's keep the Epson scanner.");
  expect(state.superseded).toEqual([]);
  expect(state.decided).toContain("Photograph the volumes in a cradle.");
});

test("a sentence that only announces a change of mind is no decision, and the one after it is", async () => {
  const { state } = await tell(
    ["a", "user", "I want to repaint the hallway. We'll go with Farrow green for the hallway walls."],
    ["a", "assistant", "That suits a north light."],
    ["a", "user", "I've changed my mind. We'll use limewash for the hallway walls instead of Farrow green."],
  );
  expect(state.decided).toEqual(["We'll use limewash for the hallway walls instead of Farrow green."]);
  expect(state.superseded).toHaveLength(1);
});

test.each([
  ["Here's what Gemini wrote:", "We'll go with Redis for the session store."],
  ["Geminiの回答です:", "セッションの保存にはRedisを使うことにします。"],
])("what follows %s is not the user's decision", async (leadIn, pasted) => {
  const opening = ["a", "user", "I want to fix the session store of the booking site."];
  expect((await tell(opening, ["a", "user", pasted])).state.decided).toEqual([pasted]);
  expect((await tell(opening, ["a", "user", `${leadIn}\n${pasted}`])).state.decided).toEqual([]);
});
