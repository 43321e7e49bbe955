import { UsageError } from "../errors";

const BLANK = /(?:[ \t\r]|\\\n|#.*)*/y;
const TOKEN =
  /"(?:\\.|[^"\\\n])*"|(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?|\w+|[-+*/%^<>=!]=|\+\+|--|&&|\|\||!~|>>|\*\*|./sy;
/** Each character can be read in one way only, or an unclosed expression would take exponential time. */
const REGEX = /\/(?:\[(?:\^\]|\^(?!\])|\]|(?![\]^]))(?:\[:\w+:\]|\\.|(?!\[:\w+:\])[^\]\\\n])*\]|\\.|[^/[\\\n])*\//y;

/** Read on demand, since only the parser knows whether a slash divides or opens a regular expression. */
export class Tokens {
  at = 0;

  constructor(private readonly source: string) {}

  private match(pattern: RegExp): string {
    BLANK.lastIndex = this.at;
    this.at += BLANK.exec(this.source)?.[0].length ?? 0;
    pattern.lastIndex = this.at;
    return pattern.exec(this.source)?.[0] ?? "";
  }

  /** Empty at the end. */
  peek(): string {
    return this.match(TOKEN);
  }

  next(): string {
    const token = this.peek();
    this.at += token.length;
    return token;
  }

  accept(...tokens: string[]): string | undefined {
    return tokens.includes(this.peek()) ? this.next() : undefined;
  }

  /** Whether a token comes next with no space before it. */
  touches(token: string): boolean {
    return this.source.startsWith(token, this.at);
  }

  expect(token: string): void {
    if (!this.accept(token)) this.fail();
  }

  skip(...tokens: string[]): void {
    while (this.accept(...tokens));
  }

  name(): string {
    return /^[a-z_]/i.test(this.peek()) ? this.next() : this.fail();
  }

  regex(): string {
    const text = this.match(REGEX) || this.fail();
    this.at += text.length;
    return text.slice(1, -1);
  }

  fail(): never {
    throw new UsageError(
      `syntax error at ${this.peek() ? `'${this.source.slice(this.at, this.at + 20)}'` : "the end"}`,
    );
  }
}
