import { escaped } from "../../../text/patterns";
import { MEMORY } from "../../options";
import { UsageError } from "../errors";
import { compiled, fromPosix, withCharacterEscapes } from "../patterns";
import { fromInput, numberOf, type Scalar, type Table, textOf, UNSET } from "./values";

/** A variable. It becomes a table when it is first used as one, and a function's parameter shares that. */
export interface Cell {
  value: Scalar;
  table?: Table;
  caller?: Cell;
}

/** Thrown to leave the rules. */
export class Jump {
  constructor(readonly to: "next" | "nextfile" | "exit") {}
}

const DEFAULTS = { FS: " ", OFS: " ", ORS: "\n", RS: "\n", SUBSEP: "\x1c", NR: 0, FNR: 0, RSTART: 0, RLENGTH: -1 };

export function bounded(text: string): string {
  if (text.length > MEMORY.textBytes) throw new UsageError("string length limit exceeded");
  return text;
}

/** The state of a running program: its variables, and the record with its fields. */
export class Machine {
  locals = new Map<string, Cell>();
  returned: Scalar = UNSET;
  exitCode = 0;
  private readonly globals = new Map(
    Object.entries(DEFAULTS).map(([name, value]): [string, Cell] => [name, { value }]),
  );
  private readonly regexes = new Map<string, RegExp>();
  private record = "";
  private separator = " ";
  private split?: string[];

  cell(name: string): Cell {
    const cell = this.locals.get(name) ?? this.globals.get(name) ?? { value: UNSET };
    if (!this.locals.has(name)) this.globals.set(name, cell);
    return cell;
  }

  table(name: string): Table {
    let cell = this.cell(name);
    while (cell.caller) cell = cell.caller;
    cell.table ??= new Map();
    if (cell.table.size > MEMORY.items) throw new UsageError(`array limit exceeded (${MEMORY.items})`);
    return cell.table;
  }

  get(name: string): Scalar {
    return name === "NF" ? this.fields.length : this.cell(name).value;
  }

  text(name: string): string {
    return textOf(this.get(name));
  }

  set(name: string, value: Scalar): void {
    if (name === "NF") this.resize(numberOf(value));
    else this.cell(name).value = value;
  }

  /** Global, so use it only with methods that ignore `lastIndex`. */
  regex(source: string): RegExp {
    const flags = numberOf(this.get("IGNORECASE")) ? "gi" : "g";
    const regex =
      this.regexes.get(`${flags}/${source}`) ??
      compiled(fromPosix(withCharacterEscapes(source), true, { hasBracketEscapes: true }), flags);
    this.regexes.set(`${flags}/${source}`, regex);
    return regex;
  }

  /** Cuts a text as `FS` would: at blanks, at one character, or at a regular expression. */
  pieces(text: string, separator: string, isRegex = false): string[] {
    if (separator === " " && !isRegex) return text.match(/[^ \t\n]+/g) ?? [];
    if (!text || !separator) return [...text];
    const [pieces, regex] = [
      [] as string[],
      this.regex(separator.length === 1 && !isRegex ? escaped(separator) : separator),
    ];
    let from = 0;
    for (const { 0: found, index } of text.matchAll(regex))
      if (found) {
        pieces.push(text.slice(from, index));
        from = index + found.length;
      }
    return [...pieces, text.slice(from)];
  }

  private get fields(): string[] {
    const lines = (): string[] => (this.text("RS") ? [this.record] : this.record.split("\n"));
    this.split ??= lines().flatMap((line) => this.pieces(line, this.separator));
    return this.split;
  }

  private resize(length: number, change?: (fields: string[]) => void): void {
    if (length < 0 || length > MEMORY.items) throw new UsageError(`attempt to access field ${length}`);
    const { fields } = this;
    this.split = Array.from({ length }, (_, index) => fields[index] ?? "");
    change?.(this.split);
    this.record = this.split.join(this.text("OFS"));
  }

  field(number: number): Scalar {
    if (number < 0) throw new UsageError(`attempt to access field ${number}`);
    return fromInput(number ? (this.fields[number - 1] ?? "") : this.record);
  }

  setField(number: number, text: string): void {
    if (number) this.resize(Math.max(number, this.fields.length), (fields) => fields.splice(number - 1, 1, text));
    else [this.record, this.separator, this.split] = [text, this.text("FS"), undefined];
  }
}
