import { controlName } from "../../text/visible";

interface Style {
  /** One of the terminal's 16. */
  colour?: number;
  bold?: boolean;
  dim?: boolean;
  italic?: boolean;
  underline?: boolean;
}

/** A stretch of output in one style. */
export interface Run {
  text: string;
  style: Style;
  /** Its text stands for characters that would act, or hide, rather than show. */
  isControl?: boolean;
}

const ESCAPE = "\u001b";
/** All that can move the cursor, reorder text or hide in it. Joiners stay, since scripts and emoji need them. */
const CONTROL = String.raw`(?![\n\t])[\p{Cc}\p{Bidi_Control}\u2028\u2029\u200b\u2060\ufeff\ufff9-\ufffb\u{e0000}-\u{e007f}]`;
const CONTROLS = new RegExp(CONTROL, "gu");
const CODE = "0?[0-4]?|2[2-4]|3[0-79]|9[0-7]";
const SEQUENCE = new RegExp(String.raw`${ESCAPE}\[((?:${CODE})(?:;(?:${CODE})){0,7})m|${CONTROL}`, "gu");

const EFFECTS: Record<number, Style> = {
  1: { bold: true },
  2: { dim: true },
  3: { italic: true },
  4: { underline: true },
  22: { bold: false, dim: false },
  23: { italic: false },
  24: { underline: false },
  39: { colour: undefined },
};

function restyled(style: Style, code: number): Style {
  if (code === 0) return {};
  return { ...style, ...(EFFECTS[code] ?? { colour: code >= 90 ? code - 90 + 8 : code - 30 }) };
}

/** Unlike the `visible` of lib/text, it also names the characters that only hide. */
export const visible = (text: string): string => text.replace(CONTROLS, controlName);

/** Output in its styles. Weight, slant, underline and the 16 text colours take effect; any other sequence is shown. */
export function* paint(output: string): Generator<Run> {
  let style: Style = {};
  let at = 0;
  for (const { 0: found, 1: codes, index } of output.matchAll(SEQUENCE)) {
    if (index > at) yield { text: output.slice(at, index), style };
    at = index + found.length;
    if (codes === undefined) yield { text: controlName(found), style, isControl: true };
    else style = codes.split(";").map(Number).reduce(restyled, style);
  }
  if (at < output.length) yield { text: output.slice(at), style };
}

/** Output as it reads on the screen, without its styles. It carries no control character to where it is pasted. */
export const plainText = (output: string): string =>
  output.replace(SEQUENCE, (found, codes?: string) => (codes === undefined ? controlName(found) : ""));
