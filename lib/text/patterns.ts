/** One expression from alternatives written a line each. */
export const anyOf = (...alternatives: RegExp[]): RegExp =>
  new RegExp(alternatives.map((part) => `(?:${part.source})`).join("|"));

/** As `RegExp.escape`, which Node 20 and Chrome 128 lack. */
export const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
