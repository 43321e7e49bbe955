import type { MarkedToken, Token } from "marked";
import { passagesOf } from "@/lib/store/citations";
import { clip, oneLine } from "@/lib/text/fold";
import { tokensOf } from "@/lib/ui/markdown-tokens";

const READ = 1000;
const LONGEST = 240;
const ENDS_IN_PUNCTUATION = /[.!?:;,…。！？：、]$/;

const wordsOf = (tokens: Token[]): string =>
  (tokens as MarkedToken[])
    .map((token) => {
      if (token.type === "list") return wordsOf(token.items);
      if ("tokens" in token && token.tokens) return wordsOf(token.tokens) + (token.type === "heading" ? ":" : "");
      return token.type === "hr" ? "" : "text" in token ? token.text : token.raw;
    })
    .join("");

/** The start of a text as one plain line. Headings stay, since they tell a decision from a suggestion. */
export function openingOf(markdown: string): string {
  const lines = passagesOf(markdown.slice(0, READ))
    .map(({ text }) => (text.startsWith("|") ? "" : oneLine(wordsOf(tokensOf(text.trim())))))
    .filter(Boolean);
  const parted = lines.map((line, index) => (ENDS_IN_PUNCTUATION.test(line) || !lines[index + 1] ? line : `${line} ·`));
  return clip(parted.join(" "), LONGEST);
}
