import { UsageError } from "./errors";
import { MONTHS } from "./time-format";

const NUMBER = /^[ \t]*-?(?:\d+\.?\d*|\.\d+)/;
const numberIn = (text: string): number => Number(NUMBER.exec(text)?.[0] ?? 0);

/** What is compared in place of the text, by flag. */
const MEANINGS: Record<string, (text: string) => string | number> = {
  n: numberIn,
  g: (text) => (Number.isNaN(Number.parseFloat(text)) ? Number.NEGATIVE_INFINITY : Number.parseFloat(text)),
  h: (text) => numberIn(text) * 1024 ** ("KMGTP".indexOf(text.replace(NUMBER, "").charAt(0).toUpperCase() || "?") + 1),
  M: (text) => MONTHS.findIndex((month) => text.trimStart().toLowerCase().startsWith(month.slice(0, 3).toLowerCase())),
  // Numbers by value, and letters before other characters.
  V: (text) =>
    text.replace(/\d+|[^a-z]/gi, (run) => (/\d/.test(run) ? `\x01${run.padStart(30, "0")}` : `\u0100${run}`)),
};

export interface Key {
  valueIn(line: string): string | number;
  isReversed: boolean;
}

function fieldsOf(line: string, separator?: string): { start: number; end: number }[] {
  let at = 0;
  return (separator ? line.split(separator) : (line.match(/[ \t]+[^ \t]*|[^ \t]+/g) ?? [])).map(({ length }) => {
    const start = at;
    at += length + (separator?.length ?? 0);
    return { start, end: start + length };
  });
}

/** A key such as `2.3,2nr`, over lines of bytes. One with no flags of its own takes `usual`. */
export function keyOf(spec: string, usual: string, separator?: string): Key {
  const [, first, skip = 1, startFlags = "", last, keep, endFlags = ""] =
    /^([1-9]\d*)(?:\.(\d+))?([bdfghMnrV]*)(?:,(\d+)(?:\.(\d+))?([bdfghMnrV]*))?$/.exec(spec) ?? [];
  if (!first) throw new UsageError(`invalid field specification '${spec}'`);
  const flags = startFlags + endFlags || usual;
  const meaning = Object.entries(MEANINGS).find(([flag]) => flags.includes(flag))?.[1];
  return {
    isReversed: flags.includes("r"),
    valueIn(line) {
      const fields = spec === "1" ? [{ start: 0, end: line.length }] : fieldsOf(line, separator);
      const startOf = (field: string): number => {
        const start = fields[Number(field) - 1]?.start ?? line.length;
        return flags.includes("b") ? start + line.slice(start).search(/[^ \t]|$/) : start;
      };
      const end = last && Number(keep) ? startOf(last) + Number(keep) : fields[Number(last) - 1]?.end;
      let text = line.slice(startOf(first) + Number(skip) - 1, end);
      if (flags.includes("d")) text = text.replace(/[^a-z\d \t]/gi, "");
      if (flags.includes("f")) text = text.replace(/[a-z]+/g, (letters) => letters.toUpperCase());
      return meaning ? meaning(text) : text;
    },
  };
}
