import type { FsStat } from "just-bash/browser";

export const OWNER = "user";

export function modeOf({ mode, isDirectory, isSymbolicLink }: FsStat): string {
  const bits = [..."rwxrwxrwx"].map((letter, at) => (mode & (0o400 >> at) ? letter : "-"));
  return (isSymbolicLink ? "l" : isDirectory ? "d" : "-") + bits.join("");
}

export const octalOf = ({ mode }: FsStat): string => (mode & 0o777).toString(8);

/** What it would take on a disk with blocks of 4 KiB. */
export const kibOf = ({ size, isFile }: FsStat): number => (isFile ? Math.ceil(size / 4096) * 4 : 0);

/** Rounded up, as GNU's `-h` is. */
export function humanSize(bytes: number): string {
  if (bytes < 1024) return String(bytes);
  const power = Math.floor(Math.log2(bytes) / 10);
  const tenths = Math.ceil((bytes / 1024 ** power) * 10) / 10;
  return (tenths < 10 ? tenths.toFixed(1) : Math.ceil(tenths)) + "KMGT".charAt(power - 1);
}

const ESCAPES: Record<string, string> = { n: "\n", t: "\t", r: "\r", 0: "\0", "\\": "\\" };

export const unescaped = (format: string): string =>
  format.replace(/\\(.)/g, (all, code: string) => ESCAPES[code] ?? all);

/** Fills in a format such as `%-10s %n`. `code` is the pattern of a field's name. */
export async function filled(format: string, code: string, field: (code: string) => Promise<unknown>): Promise<string> {
  let [text, from] = ["", 0];
  for (const match of format.matchAll(new RegExp(`%(-?)(\\d*)(?:\\.(\\d+))?(${code})`, "g"))) {
    const [whole, left, width, precision, name = ""] = match;
    const value = (name === "%" ? "%" : String((await field(name)) ?? "?")).slice(
      0,
      precision ? Number(precision) : undefined,
    );
    text += format.slice(from, match.index) + (left ? value.padEnd(Number(width)) : value.padStart(Number(width)));
    from = match.index + whole.length;
  }
  return text + format.slice(from);
}

const WIDE = /[\u3000-\u9fff\uac00-\ud7af\uff01-\uff60]/g;

/** In a terminal's columns. An emoji already has a length of two. */
export const widthOf = (text: string): number => text.length + (text.match(WIDE)?.length ?? 0);
