import { escaped } from "../../../text/patterns";
import { UsageError } from "../errors";
import { compiled, fromPosix, withCharacterEscapes } from "../patterns";

/** A line number, `$`, `first~step`, `+count`, or a pattern. `null` is the pattern last used. */
export type Address = string | RegExp | null;

export interface Instruction {
  from?: Address;
  to?: Address;
  isNegated: boolean;
  name: string;
  /** A label, an exit code, text to add, or a replacement. */
  text: string;
  pattern?: RegExp | null;
  /** The flags of `s`, or the characters that `y` replaces. */
  detail?: string;
  /** Where a branch leads, or where a block ends. */
  target?: number;
}

class Reader {
  private at = 0;

  constructor(
    private readonly script: string,
    private readonly isExtended: boolean,
  ) {}

  take(pattern: RegExp): string {
    const sticky = new RegExp(pattern, "y");
    sticky.lastIndex = this.at;
    const text = sticky.exec(this.script)?.[0] ?? "";
    this.at += text.length;
    return text;
  }

  /** Up to the next delimiter. One in a pattern's brackets doesn't count. */
  delimited(mark: string, isPattern = false): string {
    const brackets = isPattern ? "\\[\\^?\\]?(?:\\[:\\w+:\\]|[^\\]\\n])*\\]|" : "";
    const text = this.take(new RegExp(`(?:${brackets}\\\\[^]|(?!${escaped(mark)})[^\\n])*`));
    if (!mark || !this.take(new RegExp(escaped(mark)))) throw new UsageError("unterminated command or pattern");
    const isOperatorWhenBare = isPattern && this.isExtended && mark === "|";
    return text.replace(/\\[\s\S]/g, (pair) => (pair[1] === mark && !isOperatorWhenBare ? mark : pair));
  }

  pattern(source: string, flags: string): RegExp | null {
    const modes = `g${/i/i.test(flags) ? "i" : ""}${/m/i.test(flags) ? "m" : ""}`;
    return source ? compiled(fromPosix(withCharacterEscapes(source), this.isExtended), modes) : null;
  }

  address(): Address | undefined {
    const opening = this.take(/\/|\\./);
    if (opening) return this.pattern(this.delimited(opening.slice(-1), true), this.take(/[IM]*/));
    return this.take(/\d+~\d+|\+?\d+|\$/y) || undefined;
  }

  operands(name: string): Pick<Instruction, "text" | "pattern" | "detail"> {
    if (name === "s" || name === "y") {
      const mark = this.take(/./);
      const [source, text, detail] = [
        this.delimited(mark, name === "s"),
        this.delimited(mark),
        this.take(/[gpiImM\d]*/),
      ];
      if (name === "s") return { text, detail, pattern: this.pattern(source, detail) };
      const [from = "", to = ""] = [source, text].map((one) => withCharacterEscapes(one).replaceAll("\\\\", "\\"));
      if ([...from].length !== [...to].length) throw new UsageError("strings for 'y' command are different lengths");
      return { text: to, detail: from };
    }
    if ("aic".includes(name)) {
      this.take(/ *(?:\\\n?)?/);
      return { text: withCharacterEscapes(this.take(/(?:\\[\s\S]|[^\n])*/)).replace(/\\([\s\S])/g, "$1") };
    }
    if (":btTqQ".includes(name)) return { text: this.take(/[^;\n}]*/).trim() };
    if (!"{}=dDgGhHnNpPxzF".includes(name)) throw new UsageError(`unknown command: '${name}'`);
    return { text: "" };
  }
}

export function parseScript(script: string, isExtended: boolean): Instruction[] {
  const reader = new Reader(script, isExtended);
  const [instructions, blocks]: [Instruction[], Instruction[]] = [[], []];
  for (;;) {
    reader.take(/(?:[\s;]|#.*)*/);
    const from = reader.address();
    const to = reader.take(/ *, */y) ? reader.address() : undefined;
    const [isNegated, name] = [reader.take(/[ !]*/).includes("!"), reader.take(/./)];
    if (!name && from === undefined) break;
    if (!name) throw new UsageError("missing command");
    const instruction: Instruction = { from, to, isNegated, name, ...reader.operands(name) };
    if (name === "{") blocks.push(instruction);
    else if (reader.take(/[ \t]*[^\s;}#]/y)) throw new UsageError(`extra characters after '${name}' command`);
    if (name === "}") {
      const opening = blocks.pop();
      if (!opening) throw new UsageError("unexpected '}'");
      opening.target = instructions.length;
    }
    instructions.push(instruction);
  }
  if (blocks.length) throw new UsageError("unmatched '{'");
  for (const branch of instructions.filter(({ name }) => "btT".includes(name))) {
    const label = instructions.findIndex(({ name, text }) => name === ":" && text === branch.text);
    if (branch.text && label < 0) throw new UsageError(`can't find label for jump to '${branch.text}'`);
    branch.target = branch.text ? label : instructions.length;
  }
  return instructions;
}
