import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { EventIndex } from "@/lib/search/event-index";
import { highlighted } from "@/lib/search/highlight";
import { namedTime } from "@/lib/search/named-time";
import { Wesh } from "@/lib/shell/wesh";
import { settle } from "@/lib/threads/pipeline";
import { parseLines } from "../../support/log";
import { addCrystal, found, store } from "./history";

beforeAll(async () => {
  await store({
    phrase: "We rotate the refresh token daily, as the audit of the payment gateway asked us to last spring.",
    apart: "Token token: refresh the page, and the token is new.",
    folder: "録画した動画の保存先を外付けのディスクに変更したいです。",
    saved: "先に写真を保存してください。",
    wide: "ＡＰＩのバックアップは毎晩です。",
    noodles: "お昼はうどんにしました。",
    language: "The importer is written in Go for its speed.",
    setup: { text: "The authentication configuration is in the vault.", source: "gemini" },
    reply: { text: "Keep the vault sealed.", source: "chatgpt", actor: "assistant" },
    manifest: "The manifest has kind:Deployment at its top.",
    commit: { text: "Unseal the vault at boot", source: "github", kind: "commit", at: "2026-04-10T12:00:00Z" },
    asked: { text: "What are your kittens called?", container: "pets", actor: "other", title: "Kittens" },
    answered: { text: "Miso and Pickle!", container: "pets" },
    winter: { text: "We hiked to the lighthouse.", at: "2025-01-14T12:00:00Z" },
    summer: { text: "We hiked to the waterfall, and hiked back.", at: "2025-07-14T12:00:00Z" },
  });
  await settle();
  await addCrystal("sealing", "confirmed", "Sealing the vault", "Seal it at night. [1]", ["reply"]);
});

describe("words", () => {
  test.each([
    ["refresh token", "phrase"],
    ["保存先", "folder"],
    ["動画の保存先はどこですか？", "folder"],
    ["api ﾊﾞｯｸｱｯﾌﾟ", "wide"],
    ["うどん", "noodles"],
    ["Go", "language"],
    ["authentcation", "setup"],
    ["gatewya", "phrase"],
    ["lightho", "winter"],
    ["Where did we hike in January 2025?", "winter"],
    ["Where did we hike in July 2025?", "summer"],
  ])("%s finds %s first", async (query, id) => expect((await found(query))[0]).toBe(id));

  test("a word is found at every letter as it is typed", async () => {
    for (let length = 2; length <= "configuration".length; length++)
      expect(await found("configuration".slice(0, length), { isTyping: true })).toContain("setup");
  });

  test.each(["sourdough", "確定申告", "vaul7", '""', "What is the capital of Peru?"])(
    "%s finds nothing",
    async (query) => expect(await found(query)).toEqual([]),
  );

  test("a question finds the answer that has none of its words, and a keyword doesn't", async () => {
    expect(await found("What are the kittens called?")).toEqual(["asked", "answered"]);
    expect(await found("kittens")).toEqual(["asked"]);
  });
});

describe("syntax", () => {
  test.each([
    ['"refresh token"', ["phrase"]],
    ["“the page” token", ["apart"]],
    ["「保存先」", ["folder"]],
    ['"refresh tokn"', []],
    ["vault source:Gemini", ["setup"]],
    ["vault source:gemini,github", ["commit", "setup"]],
    ["vault source:chatgpt", ["reply", "sealing"]],
    ["vault source:notion", []],
    ["vault who:ai", ["reply"]],
    ["vault kind:commit", ["commit"]],
    ["vault after:2026-04", ["commit"]],
    ["hiked before:2025-02-01", ["winter"]],
    ["vault status:confirmed", ["sealing"]],
    ["vault status:dismissed", []],
    ["thread:kittens", ["answered", "asked"]],
    ["kind:Deployment", ["manifest"]],
  ])("%s finds just %j", async (query, ids) => expect((await found(query)).sort()).toEqual(ids));

  test.each([
    'What did the "security audit" say about the payment gateway?',
    'Note: what did the 27" payment-gateway audit ask - and why?',
    "who:asked for the audit of the gateway -daily?",
  ])("a question is not harmed by its marks: %s", async (query) => expect((await found(query))[0]).toBe("phrase"));

  test("any query gets an answer, the best first", async () => {
    const index = new EventIndex();
    const part = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.constantFrom('"', "「", "」", "vault", "who:", "after:", "(", "\\", "-"),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(part), fc.constantFrom("", " "), async (parts, gap) => {
        const scores = (await index.search(parts.join(gap), 10)).map(({ score }) => score);
        expect(scores.every((score, place) => score > 0 && score <= (scores[place - 1] ?? Number.MAX_VALUE))).toBe(
          true,
        );
      }),
    );
  });
});

describe("the command", () => {
  const run = (script) => new Wesh(new EventIndex()).run(script);

  test("lists a crystal with its status and a path that can be read, unless --events", async () => {
    const [crystal] = parseLines((await run("search --json --kind crystal vault")).stdout);
    expect(crystal).toMatchObject({ crystal: "sealing", status: "confirmed", stale: false });
    expect((await run(`cat ${crystal.path}`)).stdout).toContain("Seal it at night");
    expect((await run("search vault")).stdout).toContain("[confirmed] Sealing the vault: Seal it at night.");
    expect((await run("search --events vault")).stdout).not.toContain("crystals/");
  });

  test("takes filters as options", async () => {
    expect(parseLines((await run("search --json --who me --before 2026-04 vault")).stdout)).toMatchObject([
      { id: "setup" },
    ]);
  });

  test.each(["--who nobody", "--after 2026-02-30", "--thread nowhere"])("refuses %s", async (option) => {
    const { exitCode, stderr } = await run(`search ${option} vault`);
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining(`${option.split(" ")[0]} takes`)]);
  });
});

test.each([
  ["on 8 may, 2023", [2023, 4, 8], [2023, 4, 9]],
  ["2023年12月の話", [2023, 11, 1], [2024, 0, 1]],
  ["in november", [2025, 10, 1], [2025, 11, 1]],
  ["昨日のエラー", [2026, 2, 1], [2026, 2, 2]],
  ["一昨日のエラー", [2026, 1, 28], [2026, 2, 1]],
])("%s names its time", (text, from, to) => {
  const span = namedTime(text, new Date(2026, 2, 2, 12).getTime());
  expect(span).toEqual({ from: new Date(...from).getTime(), to: new Date(...to).getTime() });
});

describe("a snippet", () => {
  const shown = (text, terms) =>
    highlighted(text, { terms, phrases: [] })
      .map(({ text: part, isMatch }) => (isMatch ? `[${part}]` : part))
      .join("");

  test("is of the stretch with the most words of the query, in any of their forms", () => {
    const text = `A token. ${"Some padding. ".repeat(30)}Rotating ＴＯＫＥＮＳ helps.`;
    expect(shown(text, ["token", "rotat"])).toMatch(/^….*\[Rotating\] \[TOKENS\] helps\.$/);
  });

  test("marks a Japanese compound as one", () =>
    expect(shown("動画の保存先です", ["保存", "先", "存先"])).toBe("動画の[保存先]です"));
});
