import { StyledText } from "../../output/colour";
import { linesOf } from "../bytes";
import { Machine } from "./machine";
import { fromInput, numberOf, unescaped } from "./values";

/** Thrown for a file that isn't loaded. A program can't wait, so it is run again once the file is there. */
export class MissingFile {
  constructor(readonly name: string) {}
}

export const ASSIGNMENT = /^([a-z_]\w*)=(.*)$/is;

/** A machine with its input and output. Nothing is written until the program has ended. */
export class Streams extends Machine {
  /** By redirection, as `>file` or `|command`. */
  readonly outputs = new Map<string, StyledText>();
  private readonly reading = new Map<string, Iterator<string>>();
  private records: Iterator<string> = [].values();

  /** A file that can't be read is in `files` as undefined. */
  constructor(
    private readonly operands: string[],
    private readonly files: ReadonlyMap<string, string | undefined>,
  ) {
    super();
  }

  assign(assignment: string): boolean {
    const [, name, value = ""] = ASSIGNMENT.exec(assignment) ?? [];
    if (name) this.set(name, fromInput(unescaped(value)));
    return Boolean(name);
  }

  private recordsOf(text: string): Iterator<string> {
    const separator = this.text("RS");
    if (separator.length === 1) return linesOf(text, separator).values();
    const records = this.pieces(separator ? text : text.replace(/^\n+|(?<!\n)\n+$/g, ""), separator || "\n\n+", true);
    return (records.at(-1) ? records : records.slice(0, -1)).values();
  }

  skipFile(): void {
    this.records = [].values();
  }

  nextRecord(): string | undefined {
    for (;;) {
      const { done, value } = this.records.next();
      if (!done) {
        for (const counter of ["NR", "FNR"]) this.set(counter, numberOf(this.get(counter)) + 1);
        return value;
      }
      const operand = this.operands.shift();
      if (operand === undefined) return undefined;
      if (this.assign(operand)) continue;
      this.set("FILENAME", operand);
      this.set("FNR", 0);
      this.records = this.recordsOf(this.files.get(operand) ?? "");
    }
  }

  /** Null for a file that can't be read. */
  recordFrom(name: string): string | undefined | null {
    if (!this.files.has(name)) throw new MissingFile(name);
    const text = this.files.get(name);
    if (text === undefined) return null;
    if (!this.reading.has(name)) this.reading.set(name, this.recordsOf(text));
    return this.reading.get(name)?.next().value;
  }

  close(name: string): void {
    this.reading.delete(name);
  }

  write(target: string, text: string): void {
    this.outputs.set(target, (this.outputs.get(target) ?? new StyledText(false)).add(text));
  }
}
