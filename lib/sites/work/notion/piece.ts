import { plain } from "../../../text/sentences";

/** What is read, and edited, as one: a block, a table, a database row, a property or the title. */
export interface Piece {
  /** The block's id. A page's title and properties add to the page's id. */
  key: string;
  /** Its content, without the marks of its type. */
  text: string;
  markdown: string;
  /** The Markdown of a piece of this type that held only these sentences. */
  only(sentences: string[]): string;
  /** For code, cells and properties, where a line stands for a sentence. */
  isByLine?: boolean;
  isChecked?: boolean;
}

/** `sentences` of lib/text drops marks and links, which an edit has to keep. */
const SENTENCE_END = /\n|(?<=[.!?]\*{0,2})(?<!\b(?:e\.g|i\.e|vs|etc)\.)\s+|(?<=[。！？])(?![」』）)！？*])/;

export const sentencesIn = ({ text, isByLine }: Piece): string[] =>
  text.split(isByLine ? "\n" : SENTENCE_END).filter((sentence) => sentence.trim());

/** Equal for two sentences that differ only in emphasis or spacing. */
export const wording = (sentence: string): string => plain(sentence).replace(/[\s*]|~~/g, "");

export function prose(key: string, text: string, mark: (text: string) => string): Piece {
  const only = (sentences: string[]): string => mark(sentences.join(" ").replace(/(?<=[。！？]) /g, ""));
  return { key, text, markdown: text && mark(text), only };
}
