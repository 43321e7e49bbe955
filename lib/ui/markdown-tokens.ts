import { Lexer, Marked, type Token, type TokenizerExtension, type TokensList } from "marked";

export interface MathsToken {
  type: "maths";
  raw: string;
  tex: string;
  isBlock: boolean;
}

/** Longer texts are pasted logs and data, which are slow to parse and read better as they are. */
const LONGEST_PARSED = 100_000;
/** A longer paragraph is read line by line, and a longer line has no links or emphasis. */
const LONGEST_PARAGRAPH = 3000;
/** Of quotations, lists and emphasis inside one another. */
const DEEPEST = 16;
/** Marked reads a quotation again for each unmarked line that continues it, which doubles the work at every depth. */
const MOST_READ = 10 * LONGEST_PARSED;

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

const asCode = (text: string): Token => ({ type: "code", raw: text, text });
const asText = (text: string): Token => ({ type: "text", raw: text, text });

/** Shows as it is whatever would take Marked quadratic time, or overflow its stack. */
class BoundedLexer extends Lexer {
  private depth = 0;
  private read = 0;

  private deeper<Result>(lex: () => Result): Result {
    this.depth++;
    const result = lex();
    this.depth--;
    return result;
  }

  override blockTokens(source: string, tokens?: Token[], isClipped?: boolean): Token[];
  override blockTokens(source: string, tokens?: TokensList, isClipped?: boolean): TokensList;
  override blockTokens(source: string, tokens: Token[] = [], isClipped = false): Token[] {
    this.read += source.length;
    if (this.depth < DEEPEST && this.read <= MOST_READ)
      return this.deeper(() => super.blockTokens(source, tokens, isClipped));
    tokens.push(asCode(source));
    return tokens;
  }

  override inlineTokens(source: string, tokens: Token[] = []): Token[] {
    if (this.depth < DEEPEST && source.length <= LONGEST_PARAGRAPH)
      return this.deeper(() => super.inlineTokens(source, tokens));
    for (const [index, line] of source.split("\n").entries()) {
      if (index) tokens.push({ type: "br", raw: "\n" });
      if (this.depth < DEEPEST && line.length <= LONGEST_PARAGRAPH) this.inlineTokens(line, tokens);
      else tokens.push(asText(line));
    }
    return tokens;
  }
}

export const tokensOf = (markdown: string): Token[] =>
  markdown.length > LONGEST_PARSED ? [asCode(markdown)] : new BoundedLexer(marked.defaults).lex(markdown);
