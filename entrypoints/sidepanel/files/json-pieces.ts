export interface JsonPiece {
  text: string;
  colour?: "key" | "string" | "literal";
}

/** A string, which the cut may have left open, with a colon if it is a key; an empty pair; a mark; or a bare word. */
const TOKEN = /("(?:[^"\\\n]|\\.)*\\?"?)(\s{0,100}:)?|\{\s*\}|\[\s*\]|[{}[\],]|[^\s"{}[\],]+/g;
const LITERAL = /^(?:true|false|null|-?\d[\d.eE+-]*)$/;
/** Past this, a line would be nothing but indentation. */
const DEEPEST = 32;

/**
 * JSON or JSON Lines, indented. It works on tokens, since parsing would round long numbers, drop repeated keys and
 * refuse the start of a large file. `undefined` if the text has something that JSON can't, or is too deep.
 */
export function jsonPieces(json: string): JsonPiece[] | undefined {
  const pieces: JsonPiece[] = [];
  let depth = 0;
  const newLine = (): string => `\n${"  ".repeat(depth)}`;
  function plain(text: string): void {
    const last = pieces.at(-1);
    if (last && !last.colour) last.text += text;
    else pieces.push({ text });
  }
  for (const { 0: token, 1: string, 2: colon, index } of json.matchAll(TOKEN)) {
    if (depth === 0 && pieces.length) plain("\n");
    if (string) {
      pieces.push({ text: string, colour: colon ? "key" : "string" });
      if (colon) plain(": ");
    } else if (token === "{" || token === "[") {
      if (++depth > DEEPEST) return undefined;
      plain(token + newLine());
    } else if (token === "}" || token === "]") {
      if (--depth < 0) return undefined;
      plain(newLine() + token);
    } else if (token === ",") plain(token + newLine());
    else if (/^[{[]/.test(token)) plain(token.replace(/\s/g, ""));
    else if (LITERAL.test(token) || index + token.length === json.length)
      pieces.push({ text: token, colour: "literal" });
    else return undefined;
  }
  return pieces;
}
