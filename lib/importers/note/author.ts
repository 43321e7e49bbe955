import type { Actor } from "../../events/event";
import { proseLines } from "../../text/sentences";

/** Front matter that web clippers, chat exporters and agents' instruction files write. */
const FOREIGN_FIELDS = [
  "source",
  "url",
  "link",
  "author",
  "authors",
  "clipped",
  "model",
  "conversation_id",
  "globs",
  "allowed-tools",
];

const label = (names: string): RegExp =>
  new RegExp(`^[^\\p{L}\\n]{0,12}(?:${names})(?: said| \\([^()\\n]{0,40}\\))?[*_ ]{0,4}(?:[:：]|$)`, "imu");
const ASKER = label("you|user|me|human|prompt|あなた|ユーザー?");
const ANSWERER = label(
  "assistant|agent|ai|chatgpt|gpt[\\w.-]{0,8}|claude|gemini|copilot|grok|deepseek|perplexity|le chat|cursor|codex|response|アシスタント",
);

const FOREIGN_SIGNS = [
  // A licence, or a project's README
  /^[^\p{L}\n]{0,6}(?:copyright (?:\(c\)|©|\d{4})|© ?\d{4})|all rights reserved|^#{1,3} (?:licen[cs]e|contributing|install(?:ation)?|usage|change ?log)$|img\.shields\.io/imu,
  // A byline, a mail, or where it was taken from
  /^[*_]{0,2}(?:By \p{Lu}\p{Ll}+ \p{Lu}\p{Ll}+[*_]{0,2}$|(?:Author|著者)[*_]{0,2}[:：]|From: .{0,100}@|(?:Source|URL|出典)[*_]{0,2}[:：][*_ ]{0,3}<?http)/mu,
  // An AI's work
  /(?:generated|exported|written) (?:with|by|from) \[?(?:claude|chatgpt|codex|cursor|gemini|copilot|perplexity|deepseek|grok|le chat)|^# (?:CLAUDE|AGENTS)\.md|utm_source=chatgpt\.com/im,
  /^\s{0,4}(?:Certainly|Sure|Absolutely|Of course|Great question)[!,] /,
];

/** A file is the user's own words only while nothing in it says otherwise, since those can make a decision. */
export function authorOf(text: string, fields: ReadonlyMap<string, string>): Actor {
  const prose = proseLines(text).join("\n");
  const isForeign =
    FOREIGN_FIELDS.some((field) => fields.has(field)) ||
    (ASKER.test(prose) && ANSWERER.test(prose)) ||
    FOREIGN_SIGNS.some((sign) => sign.test(prose));
  return isForeign ? "other" : "user";
}
