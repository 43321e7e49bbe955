import { UsageError } from "../errors";

/** Input that looks like a number, and compares as one. */
export interface Numeric {
  text: string;
  number: number;
}

export type Scalar = string | number | Numeric;
export type Table = Map<string, Scalar>;

export const UNSET: Numeric = { text: "", number: 0 };
const NUMBER = /^[ \t\n]*[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?[ \t\n]*/i;

export const fromInput = (text: string): Scalar =>
  text && NUMBER.exec(text)?.[0] === text ? { text, number: Number(text) } : text;

export function numberOf(value: Scalar): number {
  if (typeof value === "string") return Number(NUMBER.exec(value)?.[0] ?? 0);
  return typeof value === "number" ? value : value.number;
}

export function textOf(value: Scalar): string {
  if (typeof value !== "number") return typeof value === "string" ? value : value.text;
  return Number.isInteger(value) ? BigInt(value).toString() : floating(value, "g", 6);
}

export const isTrue = (value: Scalar): boolean => (typeof value === "string" ? value !== "" : numberOf(value) !== 0);

export function compare(a: Scalar, b: Scalar): number {
  const asText = typeof a === "string" || typeof b === "string";
  const [left, right] = asText ? [textOf(a), textOf(b)] : [numberOf(a), numberOf(b)];
  return left < right ? -1 : Number(left > right);
}

const ESCAPES: Record<string, string> = { n: "\n", t: "\t", r: "\r", a: "\x07", b: "\b", f: "\f", v: "\v" };

export const unescaped = (text: string): string =>
  text.replace(/\\(?:([0-7]{1,3})|(.))/gs, (_, octal?: string, mark = "") =>
    octal ? String.fromCharCode(Number.parseInt(octal, 8)) : (ESCAPES[mark] ?? mark),
  );

/** C rounds an exact half to the even neighbour, and JavaScript away from zero. */
function fixed(value: number, digits: number): string {
  const [, kept] = /^(.*[02468]\.?)50{20}$/.exec(value.toFixed(Math.min(digits + 21, 100))) ?? [];
  return kept?.replace(/\.$/, "") ?? value.toFixed(digits);
}

function floating(value: number, code: string, digits: number): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? "nan" : value < 0 ? "-inf" : "+inf";
  if (code === "f") return fixed(value, digits);
  if (code === "e") return value.toExponential(digits).replace(/e([+-])(\d)$/, "e$10$2");
  const significant = digits || 1;
  const exponent = Number(value.toExponential(significant - 1).split("e")[1]);
  const text =
    exponent < -4 || exponent >= significant
      ? floating(value, "e", significant - 1)
      : fixed(value, significant - 1 - exponent);
  return text.includes(".") ? text.replace(/\.?0{0,200}(e|$)/, "$1") : text;
}

const BASES: Record<string, number> = { d: 10, i: 10, u: 10, o: 8, x: 16 };

export function sprintf(format: string, values: Scalar[]): string {
  function next(): Scalar {
    const value = values.shift();
    if (value === undefined) throw new UsageError("not enough arguments to satisfy format string");
    return value;
  }
  const FIELD = /%([-+ 0#']{0,20})(\*|\d*)(?:\.(\*|\d*))?l?([diuoxXcsfeEgG%])/g;
  return format.replace(FIELD, (_, flags: string, wide: string, precise: string | undefined, letter: string) => {
    if (letter === "%") return letter;
    const sizeOf = (size: string): number => (size === "*" ? numberOf(next()) : Number(size));
    const [width, digits] = [sizeOf(wide), precise === undefined ? undefined : sizeOf(precise)];
    const [value, code] = [next(), letter.toLowerCase()];
    let text: string;
    if (code === "s") text = digits === undefined ? textOf(value) : [...textOf(value)].slice(0, digits).join("");
    else if (code === "c")
      text = typeof value === "string" ? ([...value][0] ?? "") : String.fromCodePoint(numberOf(value));
    else {
      const [size, base] = [Math.abs(numberOf(value)), BASES[code]];
      const body = base
        ? Math.trunc(size)
            .toString(base)
            .padStart(digits ?? 0, "0")
        : floating(size, code, digits ?? 6);
      const sign = numberOf(value) < 0 && !(base && size < 1) ? "-" : (/[+ ]/.exec(flags)?.[0] ?? "");
      text = sign + body.padStart(flags.includes("0") && !flags.includes("-") ? width - sign.length : 0, "0");
    }
    const padding = " ".repeat(Math.max(0, Math.abs(width) - [...text].length));
    if (code !== letter) text = text.toUpperCase();
    return flags.includes("-") || width < 0 ? text + padding : padding + text;
  });
}
