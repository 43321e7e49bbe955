export interface Sentence {
  text: string;
  /** Set when the sentence is in a list item: the item's place in its list, from 1. */
  item?: number;
  /** Sentences of one line of the source share this number. */
  line: number;
}

const FENCE = /^\s{0,12}(`{3,}|~{3,})/;
const LIST_MARK = /^(\s{0,12})(?:[-*+•・]\s+|\d{1,3}[.)]\s+)/;
const NOT_PROSE = /^\s{0,12}(?:>|\||#{1,6}\s|\$\$|at \S+ ?\(|\[(?:Attachment|Image)\b)/;
const SENTENCE_END =
  /(?<=[。！？])(?![」』）)！？])|(?<=[.!?])(?<!\b(?:e\.g|i\.e|vs|etc|approx|[Mm]rs?|Dr)\.)\s+|(?<=[ぁ-んァ-ヶ一-龠][?!])(?=[^\s?!」)])/;

/** The lines outside fenced code. An unclosed fence runs to the end, as in Markdown. */
export function proseLines(markdown: string): string[] {
  let fence: string | undefined;
  return markdown.split("\n").map((line) => {
    const mark = FENCE.exec(line)?.[1];
    if (fence) {
      if (mark?.startsWith(fence)) fence = undefined;
      return "";
    }
    fence = mark;
    return mark ? "" : line;
  });
}

/** The words of a line of Markdown, without emphasis marks and link targets. Inline code keeps its text. */
export const plain = (markdown: string): string =>
  markdown
    .replace(/!?\[([^[\]\n]{0,300})\]\([^()\s]{0,2000}\)/g, "$1")
    .replace(/\*\*|`/g, "")
    .replace(/\\([*_#`[\]().!-])/g, "$1");

/** What the author says in their own voice: code, quotations, tables and headings are left out. */
export function sentences(markdown: string): Sentence[] {
  const found: Sentence[] = [];
  let items = 0;
  proseLines(markdown).forEach((source, line) => {
    if (!source.trim() || NOT_PROSE.test(source)) return;
    const mark = LIST_MARK.exec(source);
    if (mark && !mark[1]) items++;
    else if (!/^\s/.test(source)) items = 0;
    for (const part of plain(source.slice(mark?.[0].length ?? 0)).split(SENTENCE_END)) {
      const text = part.trim();
      if (text) found.push({ text, line, ...(mark && !mark[1] && { item: items }) });
    }
  });
  return found;
}
