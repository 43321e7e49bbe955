import type { StyledText } from "../output/colour";
import { encoded, linesOf } from "./bytes";
import type { Options } from "./options";

/** Selects and prints the lines of one file after another, as `grep`'s options say. */
export class LineSearch {
  private readonly flags: Set<string>;
  private readonly before: number;
  private readonly after: number;
  private readonly most: number;
  private readonly end: string;
  private readonly groupSeparator?: string;
  private hasPrinted = false;

  constructor(
    private readonly pattern: RegExp,
    options: Options,
    private readonly out: StyledText,
  ) {
    this.flags = new Set(options.given.map(({ key }) => key));
    this.before = options.count("B") ?? options.count("C") ?? 0;
    this.after = options.count("A") ?? options.count("C") ?? 0;
    this.most = options.count("m") ?? Number.POSITIVE_INFINITY;
    this.end = options.has("z") ? "\0" : "\n";
    if (options.has("A", "B", "C") && !options.has("no-group-separator"))
      this.groupSeparator = options.value("group-separator") ?? "--";
  }

  /** The numbers of the selected lines, from 0. */
  select(text: string, most = this.most): { lines: string[]; selected: number[] } {
    const [lines, selected, isInverted] = [linesOf(text, this.end), [] as number[], this.flags.has("v")];
    for (const [index, line] of lines.entries()) {
      if (selected.length >= Math.min(most, this.most)) break;
      if (line.search(this.pattern) >= 0 !== isInverted) selected.push(index);
    }
    return { lines, selected };
  }

  addName(name: string, separator: string): void {
    this.out.add(name, "path");
    if (this.flags.has("Z")) this.out.add("\0");
    else this.out.add(separator, separator === "\n" ? undefined : "separator");
  }

  print(name: string | undefined, lines: readonly string[], selected: readonly number[]): void {
    const chosen = new Set(selected);
    const offsets = [0];
    if (this.flags.has("b")) for (const line of lines) offsets.push((offsets.at(-1) ?? 0) + encoded(line).length + 1);
    let next = -1;
    for (const hit of selected) {
      const from = Math.max(hit - this.before, next, 0);
      if (this.groupSeparator !== undefined && this.hasPrinted && from !== next)
        this.out.add(this.groupSeparator, "separator").add("\n");
      next = Math.min(hit + this.after + 1, lines.length);
      for (let index = from; index < next; index++)
        this.printLine(name, lines[index] ?? "", { index, offset: offsets[index] ?? 0, isSelected: chosen.has(index) });
      this.hasPrinted = true;
    }
  }

  private printLine(
    name: string | undefined,
    line: string,
    place: { index: number; offset: number; isSelected: boolean },
  ) {
    const { out, flags } = this;
    const separator = place.isSelected ? ":" : "-";
    const addPrefix = (column: number): void => {
      if (name !== undefined) this.addName(name, separator);
      if (flags.has("n")) out.add(String(place.index + 1), "number").add(separator, "separator");
      if (flags.has("b"))
        out.add(String(place.offset + encoded(line.slice(0, column)).length), "number").add(separator, "separator");
    };
    if (!flags.has("o")) addPrefix(0);
    let from = 0;
    for (const match of place.isSelected ? line.matchAll(this.pattern) : []) {
      const skipped = match.groups?.skipped?.length ?? 0;
      const [start, text] = [match.index + skipped, match[0].slice(skipped)];
      if (!text) continue;
      if (flags.has("o")) addPrefix(start);
      else out.add(line.slice(from, start));
      out.add(text, "match").add(flags.has("o") ? this.end : "");
      from = start + text.length;
    }
    if (!flags.has("o")) out.add(line.slice(from) + this.end);
  }
}
