import { Marked, type Token, type TokenizerExtension } from "marked";

export interface MathsToken {
  type: "maths";
  raw: string;
  tex: string;
  isBlock: boolean;
}

/** As in Pandoc, `$` opens before a non-space and closes after one with no digit next, so "$45 or $60" stays text. */
const MATHS =
  /^(?:\$\$([^$]{1,5000})\$\$|\\\[([\s\S]{1,5000}?)\\\]|\\\((.{1,1000}?)\\\)|\$(?!\s)([^$\n]{1,1000})(?<!\s)\$(?!\d))/;

const maths = (level: "block" | "inline"): TokenizerExtension => ({
  name: "maths",
  level,
  start: level === "inline" ? (source) => source.match(/\$|\\[([]/)?.index : undefined,
  tokenizer(source): MathsToken | undefined {
    const [raw, dollars, brackets, ...inline] = MATHS.exec(source) ?? [];
    const block = dollars ?? brackets;
    if (!raw || (level === "block" && block === undefined)) return undefined;
    return { type: "maths", raw, tex: (block ?? inline.find(Boolean) ?? "").trim(), isBlock: block !== undefined };
  },
});

const marked = new Marked({ gfm: true, breaks: true, extensions: [maths("block"), maths("inline")] });

export const tokensOf = (markdown: string): Token[] => marked.lexer(markdown);
