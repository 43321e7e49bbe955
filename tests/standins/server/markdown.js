import { Marked, Renderer } from "marked";
import { escapeHtml, MARKUP } from "./reply-markup.js";

const DISPLAY_MATH = /^(?:\$\$([\s\S]+?)\$\$|\\\[([\s\S]+?)\\\])[ \t]*(?:\n|$)/;
// No space inside the dollars and no digit after them, so that prices stay text.
const INLINE_MATH = /^(?:\$(?!\s)([^$\n]+?)(?<!\s)\$(?!\d)|\\\((.+?)\\\))/;

function mathExtension(markup, level, pattern, opening) {
  const name = `${level}Math`;
  return {
    name,
    level,
    start: (source) => source.match(opening)?.index,
    tokenizer(source) {
      const match = source.match(pattern);
      return match ? { type: name, raw: match[0], tex: (match[1] ?? match[2]).trim() } : undefined;
    },
    renderer: ({ tex }) => markup.math(tex, level === "block"),
  };
}

function createParser(markup) {
  const inline = (tag) =>
    function ({ tokens }) {
      return `<${tag}>${this.parser.parseInline(tokens)}</${tag}>`;
    };
  return new Marked({
    extensions: [
      mathExtension(markup, "block", DISPLAY_MATH, /\n(?:\$\$|\\\[)/),
      mathExtension(markup, "inline", INLINE_MATH, /\$|\\\(/),
    ],
    renderer: {
      html: ({ text }) => escapeHtml(text),
      text(token) {
        return token.tokens ? this.parser.parseInline(token.tokens) : token.escaped ? escapeHtml(token.text) : false;
      },
      code: ({ text, lang = "" }) => markup.code(text, escapeHtml(lang.split(" ")[0])),
      strong: inline(markup.strong ?? "strong"),
      em: inline(markup.em ?? "em"),
      table(token) {
        return markup.table(Renderer.prototype.table.call(this, token));
      },
    },
  });
}

const parsers = Object.fromEntries(Object.entries(MARKUP).map(([name, markup]) => [name, createParser(markup)]));

export const renderMarkdown = (markdown, markup) => parsers[markup].parse(markdown);
