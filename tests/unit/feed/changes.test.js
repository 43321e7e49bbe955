import fc from "fast-check";
import { expect, test } from "vitest";
import { compare, inBrief, textOf } from "@/entrypoints/sidepanel/crystals/changes";
import { openingOf } from "@/entrypoints/sidepanel/crystals/opening";

const marked = (lines) =>
  lines.map(({ kind, pieces }) => [kind, ...pieces.flatMap(({ text, isChanged }) => (isChanged ? text : []))]);

test.each([
  ["English", "Tokens last 15 minutes.", "Tokens last 5 minutes.", "15", "5"],
  ["Japanese", "写真の保存先は端末にする。", "写真の保存先はサーバーにする。", "端末", "サーバー"],
])("in %s, a reworded line has only its changed words marked", (_, before, after, old, fresh) => {
  expect(marked(compare(before, after))).toEqual([
    ["removed", old],
    ["added", fresh],
  ]);
});

test("a line that takes another's place has no words marked", () => {
  expect(marked(compare("Use larch for the beds.", "Pallets rot in two winters."))).toEqual([["removed"], ["added"]]);
});

test("renumbered citations are no change, but an index in code is", () => {
  const text = (place) => `Read it. [${place}]\n\`\`\`\nrows [${place}]\n\`\`\``;
  expect(compare(text(1), text(2)).flatMap((line) => (line.kind === "same" ? [] : textOf(line)))).toEqual([
    "rows [1]",
    "rows [2]",
  ]);
});

test("in brief, a change keeps its heading and the rest is counted", () => {
  const text = (last) => `## Decided\n- One\n## Suggested\n- Two\n- Three\n${last}`;
  expect(inBrief(compare(text(""), text("- Four"))).map((row) => row.lines ?? textOf(row))).toEqual([
    2,
    "Suggested",
    2,
    "• Four",
  ]);
});

test("both texts can be read back from their diff", () => {
  const line = fc.array(fc.constantFrom("tide", "table", "保存先", "は", "🌊", "5"), { minLength: 1, maxLength: 6 });
  const lines = fc.array(line.map((words) => words.join(" ")));
  fc.assert(
    fc.property(lines, lines, (before, after) => {
      const diff = compare(before.join("\n"), after.join("\n"));
      const without = (side) => diff.filter(({ kind }) => kind !== side).map(textOf);
      expect([without("added"), without("removed")]).toEqual([before, after]);
    }),
  );
});

test("texts too unlike to compare are shown whole", () => {
  const text = (word) => Array.from({ length: 300 }, (_, index) => `${word} ${index}`).join("\n");
  expect(compare(text("old"), text("new"))).toHaveLength(600);
});

test("a card's opening keeps its heading, and has no code, marks or citations", () => {
  const body = "## Decided\n\n- Use **DuckDB** [1][2]\n```sql\nselect 1\n```\n> It reads `rows[1]` & \\<b>. [3]";
  expect(openingOf(body)).toBe("Decided: Use DuckDB · It reads rows[1] & <b>.");
});
