import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { moveIn } from "@/lib/ask/model/prompt";
import { readQuestion } from "@/lib/ask/question";
import { findPacket, isUntouchedPacket, unwrap, wrap, wrapOutput } from "@/lib/events/envelope";
import { ModelError } from "@/lib/models/language/failure";
import { EventIndex } from "@/lib/search/event-index";
import { searchTyped } from "@/lib/search/searcher";
import { SCRIPTING } from "@/lib/shell/options";
import { Wesh } from "@/lib/shell/wesh";
import { db } from "@/lib/store/database";
import { checkReply } from "@/lib/threads/reading/reply";
import { tokensOf } from "@/lib/ui/markdown-tokens";
import { AllRecords } from "@/lib/vfs/all-records";
import { storeHistory } from "../shell/history";
import { altered, BUG, mangled, runs, TIMEOUT_MS } from "./mutations";

vi.setConfig({ testTimeout: TIMEOUT_MS });

/** Passes if the work ends, or fails with an error of ours that says why. */
async function explained(work) {
  try {
    await work();
  } catch (error) {
    expect(error).not.toBeInstanceOf(TypeError);
    expect(error).not.toBeInstanceOf(SyntaxError);
    expect(error.message).not.toMatch(BUG);
  }
}

test("any query or question is answered, or refused with a cause", async () => {
  await storeHistory();
  const index = new EventIndex();
  const typed = mangled(
    [
      '"refresh token" -localStorage source:claude who:me after:2026-03-01',
      "保存先 kind:message before:3d 先週 status:confirmed",
      'thread:"JWT login" what did I decide on March 2, 2026?',
      "2026年3月2日に何を決めた？",
    ],
    ["after:", "thread:", "　"],
  );
  const asking = fc.asyncProperty(typed, async (text) => {
    await explained(() => searchTyped(new AllRecords(), index, text, { limit: 5 }));
    await explained(() => readQuestion(text, Date.now()));
  });
  await fc.assert(asking, runs(50));
});

test("taking packets out of any text only ever shortens it, and a packet around it comes out whole", () => {
  const packet = wrap("t1", "I decided:\n- Use larch.\n\n> Quoted");
  const texts = mangled(
    [`Before\n${packet}\nAfter`, `${packet}\n${wrapOutput("> ls")}\n${packet}`],
    ["«Baton packet t2 begins»", "«Baton output ends»"],
  );
  const stripping = fc.property(texts, (text) => {
    expect(unwrap(text).text.length).toBeLessThanOrEqual(text.length);
    const wrapped = wrap("t3", text);
    expect([unwrap(wrapped), isUntouchedPacket(wrapped), findPacket(wrapped).end]).toEqual([
      { text: "", carried: "t3" },
      true,
      wrapped.length,
    ]);
  });
  fc.assert(stripping, runs(200));
});

test("any Markdown can be drawn, however deep or long", () => {
  const depthOf = (tokens = []) =>
    tokens.reduce((most, { tokens, items }) => Math.max(most, 1 + depthOf(tokens ?? items)), 0);
  const texts = mangled(
    ["# A\n\n> - **b** [c](d) `e` $f$\n>   1. ~~g~~\nlazy\n\n|h|i|\n|-|-|\n|j|k|\n\n```\nl\n```"],
    ["> ".repeat(5000), "- ".repeat(5000), "*".repeat(900)],
  );
  fc.assert(
    fc.property(texts, (text) => depthOf(tokensOf(text)) < 100),
    runs(50),
  );
  const [{ tokens }] = tokensOf("A **long** paragraph.\n".repeat(500));
  expect(tokens.filter(({ type }) => type === "strong")).toHaveLength(500);
});

test("a model's reply is used, or called nonsense", async () => {
  await storeHistory();
  const [answered, said] = (await db.events.toArray()).slice(5, 7);
  const batch = { known: [], turns: [{ said, answered }] };
  const sound = {
    statements: [{ message: 1, list: "decided", quote: said.text, text: said.text, option: "" }],
    endings: [{ message: 1, quote: said.text, earlier: answered.text }],
    action: "answer",
    text: "A cookie.",
    sources: ["/sys/fs/baton/version"],
  };
  const replies = fc.oneof(
    mangled([`<think>{}</think>${JSON.stringify(sound)}`]),
    altered(sound).map((data) => JSON.stringify(data)),
  );
  const reading = fc.property(replies, (reply) => {
    moveIn(reply, ["answer", "shell"]);
    try {
      checkReply(reply, batch, "model");
    } catch (error) {
      expect(error).toBeInstanceOf(ModelError);
    }
  });
  fc.assert(reading, runs(200));
});

test("a damaged command line, or program for awk or sed, ends with an exit code and words of our own", async () => {
  await storeHistory();
  const lines = ["text", "files", "mixed"]
    .flatMap((name) => readFileSync(`tests/unit/shell/gnu/cases/${name}.txt`, "utf8").split("\n"))
    .filter((line) => /^\w/.test(line));
  const programs = (tool) =>
    lines.flatMap((line) => new RegExp(`\\b${tool} (?:-\\w+ )*'([^']+)'`).exec(line)?.[1] ?? []);
  const withProgram = (tool) =>
    mangled(programs(tool), ["[]".repeat(40)]).map((program) => `${tool} '${program.replaceAll("'", "")}' $E`);
  const scripts = fc.oneof(withProgram("awk"), withProgram("sed"), mangled(lines, [" -", " --", " -n ", "=", " ''"]));
  const index = new EventIndex();
  const running = fc.asyncProperty(scripts, async (script) => {
    const shell = new Wesh(index, { ...SCRIPTING, limits: { milliseconds: 1000, outputBytes: 10_000 } });
    const { exitCode, stderr } = await shell.run(`E=README.md J=version\n${script}`);
    expect(exitCode).toBeTypeOf("number");
    expect(stderr).not.toMatch(BUG);
  });
  await fc.assert(running, runs(100));
});
