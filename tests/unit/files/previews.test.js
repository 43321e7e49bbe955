import fc from "fast-check";
import { expect, test } from "vitest";
import { jsonPieces } from "@/entrypoints/sidepanel/files/json-pieces";
import { LARGEST_IMAGE, MOST_TEXT_BYTES, previewOf } from "@/lib/browser/files/preview-of";

const formatted = (json) =>
  jsonPieces(json)
    ?.map(({ text }) => text)
    .join("");

test("JSON Lines are indented as JSON.stringify would", () =>
  fc.assert(
    fc.property(fc.array(fc.jsonValue({ maxDepth: 5, stringUnit: "binary" }), { minLength: 1 }), (values) => {
      const lines = (indent) => values.map((value) => JSON.stringify(value, null, indent)).join("\n");
      expect(formatted(lines(0))).toBe(lines(2));
    }),
  ));

test("the start of any JSON is formatted, and no character of it is lost", () =>
  fc.assert(
    fc.property(fc.json({ maxDepth: 8, stringUnit: "binary" }), fc.nat(), (json, cut) => {
      const start = json.slice(0, 1 + (cut % json.length));
      expect(formatted(start).replace(/\s/g, "")).toBe(start.replace(/\s/g, ""));
    }),
  ));

test("long numbers and repeated keys are shown as they are written", () =>
  expect(jsonPieces('{"a":12345678901234567890,"a":"x"}').filter(({ colour }) => colour)).toEqual([
    { text: '"a"', colour: "key" },
    { text: "12345678901234567890", colour: "literal" },
    { text: '"a"', colour: "key" },
    { text: '"x"', colour: "string" },
  ]));

test.each(["// a comment\n{}", "{a: 1}", "]", "[".repeat(40)])("%j is left as plain text", (text) =>
  expect(jsonPieces(text)).toBeUndefined(),
);

test.each([
  ["notes.MD", "", "# A", "markdown"],
  ["events.jsonl", "", "{}", "json"],
  ["reply", "application/ld+json", "{}", "json"],
  ["page.html", "text/html", "<script>alert(1)</script>", "text"],
  ["photo.JPG", "", "x", "image"],
  ["drawing", "image/svg+xml", "<svg/>", "image"],
  ["nul.md", "", "a\0b", "bytes"],
  ["shift-jis.txt", "", new Uint8Array([0x95, 0xdb, 0x91, 0xb6]), "bytes"],
])("%s of type %j is previewed by what it is", async (name, type, content, kind) =>
  expect((await previewOf(name, new Blob([content], { type }))).kind).toBe(kind),
);

test("a large file shows its start, cut between characters", async () =>
  expect(await previewOf("long.txt", new Blob(["あ".repeat(MOST_TEXT_BYTES)]))).toEqual({
    kind: "text",
    text: "あ".repeat(Math.floor(MOST_TEXT_BYTES / 3)),
    shownBytes: MOST_TEXT_BYTES,
  }));

test("an image too large to draw shows its first bytes", async () => {
  const { text } = await previewOf("huge.png", new Blob(["GIF", new Uint8Array(LARGEST_IMAGE)]));
  expect(text.split("\n")[0]).toBe("0000  47 49 46 00 00 00 00 00  GIF.....");
});
