import type { StyledText } from "../../output/colour";
import { pace } from "../../pace";
import { UsageError } from "../errors";
import type { Address, Instruction } from "./script";
import { substituted } from "./substitute";

export interface Line {
  text: string;
  file: string;
  isEnded: boolean;
}

/** Runs a script over one stream of lines. */
export class Editor {
  /** Set by `q` and `Q`. */
  exitCode?: number;
  private number = 0;
  private space = "";
  private hold = "";
  private appended = "";
  private isReplaced = false;
  private owesEnd = false;
  private lastPattern?: RegExp;
  /** For each range that is open, the line at which it began. */
  private readonly ranges = new Map<Instruction, number>();

  constructor(
    private readonly script: readonly Instruction[],
    private readonly lines: readonly Line[],
    private readonly out: StyledText,
    private readonly style: { isQuiet: boolean; end: string },
  ) {
    for (const instruction of script) if (instruction.from === "0") this.ranges.set(instruction, 0);
  }

  async run(signal?: AbortSignal): Promise<void> {
    while (this.number < this.lines.length && this.exitCode === undefined) {
      this.space = this.read();
      if (this.cycle() && !this.style.isQuiet) this.print(this.space);
      this.flush();
      await pace();
      signal?.throwIfAborted();
    }
  }

  private read(): string {
    this.flush();
    this.isReplaced = false;
    return this.lines[this.number++]?.text ?? "";
  }

  private flush(): void {
    if (this.appended) this.write(this.appended);
    this.appended = "";
  }

  private write(text: string): void {
    this.out.add((this.owesEnd ? this.style.end : "") + text);
    this.owesEnd = false;
  }

  /** A last line that had no newline gets one only if more follows. */
  private print(text: string): void {
    const isEnded = this.lines[this.number - 1]?.isEnded;
    this.write(isEnded ? text + this.style.end : text);
    this.owesEnd = !isEnded;
  }

  private used(pattern?: RegExp | null): RegExp {
    this.lastPattern = pattern ?? this.lastPattern;
    if (!this.lastPattern) throw new UsageError("no previous regular expression");
    return this.lastPattern;
  }

  private isAt(address: Address): boolean {
    if (typeof address !== "string") return this.space.search(this.used(address)) >= 0;
    const [first = 0, step] = (address === "$" ? [this.lines.length] : address.split("~")).map(Number);
    return step ? this.number >= first && (this.number - first) % step === 0 : this.number === first;
  }

  private selects(instruction: Instruction): boolean {
    const { from, to } = instruction;
    if (from === undefined || to === undefined) return from === undefined || this.isAt(from);
    const began = this.ranges.get(instruction);
    if (began === undefined && !this.isAt(from)) return false;
    const start = began ?? this.number;
    const last =
      typeof to === "string" && /^\+?\d+$/.test(to) ? Number(to) + (to.startsWith("+") ? start : 0) : undefined;
    if (last === undefined ? began !== undefined && this.isAt(to) : this.number >= last)
      this.ranges.delete(instruction);
    else this.ranges.set(instruction, start);
    return true;
  }

  /** Gives false if the line is deleted. */
  private cycle(): boolean {
    for (let at = 0, instruction = this.script[0]; instruction; instruction = this.script[++at]) {
      const { name, text, target = at } = instruction;
      const isLast = this.number >= this.lines.length;
      if (this.selects(instruction) === instruction.isNegated) at = name === "{" ? target : at;
      else if ("btT".includes(name)) {
        if (name === "b" || this.isReplaced === (name === "t")) at = target;
        if (name !== "b") this.isReplaced = false;
      } else if (name === "q" || name === "Q") {
        this.exitCode = Number(text);
        return name === "q";
      } else if (name === "D" && this.space.includes("\n"))
        [this.space, at] = [this.space.slice(this.space.indexOf("\n") + 1), -1];
      else if ("cdD".includes(name)) {
        if (name === "c" && (instruction.isNegated || !this.ranges.has(instruction))) this.write(`${text}\n`);
        return false;
      } else if (isLast && (name === "n" || name === "N")) break;
      else this.edit(instruction);
    }
    return true;
  }

  private edit({ name, text, pattern, detail = "" }: Instruction): void {
    const { space, hold } = this;
    if (name === "s") {
      const result = substituted(space, this.used(pattern), text, detail);
      if (result === undefined) return;
      [this.space, this.isReplaced] = [result, true];
      if (detail.includes("p")) this.print(result);
    } else if (name === "y") this.space = space.replace(/./gsu, (one) => [...text][[...detail].indexOf(one)] ?? one);
    else if (name === "p") this.print(space);
    else if (name === "P") this.write(`${space.split("\n", 1)[0]}\n`);
    else if (name === "i") this.write(`${text}\n`);
    else if (name === "a") this.appended += `${text}\n`;
    else if (name === "=") this.write(`${this.number}\n`);
    else if (name === "F") this.write(`${this.lines[this.number - 1]?.file}\n`);
    else if (name === "n") {
      if (!this.style.isQuiet) this.print(space);
      this.space = this.read();
    } else if (name === "N") this.space += this.style.end + this.read();
    else if (name === "h" || name === "H") this.hold = name === "h" ? space : `${hold}\n${space}`;
    else if (name === "g" || name === "G") this.space = name === "g" ? hold : `${space}\n${hold}`;
    else if (name === "x") [this.space, this.hold] = [hold, space];
    else if (name === "z") this.space = "";
  }
}
