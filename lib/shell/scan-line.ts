export type Quote = "" | "'" | '"';

export interface Word {
  start: number;
  end: number;
  /** Without quotes, and with `~` and variables put in. */
  value: string;
  /** False when only running it would tell its value, as for a glob or a substitution. */
  isKnown: boolean;
  /** It stands where a command's name does. */
  isCommand: boolean;
  /** The quote that is open at its end. */
  quote: Quote;
}

export interface Scan {
  /** Words and operators, in the order that they end. */
  tokens: (Word | string)[];
  /** The word that typing would add to. There is none in a comment, a here-document or after a lone backslash. */
  last?: Word;
  /** A quote, a block, a pipeline or a here-document is still open. */
  isUnfinished: boolean;
}

const OPERATOR = /;;&?|;&|&&|\|\||\|&|<<<|<<-?|&>>?|>>|[<>]&|>\||[<>]\(|[;&|<>()\n]/y;
const REDIRECTION = /[<>][-&|]?$/;
const VARIABLE = /\$(?:(\w+)|\{(\w+)\})/y;
const OTHER_EXPANSION = /\$\{(?:[^{}]|\{[^{}]*\})*\}|\$[#?@*!$-]/y;
/** Its `<<` is a shift. */
const ARITHMETIC = /\$?\(\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)\)/y;
const ESCAPING_QUOTE = /\$'(?:[^'\\]|\\.)*'/sy;
const COMMENT = /#[^\n]*/y;
const HOME = /~(?=[/\s;&|)]|$)/y;

