import { literal } from "../crystals/article/literal";
import { fenceFor } from "../text/fences";

// Readers of Markdown disagree on where code ends, so nothing here relies on agreement: a block of code is written in
// the one form that all of them know, and everything else is harmless whether or not it is taken for code.

const OPENING_FENCE = /^([ \t]*)(`{3,}(?=[^`]*$)|~{3,})[ \t]*(\S*)/;

/** Other names, such as `mermaid` and `dataviewjs`, have an editor draw or run the block. */
const LANGUAGES = new Set(
  `bash c c# c++ cpp cs csharp css csv dart diff dockerfile elixir go graphql haskell html http ini java javascript js
  json jsx kotlin lua makefile markdown md perl php powershell py python r rb ruby rust scala scss sh shell sql swift
  text toml ts tsx typescript vue xml yaml yml zsh`.split(/\s+/),
);

/** Maths on lines of its own. Any other `$$` might open a block that swallows the fence of a later one. */
const MATHS = /^(\$\$(?:[^$`\n]{1,2000}|\n(?:[^$`\n]{1,500}\n){1,40})\$\$)$/m;

const ACTIVE = new RegExp(
  [
    /\\[^\n]/, // an escape, whose character is not looked at again
    /`{3,}|~{3,}/, // a fence inside a quotation or a list
    /(?<ticks>``?)(?<code>[^`\n]{1,500})\k<ticks>(?!`)/,
    /<https?:\/\/[\w./:#?&=+-]{1,2000}>/,
    /<(?=[a-z/!?%])|!(?=\[)|\$(?=\$)|%(?=%)/, // HTML, an image or embed, maths, and a comment of Obsidian's
  ]
    .map(({ source }) => source)
    .join("|"),
  "gi",
);

/** A type's parameters. With no attribute, such a tag fetches nothing even where it is taken for HTML. */
const BARE_TAG = /<\/?(?!script|style|plaintext|textarea|title|xmp|no|iframe)[\w ,.:[\]]{1,80}>/gi;
const RISKY = /<[a-z/!?%]|!\[|\$\$|%%/i;

const entities = (text: string): string =>
  text.replace(/[&<>![\]*_\\$%|~]/g, (character) => `&#${character.charCodeAt(0)};`);

function defused(mark: string, code: string | undefined): string {
  if (code !== undefined) return RISKY.test(code.replace(BARE_TAG, " ")) ? `<code>${entities(code)}</code>` : mark;
  if (mark === "<" || mark === "\\<") return "&lt;";
  if (mark === "!") return "\\!";
  if (/^\\?[$%]$/.test(mark)) return entities(mark.slice(-1));
  return /^[`~]/.test(mark) ? mark.replace(/./g, "\\$&") : mark;
}

const inline = (text: string): string =>
  text.replace(ACTIVE, (mark, _ticks: string | undefined, code: string | undefined) => defused(mark, code));

/** In maths a space changes nothing, where an entity would. */
const spaced = (maths: string): string => maths.replace(/<(?=[a-z/!?%])|!(?=\[)|%(?=%)|~(?=~)/gi, "$& ");

const prose = (text: string): string =>
  text
    .split(MATHS)
    .map((piece, index) => (index % 2 ? spaced(piece) : inline(piece)))
    .join("");

function codeBlock(lines: string[], language: string): string {
  const code = lines.map((line) => `${line}\n`).join("");
  const fence = fenceFor(code, 3);
  return `${fence}${LANGUAGES.has(language.toLowerCase()) ? language : ""}\n${code}${fence}`;
}

/**
 * Captured Markdown that reads as before, but loads and runs nothing when it is opened, and leaves no block open.
 * An image becomes a link, and HTML becomes text. Headings start at level `topLevel`.
 */
export function inert(markdown: string, topLevel = 1): string {
  const lines = markdown.split(/\r\n|[\n\r\u2028\u2029]/);
  const blocks: string[] = [];
  let words: string[] = [];
  const endProse = (): void => {
    const [first, last] = [words.findIndex((line) => line.trim()), words.findLastIndex((line) => line.trim())];
    if (first >= 0) blocks.push(prose(words.slice(first, last + 1).join("\n")));
    words = [];
  };
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? "";
    const [, indent = "", fence, language = ""] = OPENING_FENCE.exec(line) ?? [];
    if (!fence) {
      words.push(line.replace(/^#{1,6}(?= )/, (marks) => marks.padEnd(topLevel, "#")));
      continue;
    }
    const closes = (text: string): boolean => text.length >= fence.length && !text.replaceAll(fence.charAt(0), "");
    const code: string[] = [];
    for (let next = lines[++at]; next !== undefined && !closes(next.trim()); next = lines[++at])
      code.push(next.startsWith(indent) ? next.slice(indent.length) : next);
    endProse();
    blocks.push(codeBlock(code, language));
  }
  endProse();
  return blocks.join("\n\n");
}

/** Captured text as words on one line, fit for a heading or the label of a link. */
export const inertLine = (text: string): string => inline(literal(text));
