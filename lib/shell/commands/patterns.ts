import { escaped } from "../../text/patterns";
import { UsageError } from "./errors";

const WORD_CHARACTERS = "\\p{L}\\p{Nd}_";
export const WORD = `[${WORD_CHARACTERS}]`;
const [WORD_START, WORD_END] = [`(?<!${WORD})(?=${WORD})`, `(?<=${WORD})(?!${WORD})`];

export const CLASSES: Record<string, string> = {
  alpha: "\\p{L}",
  digit: "0-9",
  alnum: "\\p{L}\\p{Nd}",
  upper: "\\p{Lu}",
  lower: "\\p{Ll}",
  space: "\\s",
  blank: " \\t\\u3000",
  punct: "\\p{P}\\p{S}",
  xdigit: "0-9A-Fa-f",
  cntrl: "\\p{Cc}",
  print: "\\P{Cc}",
  graph: "\\p{L}\\p{M}\\p{N}\\p{P}\\p{S}",
};

/** GNU's escapes, which know letters of every script. */
const ESCAPES: Record<string, string> = {
  w: WORD,
  W: `[^${WORD_CHARACTERS}]`,
  s: "\\s",
  S: "\\S",
  "<": WORD_START,
  ">": WORD_END,
  b: `(?:${WORD_START}|${WORD_END})`,
  B: `(?!${WORD_START}|${WORD_END})`,
};

function namedClass(name: string): string {
  const members = CLASSES[name];
  if (!members) throw new UsageError("Invalid character class name");
  return members;
}

/** A POSIX bracket expression, in which a backslash is itself, except in awk. */
function bracket(text: string, hasEscapes = false): string {
  const special = hasEscapes ? /\[:(\w+):\]|\\.|[[\]]/gs : /\[:(\w+):\]|[\\[\]]/g;
  const members = text
    .slice(1, -1)
    .replace(special, (mark, name?: string) =>
      name ? namedClass(name) : `\\u{${mark.charCodeAt(mark.length - 1).toString(16)}}`,
    );
  return `[${members}]`;
}

const CHARACTER_ESCAPES: Record<string, string> = { n: "\n", t: "\t", r: "\r" };

/** `\n`, `\t`, `\r` and `\xHH`, which sed and awk know and grep doesn't. */
export const withCharacterEscapes = (text: string): string =>
  text.replace(/\\(?:x([\da-fA-F]{2})|(.))/gs, (pair, hex?: string, letter = "") =>
    hex ? escaped(String.fromCharCode(Number.parseInt(hex, 16))) : (CHARACTER_ESCAPES[letter] ?? pair),
  );

const posixToken = (member: string): RegExp =>
  new RegExp(String.raw`\[\^?\]?(?:\[:\w+:\]|${member}){0,1000}\]|\\?\{\d*(?:,\d*)?\\?\}|\\?.`, "gsu");
const TOKENS = { plain: posixToken("[^\\]]"), withBracketEscapes: posixToken("\\\\.|[^\\]\\\\]") };
const OPERATOR = /^[(){|+?]/;

/** A basic or extended regular expression, as the source of a JavaScript one. */
export function fromPosix(pattern: string, isExtended: boolean, { hasBracketEscapes = false } = {}): string {
  const tokens = pattern.match(hasBracketEscapes ? TOKENS.withBracketEscapes : TOKENS.plain) ?? [];
  let [source, isAtStart] = ["", true];
  for (const [index, token] of tokens.entries()) {
    const isEscaped = token.startsWith("\\");
    const bare = isEscaped ? token.slice(1) : token;
    const isOperator = OPERATOR.test(bare) && isEscaped !== isExtended && !(isExtended && /^\{\}?$/.test(bare));
    if (token === "\\") throw new UsageError("Trailing backslash");
    if (token === "[") throw new UsageError("Unmatched [");
    if (isAtStart && isExtended && /^[*+?]$/.test(token)) continue;
    if (isOperator) source += bare.replace("\\}", "}").replace("{,", "{0,");
    else if (isEscaped)
      source += /^[1-9]$/.test(bare) ? token : (ESCAPES[bare] ?? escaped(bare.replace("\\", "") || bare));
    else if (token.startsWith("[")) source += bracket(token, hasBracketEscapes);
    else if (token === "^") source += isExtended || isAtStart ? "^" : "\\^";
    else if (token === "$") source += isExtended || /^(?:\\[)|])?$/.test(tokens[index + 1] ?? "") ? "$" : "\\$";
    else source += token === "." || (token === "*" && !isAtStart) ? token : escaped(token);
    isAtStart = (isOperator && /^[(|]$/.test(bare)) || (isAtStart && token === "^");
  }
  return source;
}

const PERL_TOKEN = /\\x\{\w+\}|\\[pP]\{\w+\}|\[:\w+:\]|\{\d+(?:,\d*)?\}|\(\?P<|\\?./gsu;
const PERL_ESCAPES: Record<string, string> = { "\\A": "^", "\\z": "$", "\\Z": "$", "\\h": "[ \\t]", "(?P<": "(?<" };

/** The part of PCRE that JavaScript can say. What comes before `\K` is caught in the group `skipped`. */
export function fromPerl(pattern: string): string {
  let [source, isInBracket] = ["", false];
  for (const token of pattern.match(PERL_TOKEN) ?? []) {
    const [, property, name = ""] = /^\\([pP])\{(\w+)\}$/.exec(token) ?? [];
    if (token === "\\K") source = `(?<skipped>${source})`;
    else if (property) source += name.length > 2 ? `\\${property}{Script_Extensions=${name}}` : token;
    else if (token.startsWith("\\x{")) source += token.replace("x", "u");
    else if (token.startsWith("[:")) source += namedClass(token.slice(2, -2));
    else if (token === "\\-") source += "\\x2d";
    else if (/^\\\W$/u.test(token)) source += escaped(token.slice(1));
    else if (/^[{}]$/.test(token) || token === (isInBracket ? "[" : "]")) source += `\\${token}`;
    else if (token === "." && !isInBracket && !pattern.startsWith("(?s)")) source += "[^\\n]";
    else source += PERL_ESCAPES[token] ?? token;
    if (token === "[" || token === "]") isInBracket = token === "[";
  }
  return source.replace(/\(\?[is]+\)/, "");
}

export function compiled(source: string, flags: string): RegExp {
  try {
    return new RegExp(source, `su${flags}`);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new UsageError(`invalid regular expression: ${error.message.split(": ").at(-1)}`);
  }
}

/** A shell pattern as `fnmatch` reads it: a star also matches slashes and a leading dot. */
export function glob(pattern: string, ignoresCase = false): RegExp {
  const source = pattern.replace(/\[[!^]?\]?(?:\[:\w+:\]|[^\]]){0,1000}\]|\\?./gsu, (token) => {
    if (token.length > 2 && token.startsWith("[")) return bracket(token.replace(/^\[!/, "[^"));
    return token === "*" ? ".*" : token === "?" ? "." : escaped(token.replace(/^\\(?=.)/s, ""));
  });
  return compiled(`^${source}$`, ignoresCase ? "i" : "");
}
