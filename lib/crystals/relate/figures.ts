import { terms } from "../../text/words";
import { WORDINGS } from "./wordings";

/** An amount, a version or a date. Two figures can differ only if they have a `measure` in common. */
export interface Figure {
  /** What its unit measures, or else the words on either side of it: "port" and "workers". */
  measures: string[];
  hasUnit: boolean;
  value: string;
}

const UNITS = new Map(
  WORDINGS.flatMap(({ units }) => units).flatMap(([spellings, measure, size]) =>
    spellings.split(" ").map((spelling) => [spelling, { measure, size }] as const),
  ),
);
const NUMERALS = new Map(WORDINGS.flatMap(({ numerals }) => Object.entries(numerals)));
const MOMENTS = WORDINGS.flatMap(({ moments }) => Object.entries(moments)).map(
  ([measure, pattern]) => [measure, new RegExp(pattern, "g")] as const,
);
const SPELLINGS = [...UNITS.keys()].sort((a, b) => b.length - a.length).map((unit) => unit.replace("$", "\\$"));
const NUMBER = String.raw`\d+(?:[.,]\d+)*(?:[-–〜~]\d+(?:\.\d+)?)?|\b(?:${[...NUMERALS.keys()].join("|")})\b`;
/** A number inside a name, such as S3 or #231, is no figure. */
const AMOUNT = new RegExp(
  String.raw`(?<![a-z\d#_./-])([$€£¥]|v)?(${NUMBER})(?:[ -]?(${SPELLINGS.join("|")}))?(?![a-z\d])`,
  "g",
);

/** How far before a number its name may be, in characters. */
const LOOKED_BACK = 60;

/** "March 3rd" and "3 Mar" are one day. */
const momentOf = (text: string): string =>
  (
    text.replace(/(?<=\d)(?:st|nd|rd|th)|\bof\b|,? \d{4}$|^\d{4}年|(?<=曜)日/g, "").match(/\d+\p{sc=Han}?|\p{L}+/gu) ??
    []
  )
    .map((part) => part.slice(0, 4).replace(/(?<=^[a-z]{3}).$/, ""))
    .sort()
    .join(" ");

/** The figures of a folded clause, and the clause without them. */
export function figuresIn(clause: string): { figures: Figure[]; rest: string } {
  const figures: Figure[] = [];
  let rest = clause;
  for (const [measure, pattern] of MOMENTS)
    rest = rest.replace(pattern, (text) => {
      figures.push({ measures: [measure], hasUnit: true, value: momentOf(text) });
      return " ~ ";
    });
  for (const { 0: all, 1: sign = "", 2: number = "", 3: suffix, index } of rest.matchAll(AMOUNT)) {
    const unit = UNITS.get(suffix ?? sign);
    const digits = String(NUMERALS.get(number) ?? number).replace(/,(?=\d{3})/g, "");
    const before = terms(rest.slice(Math.max(0, index - LOOKED_BACK), index).replace(AMOUNT, " ")).at(-1);
    const after = terms(/^ ?[\p{L}]+/u.exec(rest.slice(index + all.length))?.[0].replace(/[ぁ-ん].*/, "") ?? "")[0];
    const scaled = (part: string): string => String(Number((Number(part) * (unit?.size ?? 1)).toPrecision(9)));
    figures.push({
      measures: unit ? [unit.measure] : [before, after].filter((word) => word !== undefined),
      hasUnit: unit !== undefined,
      value: unit ? digits.replace(/[\d.]+/g, scaled) : digits,
    });
  }
  return { figures, rest: rest.replace(AMOUNT, " ~ ") };
}

export const isSameMeasure = (a: Figure, b: Figure): boolean => a.measures.some((one) => b.measures.includes(one));

/** A range agrees with what is in it, and version 3.12 with 3.12.1. */
export function agrees(a: Figure, b: Figure): boolean {
  const isWithin = (inner: string, outer: string): boolean => {
    const [low, high] = outer.split(/[-–〜~]/).map(Number);
    return `${inner}.`.startsWith(`${outer}.`) || (Number(inner) >= Number(low) && Number(inner) <= Number(high));
  };
  return isWithin(a.value, b.value) || isWithin(b.value, a.value);
}