const CLOSERS = new Map(
  Object.entries({ if: "fi", for: "done", while: "done", until: "done", select: "done", case: "esac", "{": "}" }),
);
const BEFORE_COMMAND = /^(?:if|then|elif|else|while|until|do|time|!|\{)$|^\w+\+?=/;

/** Reads as much of bash's grammar as editing a line needs. The shell's own parser takes only whole scripts. */
class Scanner {
  private readonly tokens: (Word | string)[] = [];
  /** What closes each open block, and for a substitution the word that it is part of. */
  private readonly blocks: { closer: string; outer?: Word }[] = [];
  private readonly hereDocuments: { end: string; dropsTabs: boolean }[] = [];
  private at = 0;
  private word?: Word;
  private expectsCommand = true;
  private endsIn?: "comment" | "escape" | "hereDocument";

  constructor(
    private readonly text: string,
    private readonly env: Readonly<Record<string, string>>,
  ) {}

  scan(): Scan {
    while (this.at < this.text.length) this.step();
    const last = this.endsIn ? undefined : { ...(this.word ?? this.newWord()), end: this.at };
    const isQuoted = Boolean(this.word?.quote);
    this.endWord();
    const final = this.tokens.findLast((token) => token !== "\n");
    const isJoined = typeof final === "string" && /^(?:&&|\|[|&]?)$/.test(final);
    const isOpen = this.blocks.length + this.hereDocuments.length > 0;
    return { tokens: this.tokens, last, isUnfinished: isQuoted || isJoined || isOpen || this.endsIn === "escape" };
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    if (match) this.at = pattern.lastIndex;
    return match;
  }

  private newWord(): Word {
    const before = this.tokens.at(-1);
    const isTarget = typeof before === "string" && REDIRECTION.test(before);
    const isCommand = this.expectsCommand && !isTarget;
    return { start: this.at, end: this.at, value: "", isKnown: true, isCommand, quote: "" };
  }

  private step(): void {
    if (this.word?.quote || !this.stepBetweenWords()) this.stepInWord(this.word ?? this.newWord());
  }

  private stepBetweenWords(): boolean {
    if (!this.word && this.take(COMMENT)) {
      if (this.at === this.text.length) this.endsIn = "comment";
      return true;
    }
    if (/[ \t]/.test(this.text.charAt(this.at))) {
      this.endWord();
      this.at++;
      return true;
    }
    if (!/[;&|<>()\n]/.test(this.text.charAt(this.at))) return false;
    this.endWord();
    if (this.take(ARITHMETIC)) this.expectsCommand = true;
    else this.operator(this.take(OPERATOR)?.[0] ?? "");
    return true;
  }

  private stepInWord(word: Word): void {
    const [character, next] = [this.text.charAt(this.at), this.text.charAt(this.at + 1)];
    const isActive = word.quote !== "'";
    if (isActive && character === "\\") {
      this.stepOverEscape(word, next);
      return;
    }
    this.word = word;
    if (isActive && this.expansion(word)) return;
    this.at++;
    if (character === word.quote) word.quote = "";
    else if (!word.quote && (character === "'" || character === '"')) word.quote = character;
    else {
      if (!word.quote && "*?[{".includes(character)) word.isKnown = false;
      word.value += character;
    }
  }

  private stepOverEscape(word: Word, next: string): void {
    this.at += 1 + next.length;
    if (!next) this.endsIn = "escape";
    if (!next || next === "\n") return;
    this.word = word;
    word.value += word.quote && !'$`"\\'.includes(next) ? `\\${next}` : next;
  }

  private expansion(word: Word): boolean {
    const variable = this.take(VARIABLE);
    const name = variable ? (variable[1] ?? variable[2]) : this.at === word.start && this.take(HOME) && "HOME";
    if (name) {
      if (Object.hasOwn(this.env, name)) word.value += this.env[name];
      else word.isKnown = false;
      return true;
    }
    const isOpaque =
      (this.text[this.at] === "$" && this.take(ARITHMETIC)) ||
      this.take(OTHER_EXPANSION) ||
      (!word.quote && this.take(ESCAPING_QUOTE));
    const opener = isOpaque ? undefined : this.take(/\$\(|`/y)?.[0];
    if (!isOpaque && !opener) return false;
    word.isKnown = false;
    if (opener === "`" && this.blocks.some(({ closer }) => closer === "`")) this.close("`");
    else if (opener) {
      this.blocks.push({ closer: opener === "`" ? "`" : ")", outer: word });
      this.tokens.push(opener);
      this.word = undefined;
      this.expectsCommand = true;
    }
    return true;
  }

  private close(closer: string): void {
    const index = this.blocks.findLastIndex((block) => block.closer === closer);
    if (index >= 0) this.word = this.blocks.splice(index)[0]?.outer;
  }

  private endWord(): void {
    const { word } = this;
    if (!word) return;
    this.word = undefined;
    word.end = this.at;
    const [typed, before] = [this.text.slice(word.start, word.end), this.tokens.at(-1)];
    this.tokens.push(word);
    if (before === "<<" || before === "<<-") this.hereDocuments.push({ end: word.value, dropsTabs: before === "<<-" });
    const namesFunction = typeof before === "object" && before.isCommand && before.value === "function";
    if (!word.isCommand) {
      this.expectsCommand = namesFunction || (typeof before === "string" && this.expectsCommand);
      return;
    }
    const closer = CLOSERS.get(typed);
    const closes = typed === this.blocks.at(-1)?.closer;
    if (closer) this.blocks.push({ closer });
    else if (closes) this.blocks.pop();
    this.expectsCommand = closes || BEFORE_COMMAND.test(typed);
  }

  private operator(operator: string): void {
    this.tokens.push(operator);
    const opensArray = operator === "(" && this.text[this.at - 2] === "=";
    if (!REDIRECTION.test(operator)) this.expectsCommand = !opensArray;
    if (operator.endsWith("(")) this.blocks.push({ closer: ")" });
    // Within `case`, it ends a pattern.
    else if (operator === ")" && this.blocks.at(-1)?.closer === ")") this.close(")");
    else if (operator === "\n") this.skipHereDocuments();
  }

  private skipHereDocuments(): void {
    for (let open = this.hereDocuments[0]; open; open = this.hereDocuments[0]) {
      const [, line = "", newline] = this.take(/([^\n]*)(\n?)/y) ?? [];
      if ((open.dropsTabs ? line.replace(/^\t+/, "") : line) === open.end) this.hereDocuments.shift();
      if (newline) continue;
      this.endsIn = "hereDocument";
      return;
    }
  }
}

/** Takes any text, however broken. */
export const scan = (text: string, env: Readonly<Record<string, string>> = {}): Scan => new Scanner(text, env).scan();
