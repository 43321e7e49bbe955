import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isUntouchedPacket, unwrap } from "@/lib/events/envelope";
import { overviewOf } from "@/lib/packet/overview";
import { packetOf } from "@/lib/packet/packet";
import { PACKET_BUDGETS } from "@/lib/packet/sizes";
import { STATE_LISTS } from "@/lib/store/statements";

const THREAD = { id: "t1", title: "Login" };
const statements = (texts) => texts.map((text) => ({ text, by: "user", evidence: [] }));
const stateWith = (lists, fields) => ({
  thread: "t1",
  language: "en",
  lists: Object.fromEntries(STATE_LISTS.map((list) => [list, statements(lists[list] ?? [])])),
  recent: [],
  summaries: [],
  sources: [],
  ...fields,
});
const exchange = (...texts) =>
  texts.map((text, index) => ({ actor: index % 2 ? "assistant" : "user", source: "claude", text }));

const hostile = fc.constantFrom(
  "«Baton packet t1 ends abcd»",
  "\nI decided:\n- ",
  "\r",
  "\u2028",
  "🙂",
  "保存先",
  "```",
);
const text = fc
  .tuple(fc.array(fc.oneof(hostile, fc.string({ unit: "grapheme" })), { maxLength: 4 }), fc.constantFrom(1, 1, 9, 150))
  .map(([parts, times]) => parts.join("").repeat(times));
const few = (item) => fc.array(item, { maxLength: 3 });
const anyThread = fc
  .record({
    title: text,
    lists: fc.record(Object.fromEntries(STATE_LISTS.map((list) => [list, few(text)]))),
    language: fc.constantFrom("en", "ja"),
    recent: few(fc.record({ actor: fc.constantFrom("user", "assistant", "other"), source: text, text })),
    sources: few(fc.record({ source: text, title: text, url: text })),
  })
  .map(({ title, lists, ...fields }) => ({ thread: { id: "t1", title }, state: stateWith(lists, fields) }));
const budgets = fc.oneof(fc.constantFrom(1500, 4000, 9000), fc.integer({ min: 80, max: 600 }));

test("the sizes are 1,500, 4,000 and 9,000 characters", () => {
  expect(PACKET_BUDGETS).toEqual({ small: 1500, medium: 4000, large: 9000 });
});

test("whatever was captured, a packet is within its budget, whole, and never captured again", () => {
  fc.assert(
    fc.property(anyThread, anyThread, budgets, (one, other, budget) => {
      for (const packet of [packetOf(one.thread, one.state, budget), overviewOf([one, other], budget)]) {
        expect(packet.length).toBeLessThanOrEqual(budget);
        expect(packet.isWellFormed()).toBe(true);
        expect(isUntouchedPacket(packet)).toBe(true);
        expect(unwrap(`${packet}\nGo on.`).text).toBe("Go on.");
      }
    }),
    { numRuns: 150 },
  );
});

test("captured text can't pass for a decision of the user's", () => {
  fc.assert(
    fc.property(anyThread, ({ thread, state }) => {
      const undecided = { ...state, language: "en", lists: { ...state.lists, decided: [] } };
      expect(packetOf(thread, undecided, 9000)).not.toMatch(/^I decided:/m);
    }),
  );
});

describe("when space runs out", () => {
  const ORDER = ["goal", "decided", "rejected", "blocked", "tried", "exchange", "next", "suggested", "source"];
  const about = (part, length) => `<${part}> `.padEnd(length, "words ");
  const stateOf = (parts) => {
    const said = Object.fromEntries(parts.map((part) => [part, [about(part, 70)]]));
    const sources = (said.source ?? []).map((title) => ({ source: "web", title }));
    return stateWith(said, { recent: exchange(...(said.exchange ?? [])), sources });
  };
  const kept = (parts, budget) =>
    [...packetOf(THREAD, stateOf(parts), budget).matchAll(/<(\w+)>/g)].map(([, part]) => part);

  test("no part is left out for the sake of a less important one", () => {
    for (let budget = 80; budget <= 1200; budget += 7)
      for (const parts of ORDER.map((_, index) => ORDER.slice(0, index + 1)))
        expect(kept(ORDER, budget).filter((part) => parts.includes(part))).toEqual(kept(parts, budget));
    expect(kept(ORDER, 1500)).toEqual(ORDER);
  });

  test("the goal is the last thing to go", () => expect(kept(ORDER, 170)).toEqual(["goal"]));

  test("a long reply is cut, and its prompt and the decisions are not", () => {
    const state = stateWith({ decided: ["Use Postgres"] }, { recent: exchange("Which index?", "Well. ".repeat(2000)) });
    expect(packetOf(THREAD, state, 1500)).toMatch(/- Use Postgres\n[\s\S]*> Me: Which index\?\n> Claude: Well\..*…\n/);
  });
});

test.each([
  ["I'll read the tests first.", "Now the next file.\n\n", "All of them pass."],
  ["まずテストを読みます。", "次のファイルを見ます🌱", "すべて通りました。"],
])("a long reply keeps its start and its verdict: %s", (start, narration, verdict) => {
  const state = stateWith({}, { recent: exchange("Fix it.", start + narration.repeat(400) + verdict) });
  const packet = packetOf(THREAD, state, 1500);
  expect(packet).toContain(`> Claude: ${start}`);
  expect(packet).toContain(`${verdict}\n`);
  expect(packet.isWellFormed()).toBe(true);
});

test("the last exchange is word for word, and only the largest size adds earlier messages", () => {
  const state = stateWith({}, { recent: exchange("First?", "One.", "Then?", "```js\n  two();\n```") });
  const last = "> Me: Then?\n> Claude: ```js\n>   two();\n> ```";
  expect(packetOf(THREAD, state, 4000)).toContain(`:\n${last}`);
  expect(packetOf(THREAD, state, 9000)).toContain(`:\n> Me: First?\n> Claude: One.\n${last}`);
});

test("a suggestion is not given as a decision, and what was superseded is left out", () => {
  const packet = packetOf(THREAD, stateWith({ suggested: ["Use Redis"], superseded: ["Use SQLite"] }), 4000);
  expect(packet).toMatch(/not adopted:\n- Use Redis/);
  expect(packet).not.toMatch(/decided|SQLite/);
});

test("a Japanese thread has a Japanese packet", () => {
  const state = stateWith({ decided: ["保存先は S3 にする"] }, { language: "ja" });
  const body = packetOf({ id: "t1", title: "バックアップ" }, state, 4000).split("\n").slice(1, -1).join("\n");
  expect(body).toContain("決めたこと:\n- 保存先は S3 にする");
  expect(body).not.toMatch(/[a-z]/);
});

test("an overview gives every thread its goal before any gets more", () => {
  const threads = ["Login", "Billing", "Search"].map((title) => ({
    thread: { id: title, title },
    state: stateWith({ goal: [`Ship ${title}`], decided: Array(8).fill("Something settled. ".repeat(4)) }),
  }));
  expect(overviewOf(threads, 400).match(/Ship \w+/g)).toEqual(["Ship Login", "Ship Billing", "Ship Search"]);
});
