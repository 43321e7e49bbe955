import fc from "fast-check";
import { afterEach, expect, test } from "vitest";
import { inEnglish } from "@/lib/importers/causes";
import { LIMITS } from "@/lib/importers/limits";
import { records } from "@/lib/importers/records";

const STATED = { ...LIMITS };
afterEach(() => Object.assign(LIMITS, STATED));

async function read(text, { size = 50, path } = {}) {
  const pieces = text.match(new RegExp(`.{1,${size}}`, "gsu"));
  const found = [];
  for await (const record of records({ head: text, text: () => pieces }, path))
    found.push("value" in record ? record.value : `${record.where}: ${inEnglish(record.cause)}`);
  return found;
}

test("records come out as they went in, wherever the pieces of the file end", () => {
  const awkward = fc.string({ unit: fc.constantFrom(...'"\\[]{},a\n保🙂') });
  const values = fc.array(fc.oneof(fc.jsonValue(), awkward, fc.dictionary(awkward, fc.array(awkward))));
  return fc.assert(
    fc.asyncProperty(values, fc.integer({ min: 1, max: 40 }), fc.nat(2), async (chats, size, indent) => {
      const text = JSON.stringify({ before: [{ chats: [1] }], chats, after: { a: ["]"] } }, null, indent);
      expect(await read(text, { size, path: "$.chats.*" })).toEqual(JSON.parse(text).chats);
    }),
  );
});

test.each([
  ["too long", `{"a": "${"x".repeat(2000)}"}`, "it is longer than 64 MiB"],
  ["too deep", `{"a": ${"[".repeat(300)}${"]".repeat(300)}}`, "it is nested more than 200 levels deep"],
  ["not JSON", '{"a": secret}', "it is not valid JSON"],
])("a record that is %s is refused, and those after it are read", async (_, bad, cause) => {
  LIMITS.recordCharacters = 1000;
  const all = ['{"a": 1}', bad, '{"a": 3}'];
  expect(await read(`[${all}]`)).toEqual([{ a: 1 }, `item 2: ${cause}`, { a: 3 }]);
  expect(await read(all.join("\n"))).toEqual([{ a: 1 }, `line 2: ${cause}`, { a: 3 }]);
});

test("a fault between records ends the reading, and quotes nothing of the file", async () => {
  expect(await read('[{"a": 1} "secret", {"a": 3}]')).toEqual([
    { a: 1 },
    "item 2: it is not valid JSON, so reading stopped there",
  ]);
});

test.each(['[{"a": 1}', '[{"a": 1},', '[{"a": 1}, {"a": "b', '{\n"a": 1}\n{\n"a":'])(
  "%j is cut short",
  async (text) => {
    expect(await read(text)).toEqual([{ a: 1 }, "item 2: the file is cut short"]);
  },
);
