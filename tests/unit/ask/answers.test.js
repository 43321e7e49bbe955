import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { answerText } from "@/lib/ask/answer-text";
import { WORDING } from "@/lib/ask/languages/wording";
import { answerFrom } from "@/lib/ask/route";
import { datesOf, spanIn } from "@/lib/ask/span";
import { EventIndex } from "@/lib/search/event-index";
import { Wesh } from "@/lib/shell/wesh";
import { languageOf } from "@/lib/text/language";
import { currentPlace } from "@/lib/vfs/place";
import { recordsIn } from "@/lib/vfs/records-in";
import { EVERYTHING } from "@/lib/vfs/scope";
import { Sysfs } from "@/lib/vfs/sysfs";
import { EVENTS, storeHistory } from "./history";

const THURSDAY = new Date(2026, 2, 12, 15).getTime();
const index = new EventIndex();
const ask = (question, { scope = EVERYTHING, now = THURSDAY } = {}) =>
  answerFrom(question, { records: recordsIn(scope), index, now });
const linesOf = ({ parts }) => parts.flatMap(({ lines }) => lines);
const chatsIn = (answer) => [...new Set(linesOf(answer).map(({ evidence }) => evidence.container))];

beforeAll(storeHistory);

describe("a question about one piece of work", () => {
  test.each([
    ["What did I decide for the tide export?", "decided", "DuckDB"],
    ["what's holding up the export", "blocked", "gauge readings"],
    ["What have I already tried on the kiln?", "tried", "thermocouple"],
    ["写真の保存先は結局どこにした？", "decided", "NAS"],
  ])("%s leads with the %s list", async (question, kind, words) => {
    const answer = await ask(question);
    expect(answer.route).toBe("retrieve");
    expect(linesOf(answer)[0]).toMatchObject({ kind, by: "user", text: expect.stringContaining(words) });
  });

  test.each([
    ["How much is the relay?", "$45"],
    ["When is the craft fair?", "14 April"],
    ["Who is lending the multimeter?", "Ingrid"],
  ])("%s leads with the fact", async (question, fact) => {
    expect(linesOf(await ask(question))[0].text).toContain(fact);
  });

  test("an AI's idea is never shown as the user's decision", async () => {
    const lines = linesOf(await ask("Did I agree to Redis?")).filter(({ text }) => text.includes("Redis"));
    expect(linesOf(await ask("Did I agree to Redis for the export?"))[0].text).toContain("Redis");
    expect(lines.length).toBeGreaterThan(0);
    for (const { kind, by } of lines) expect([kind === "decided", by]).toEqual([false, "assistant"]);
  });

  test("a superseded decision and an abandoned branch are marked", async () => {
    expect(answerText(await ask("Did we go with SQLite?"))).toMatch(/superseded\)?: We'll go with SQLite/i);
    expect(answerText(await ask("What about Parquet?"))).toMatch(
      /abandoned branch\): Store the station.*\n.*leaves-md/,
    );
  });

  test("words that the thread lacks are named", async () => {
    expect((await ask("What did I decide about the kiln glaze?")).caveat).toContain('"glaze"');
  });
});

test("an AI's request for a command is not the answer to itself", async () => {
  expect((await ask("what about the zircon shelves")).route).toBe("general");
});

test.each([
  "What is the capital of Peru?",
  "How much does the harbour office pay?",
  "Which electrician did I book?",
  "Who maintains the tide gauge?",
  "What is the wattage of the kiln?",
  "NAS はいくらだった？",
  "妹の名前は？",
  "What's my cousin's name?",
  "???",
])("%s is not recorded", async (question) => {
  const answer = await ask(question);
  expect(answer).toMatchObject({ route: "general", note: expect.stringContaining("Not recorded") });
});

describe("an overview", () => {
  test.each([
    ["What am I working on?", ["photos", "kiln", "tides"]],
    ["What did I do this week?", ["photos"]],
    ["先週は何をしましたか", ["kiln", "tides"]],
    ["What is blocked?", ["tides"]],
  ])("%s covers %j", async (question, chats) => {
    const answer = await ask(question);
    expect([answer.route, answer.note, chatsIn(answer)]).toEqual(["overview", undefined, chats]);
  });

  test.each([
    ["What did I decide last week?", "decided"],
    ["先週決めたことは？", "decided"],
    ["Which decisions did I reverse?", "superseded"],
    ["撤回した決定は？", "superseded"],
    ["何を待ってる？", "blocked"],
  ])("%s gives the %s list alone", async (question, list) => {
    const answer = await ask(question);
    expect([answer.route, [...new Set(linesOf(answer).map(({ kind }) => kind))]]).toEqual(["overview", [list]]);
  });

  test.each(["What should I do next?", "次に何をすればいい？"])("%s looks for next steps", async (question) => {
    expect(await ask(question)).toMatchObject({ route: "overview", note: WORDING[languageOf(question)].emptyList });
  });

  test("of a time with no work says so, and gives the latest", async () => {
    const answer = await ask("What did I do today?");
    expect(answer.note).toContain("no activity in that time (2026-03-12)");
    expect(chatsIn(answer)[0]).toBe("photos");
  });

  test.each([
    ["yesterday", "2026-03-11"],
    ["last month", "2026-02-01 – 2026-02-28"],
    ["in the last week", "2026-03-06 – 2026-03-12"],
    ["on thursday", "2026-03-05"],
    ["3日前", "2026-03-09"],
    ["先週", "2026-03-02 – 2026-03-08"],
  ])("%s is %s", (words, dates) => {
    expect(datesOf(spanIn(words, THURSDAY).span)).toBe(dates);
  });
});

test("whatever is asked, each line is in scope and cites a file that is there", async () => {
  const words = [
    ...EVENTS.flatMap(({ text }) => text.split(" ")),
    "what",
    "how much",
    "who",
    "this week",
    "decided",
    "(",
    "\\",
  ];
  const question = fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 6 }).map((some) => some.join(" "));
  const place = await currentPlace();
  await fc.assert(
    fc.asyncProperty(question, fc.constantFrom("none", "chat", "thread"), async (text, level) => {
      const scope = { ...place, level, reader: "model" };
      const answer = await ask(text, { scope });
      expect(chatsIn(answer).filter((chat) => level === "none" || chat !== "tides")).toEqual([]);
      for (const { path } of linesOf(answer)) expect(await new Sysfs(recordsIn(scope)).read(path)).toBeTruthy();
    }),
    { numRuns: 60 },
  );
});

describe("the command", () => {
  const run = (script) => new Wesh(index).run(script);

  test("takes unquoted words, also one that looks like an option", async () => {
    expect(await run("ask what did I decide for the -fast export?")).toMatchObject({
      stdout: expect.stringContaining("DuckDB"),
      stderr: "",
      exitCode: 0,
    });
  });

  test("exits 1 with Not recorded on stdout", async () => {
    expect(await run(`ask "what's the capital of Peru"`)).toMatchObject({
      stdout: expect.stringMatching(/^Not recorded/),
      stderr: "",
      exitCode: 1,
    });
  });

  test("writes JSON", async () => {
    expect((await run("ask 写真の保存先 --json | jq -c '[.isRecorded, .route, .language]'")).stdout).toBe(
      '[true,"retrieve","ja"]\n',
    );
  });

  test.each([
    ["ask", "give a question"],
    ["ask --loud why", "unknown option --loud"],
    [`ask ${"a".repeat(2001)}`, "at most 2000 characters"],
  ])("refuses wrong usage (%#)", async (script, cause) => {
    expect(await run(script)).toMatchObject({ stderr: expect.stringContaining(cause), exitCode: 2 });
  });
});
