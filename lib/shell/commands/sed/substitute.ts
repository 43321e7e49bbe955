import { withCharacterEscapes } from "../patterns";

function expanded(replacement: string, match: RegExpExecArray): string {
  let [text, lasting, once] = ["", "E", ""];
  const inCase = (piece: string, mode: string): string =>
    /u/i.test(mode) ? piece.toUpperCase() : /l/i.test(mode) ? piece.toLowerCase() : piece;
  for (const [token, code = ""] of replacement.matchAll(/\\x[\da-f]{2}|\\(.)|&|[^\\&]+/gisu)) {
    if (/[ULE]/.test(code)) lasting = code;
    else if (/[ul]/.test(code)) once = code;
    else {
      const group = token === "&" ? 0 : /\d/.test(code) ? Number(code) : undefined;
      const literal = (): string => withCharacterEscapes(token).replace(/^\\(?=.)/s, "");
      const piece = inCase(group === undefined ? literal() : (match[group] ?? ""), lasting);
      text += piece.replace(/^./su, (first) => inCase(first, once));
      if (piece) once = "";
    }
  }
  return text;
}

/** The `s` command. Undefined if nothing was replaced. */
export function substituted(line: string, pattern: RegExp, replacement: string, flags: string): string | undefined {
  const first = Number(/\d+/.exec(flags)?.[0] ?? 1);
  let [text, from, seen, lastEnd] = ["", 0, 0, -1];
  for (const match of line.matchAll(pattern)) {
    // JavaScript also finds an empty match straight after a match.
    if (!match[0] && match.index === lastEnd) continue;
    lastEnd = match.index + match[0].length;
    if (++seen < first) continue;
    text += line.slice(from, match.index) + expanded(replacement, match);
    from = lastEnd;
    if (!flags.includes("g")) break;
  }
  return seen < first ? undefined : text + line.slice(from);
}
