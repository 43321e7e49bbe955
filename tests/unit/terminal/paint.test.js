import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { piecesOf } from "@/entrypoints/sidepanel/terminal/pieces";
import { paint, plainText } from "@/lib/browser/terminal/paint";

const PARTS = [
  "\x1b",
  "[",
  "]",
  "\x1b[",
  "\x1b[31m",
  "\x1b[0m",
  "m",
  ";",
  "1",
  "8",
  "\x07",
  "\r",
  "\n",
  "\x9b",
  "\u202e",
];
const output = fc
  .array(fc.oneof(fc.constantFrom(...PARTS, "😀", "保存"), fc.string({ unit: "binary", maxLength: 3 })), {
    maxLength: 40,
  })
  .map((parts) => parts.join(""));
const textOf = (runs) => runs.map((run) => run.text).join("");

test("weight, slant, underline and the 16 colours take effect until they are reset", () => {
  expect([...paint("a\x1b[01;34mb\x1b[22;3;4;97mc\x1b[39;2md\x1b[me")]).toEqual([
    { text: "a", style: {} },
    { text: "b", style: { bold: true, colour: 4 } },
    { text: "c", style: { bold: false, dim: false, italic: true, underline: true, colour: 15 } },
    { text: "d", style: { bold: false, dim: true, italic: true, underline: true } },
    { text: "e", style: {} },
  ]);
});

test.each([
  ["a hyperlink", "\x1b]8;;https://example.com\x07here\x1b]8;;\x07", "␛]8;;https://example.com␇here␛]8;;␇"],
  ["a cursor move", "ok\x1b[2J\x1b[1A", "ok␛[2J␛[1A"],
  ["concealment", "\x1b[1;8msecret", "␛[1;8msecret"],
  ["a background or a true colour", "\x1b[41ma\x1b[38;2;1;1;1mb", "␛[41ma␛[38;2;1;1;1mb"],
  ["overwriting", "rm\rls\b\x7f", "rm␍ls␈␡"],
  ["a C1 control", "\x9b31m", "<U+009B>31m"],
  ["a bidi override", "a\u202egpj.exe\u2066", "a<U+202E>gpj.exe<U+2066>"],
  ["a hidden tag", "a\u{e0041}", "a<U+E0041>"],
])("%s is shown and does nothing", (_, text, shown) => {
  expect(plainText(text)).toBe(shown);
  for (const { style } of paint(text)) expect(style).toEqual({});
});

test("tabs, Japanese and joined emoji are left alone", () => {
  expect(plainText("保存先\t👩‍💻\n")).toBe("保存先\t👩‍💻\n");
});

test("no output reaches the screen or the clipboard with a control character, and the two agree", () => {
  fc.assert(
    fc.property(output, (text) => {
      expect(plainText(text).replace(/[\n\t]/g, "")).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
      expect(textOf([...paint(text)])).toBe(plainText(text));
    }),
    { numRuns: 1000 },
  );
});

test("a link covers its own text, whatever colours cross it", () => {
  fc.assert(
    fc.property(output, fc.nat(30), fc.nat(30), (text, start, length) => {
      const link = { start, end: start + length + 1, path: "/p" };
      const { pieces } = piecesOf(text, [link], 1);
      const textIn = (some) => textOf(some.flatMap(({ runs }) => runs));
      expect(textIn(pieces)).toBe(plainText(text));
      expect(textIn(pieces.filter(({ path }) => path))).toBe(plainText(text).slice(link.start, link.end));
    }),
  );
});

test.each([
  ["one long line", `a${"😀".repeat(30_000)}`],
  ["many lines", "123456\n".repeat(10_000)],
  ["many styles", "\x1b[31ma\x1b[0mb".repeat(5000)],
])("%s is drawn a page at a time, to its end", (_, text) => {
  const runs = (pages) => piecesOf(text, [], pages).pieces.flatMap((piece) => piece.runs);
  expect(runs(1).length).toBeLessThanOrEqual(1500);
  expect(textOf(runs(1)).length).toBeLessThanOrEqual(20_001);
  expect(textOf(runs(1)).isWellFormed()).toBe(true);
  expect(textOf(runs(7))).toBe(plainText(text));
});

test("a page ends with a whole line", () => {
  expect(piecesOf("123456\n".repeat(10_000), [], 1).shown % 7).toBe(0);
});

test("every colour can be read on the screen, in light and in dark", () => {
  const pairs = (file, name) =>
    [...readFileSync(file, "utf8").matchAll(new RegExp(`--${name}: light-dark\\(#(\\w+), #(\\w+)\\)`, "g"))].map(
      (match) => match.slice(1),
    );
  const linear = (share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4);
  const luminance = (hex) =>
    [0.2126, 0.7152, 0.0722].reduce(
      (sum, weight, at) => sum + weight * linear(Buffer.from(hex, "hex")[at] / 255),
      0.05,
    );
  const [screen] = pairs("lib/ui/tokens.css", "sunken");
  const colours = pairs("entrypoints/sidepanel/terminal/screen.css", "colour-\\d+");
  expect(colours).toHaveLength(16);
  for (const [light, dark] of colours) {
    expect(luminance(screen[0]) / luminance(light), light).toBeGreaterThanOrEqual(4.5);
    expect(luminance(dark) / luminance(screen[1]), dark).toBeGreaterThanOrEqual(4.5);
  }
});
