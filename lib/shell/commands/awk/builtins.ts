import { UsageError } from "../errors";
import { formatTime } from "../time-format";
import { bounded, type Cell } from "./machine";
import type { Streams } from "./streams";
import { compare, fromInput, numberOf, type Scalar, sprintf, type Table, textOf } from "./values";

/** A parsed expression. `set` is there if it can be assigned to, `name` for a variable, `regex` for `/.../`. */
export interface Expression {
  get(): Scalar;
  set?(value: Scalar): void;
  name?: string;
  regex?: string;
  /** For a list in parentheses. */
  items?: Expression[];
}

export const patternOf = ({ regex, get }: Expression): string => regex ?? textOf(get());

const lengthOf = (text: string): number => text.length - (text.match(/[\u{10000}-\u{10ffff}]/gu)?.length ?? 0);

const tableIn = (cell: Cell): Table | undefined => cell.table ?? (cell.caller && tableIn(cell.caller));

export function builtins(machine: Streams, zone?: string): Map<string, (args: Expression[]) => Scalar> {
  const record: Expression = { get: () => machine.field(0), set: (value) => machine.setField(0, textOf(value)) };
  function given(arg?: Expression): Expression {
    if (!arg) throw new UsageError("a function has too few arguments");
    return arg;
  }
  const text = (arg?: Expression): string => textOf(given(arg).get());
  const number = (arg?: Expression): number => numberOf(given(arg).get());
  const table = (arg?: Expression): Table => machine.table(arg?.name ?? "");
  function fill(target: Table, values: Scalar[], first = 1): number {
    target.clear();
    for (const [index, value] of values.entries()) target.set(String(index + first), value);
    return values.length;
  }

  /** `which` is the number of the match to replace, or 0 for all. */
  function replaced(source: string, pattern: string, replacement: string, which: number, hasGroups = false) {
    let [result, from, count, seen] = ["", 0, 0, 0];
    for (const match of source.matchAll(machine.regex(pattern))) {
      if ((!match[0] && seen && match.index === from) || (++seen !== which && which)) continue;
      const filled = replacement.replace(hasGroups ? /\\[\d&\\]|&/g : /\\[&\\]|&/g, (mark) =>
        mark === "&" ? match[0] : /\d/.test(mark) ? (match[Number(mark[1])] ?? "") : mark.slice(1),
      );
      result = bounded(result + source.slice(from, match.index) + filled);
      from = match.index + match[0].length;
      count++;
    }
    return { result: result + source.slice(from), count };
  }
  const substitute =
    (which: number) =>
    ([pattern, replacement, target = record]: Expression[]): Scalar => {
      const { result, count } = replaced(text(target), patternOf(given(pattern)), text(replacement), which);
      if (count) target.set?.(result);
      return count;
    };
  const mathematics = (["sqrt", "exp", "log", "sin", "cos"] as const).map(
    (name) => [name, ([x]: Expression[]) => Math[name](number(x))] as const,
  );

  const functions: Record<string, (args: Expression[]) => Scalar> = {
    ...Object.fromEntries(mathematics),
    length: ([arg = record]) => (arg.name ? tableIn(machine.cell(arg.name))?.size : undefined) ?? lengthOf(text(arg)),
    substr([source, start, length]) {
      const from = Math.max(Math.trunc(number(start)), 1) - 1;
      return [...text(source)].slice(from, length && from + Math.max(0, Math.trunc(number(length)))).join("");
    },
    index([source, wanted]) {
      const whole = text(source);
      const at = whole.indexOf(text(wanted));
      return at < 0 ? 0 : lengthOf(whole.slice(0, at)) + 1;
    },
    split([source, target, separator]) {
      const pieces = machine.pieces(
        text(source),
        separator ? patternOf(separator) : machine.text("FS"),
        Boolean(separator?.regex),
      );
      return fill(table(target), pieces.map(fromInput));
    },
    match([source, pattern, groups]) {
      const whole = text(source);
      const [match] = whole.matchAll(machine.regex(patternOf(given(pattern))));
      machine.set("RSTART", match ? lengthOf(whole.slice(0, match.index)) + 1 : 0);
      machine.set("RLENGTH", match ? lengthOf(match[0]) : -1);
      if (groups)
        fill(
          table(groups),
          [...(match ?? [])].map((group) => fromInput(group ?? "")),
          0,
        );
      return machine.get("RSTART");
    },
    sub: substitute(1),
    gsub: substitute(0),
    gensub: ([pattern, replacement, how, target = record]) =>
      replaced(
        text(target),
        patternOf(given(pattern)),
        text(replacement),
        /^g/i.test(text(how)) ? 0 : number(how) || 1,
        true,
      ).result,
    sprintf: ([format, ...values]) =>
      sprintf(
        text(format),
        values.map((value) => value.get()),
      ),
    tolower: ([source]) => text(source).toLowerCase(),
    toupper: ([source]) => text(source).toUpperCase(),
    asort: ([source, target = source]) => fill(table(target), [...table(source).values()].sort(compare)),
    asorti: ([source, target = source]) => fill(table(target), [...table(source).keys()].sort(compare)),
    int: ([x]) => Math.trunc(number(x)),
    atan2: ([y, x]) => Math.atan2(number(y), number(x)),
    rand: () => Math.random(),
    srand: () => 0,
    systime: () => Math.floor(Date.now() / 1000),
    strftime: ([format, at]) => formatTime(text(format), at ? number(at) * 1000 : Date.now(), zone),
    fflush: () => 0,
    close([name]) {
      machine.close(text(name));
      return 0;
    },
  };
  return new Map(Object.entries(functions));
}
