import fc from "fast-check";
import { marked } from "marked";
import { expect, test } from "vitest";
import { literal } from "@/lib/crystals/article/literal";
import { distil } from "@/lib/crystals/memories/distil";
import { passagesOf } from "@/lib/store/citations";

const from = (actor, text) => distil({ actor, kind: "message", text });

test.each([
  ["user", "thanks, that helps a lot!"],
  ["user", "How do I rotate refresh tokens in Express with Redis?"],
  ["user", "Please add a Postgres index to the invoices migration."],
  ["assistant", "I updated `src/auth/refresh.ts` and the Postgres migration. All integration tests pass."],
  ["assistant", "I changed:\n\n- The retry loop in the invoice worker daemon\n- The Postgres pool timeout"],
  ["assistant", "Let me check the Redis connection pool in the invoice worker."],
  ["assistant", "ありがとうございます。認証ミドルウェアとマイグレーションを修正しました。"],
  ["user", "Redis のキャッシュはどのタイミングで無効化されますか？"],
])("filler, questions and status yield no memory: %s, %s", (actor, text) => {
  expect(from(actor, text)).toEqual([]);
});

test("a sentence stays with the one that it leans on", () => {
  const text = "PgBouncer in transaction mode swaps the server connection. That breaks prepared statements.";
  expect(from("assistant", text)).toEqual([{ text, stance: "statement" }]);
});

test("a list item keeps its lead-in, and an AI's advice is a suggestion", () => {
  expect(from("assistant", "With pg-boss:\n\n- Set `singletonKey` to the invoice id.")).toEqual([
    { text: "With pg-boss: Set `singletonKey` to the invoice id.", stance: "suggestion" },
  ]);
});

test("a lead-in that counts its items is not put before one of them", () => {
  const text = "There are two good places to keep photos:\n\n- IndexedDB stores binary blobs in the browser.";
  expect(from("assistant", text).map((memory) => memory.text)).toEqual([
    "IndexedDB stores binary blobs in the browser.",
  ]);
});

test("a fact that comes before a question is remembered without it", () => {
  const [memory] = from("user", "The dashboard API latency is 250ms on Postgres, can you make it faster?");
  expect(memory.text).toBe("The dashboard API latency is 250ms on Postgres");
});

test("an AI that says it has decided has only suggested", () => {
  const [memory] = from("assistant", "Let's use Redis to hold the token families, since its keys expire.");
  expect(memory.stance).toBe("suggestion");
});

test("captured text can forge no heading, citation, fence, link or tag", () => {
  const marks = [
    "# ",
    "\n",
    "```",
    "`",
    "~~~",
    " [1]",
    "[a](b)",
    "![a](b)",
    "<b>",
    "\\",
    "- ",
    "1. ",
    "> ",
    "x",
    " ",
    "---",
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...marks), { maxLength: 8 }), (parts) => {
      const line = `- ${literal(`${parts.join("")}`)} [2]`;
      expect(passagesOf(line)).toMatchObject([{ cites: [2], code: [] }]);
      expect(marked.parse(line).replace(/<\/?code>/g, "")).toMatch(/^<ul>\n<li>[^<]*<\/li>\n<\/ul>\n$/);
    }),
    { numRuns: 1000 },
  );
});
