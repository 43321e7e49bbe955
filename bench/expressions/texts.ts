/** A start, and a part that is repeated: runs of one character, marks that are never closed, and cues with no end. */
const SHAPES: [start: string, pump: string][] = [
  ...[" ", "\n", "[", "`", ".", "1", "a", "あ", "ア", "*", "_", ">", "?", "「", "\u0301"].map(
    (pump): [string, string] => ["x", pump],
  ),
  ...["> ", "- ", "*a ", "_a ", "~~a ", "[a](", "![", "<a ", "$a ", "a.", "a@", "1 ", "a\n", "|a", "a. ", "why "].map(
    (pump): [string, string] => ["", pump],
  ),
  ["", "password="],
  ["", "«Baton packet a begins»\n"],
  ["", "«Baton packet a ends b»\n"],
  ["", "```\n"],
  ["", "eyJaaaaaaaa_"],
  ["https://example.com/", "."],
  ["|a|b|\n|-|-|\n", "|1|2|\n"],
  ["", "保存先はどちらにしますか"],
];

/** Each hostile text at about this length, by a short name. */
export const hostileTexts = (length: number): [name: string, text: string][] =>
  SHAPES.map(([start, pump]) => [JSON.stringify(start + pump), `${start}${pump.repeat(length / pump.length)}x`]);
