import { proseLines } from "../../text/sentences";

const LINES_JUDGED = 200;
/** A line is judged by its start and its end. */
const ENDS = 150;
/** A text is something else once this share of its lines, outside fenced code, has another kind's shape. */
const MOST_FOREIGN = 0.4;

// biome-ignore lint/suspicious/noControlCharactersInRegex: text has none of these, though it may have a terminal's colours.
const BINARY = /[\0-\x08\x0e-\x1a]/;
const OTHER_START =
  /^(?:\{\s*(?:["}]|$)|\[\s*(?:[{"]|$|\]\s*$|\[\s*[\d"[{]|(?:-?[\d.]+|null|true|false)\s*(?:,|\]\s*$))|<(?:!doctype|\?xml|\?php|html|head|body|svg)\b|#!\/|\{\\rtf|%PDF|%!PS|\\documentclass|-----BEGIN |BEGIN:V|WEBVTT|diff --git|sep=.\n)/i;

/** How a program goes on after its opening comments, which may look like headings and outweigh its code. */
const PROGRAM_START =
  /^(?:\/[*/]|r?"""|'''|(?:CREATE|ALTER|SELECT|INSERT) [A-Z*]|import (?:[\w.]+$|[{*"(]|.* from )|from [\w.]+ import |(?:def|class) \w.*:$|[\w.]+ = [[({"']|[\w."]+ [[{]$)/;
/** Prose, even with links and identifiers, has far fewer of these among its characters. */
const MOST_SYMBOLS = 0.06;

const FOREIGN_LINES = [
  // JSON
  /^"[^"]*"\s*:|"\s*:\s*["[{\d].{0,300}[,}]$|^[[\]{}(),;\s]+$/,
  // Markup
  /^<\/?[a-z][^>]*>(?:$|.*>$)/i,
  // Source code
  /[{]$|[)\]\w"'];$|^(?:\/\/|\/\*|\*\/|#include|#define|@\w+[.(])|^[\w.$]+\(.*[),]$/,
  /^(?:import [\w{*"(.]|from [\w.]+ import |(?:export|package|using|use) [\w.:]+(?:$|[=;])|(?:def|func|fn|function) [\w(].*\(|class \w+[(:]|(?:const|let|var) \w+ ?[=:]|return\b|end$|(?:if|elif|else|for|while|try|except|with)\b.*:$)/,
  /^(?:SELECT|FROM|WHERE|INSERT|CREATE|ALTER|JOIN|GROUP BY|ORDER BY|RUN|COPY|WORKDIR) /,
  // Settings and assignments
  /^[\w.[\]"'$-]+ ?[-+:]?= ?\S|^\[[\w. "-]+\]$|^(?:- )?[a-z][\w.-]*:(?: \S+)?$/,
  // Logs and stack traces. A diary's times have no seconds.
  /^.{0,50}\b\d\d:\d\d:\d\d\b|^\[?(?:TRACE|DEBUG|INFO|WARN(?:ING)?|ERROR|FATAL)\b|^npm (?:ERR|WARN|error|warn)|^at \S+ ?\(|^File ".*", line \d/,
  // Keys and encoded data
  /^[\w+/=-]{40,}$/,
  // Recovery codes
  /^(?=.*\d)(?=.*[a-z])[a-z\d-]{8,}$/i,
];

/** Rows with equally many fields. In prose a space follows a comma, and lines differ. */
function isTable(lines: string[]): boolean {
  const rows = lines.map((line) => line.replace(/"[^"]*"/g, "x"));
  const isRegular = (delimiter: RegExp): boolean => {
    const counts = rows.map((row) => row.match(delimiter)?.length ?? 0);
    const usual = counts.toSorted((a, b) => a - b)[counts.length >> 1] ?? 0;
    const alike = counts.filter((count) => count === usual).length;
    return usual >= (rows.length > 1 ? 1 : 3) && alike > 0.7 * rows.length;
  };
  // A quoted field may run over many lines, and then only the header is regular.
  const hasHeader = /^[\p{L}_][\p{L}\d_ -]{0,30}(?:[,;][\p{L}_][\p{L}\d_ -]{0,30}){2,}$/u.test(rows[0] ?? "");
  return hasHeader || [/,(?! )/g, /;(?! )/g, /\t/g].some(isRegular);
}

/** Whether a text, without its front matter, is something written to be read. */
export function isProse(text: string): boolean {
  const start = text.trim();
  if (BINARY.test(start) || OTHER_START.test(start) || !/\p{L}/u.test(start)) return false;
  const lines = proseLines(start)
    .map((line) => line.trim())
    .filter(Boolean)
    .slice(0, LINES_JUDGED);
  if (PROGRAM_START.test(lines.find((line) => !/^(?:#|--(?!-))/.test(line))?.slice(0, ENDS) ?? "")) return false;
  const words = lines
    .map((line) => line.slice(0, 2 * ENDS).replace(/`[^`]*`|\$[^$]*\$|https?:\S+|([=_])\1+/g, "x"))
    .join("\n");
  if ((words.match(/[{};=_\\]/g)?.length ?? 0) > 2 + MOST_SYMBOLS * words.length) return false;
  const foreign = lines
    .map((line) => (line.length > 2 * ENDS ? line.slice(0, ENDS) + line.slice(-ENDS) : line))
    .filter((line) => FOREIGN_LINES.some((shape) => shape.test(line)));
  const rows = lines.map((line) => line.replace(/^(?:[-*+]|\d+\.)\s.*/, ""));
  return lines.length > 0 && foreign.length <= MOST_FOREIGN * lines.length && !isTable(rows);
}
