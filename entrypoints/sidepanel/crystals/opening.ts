import { passagesOf } from "@/lib/store/citations";
import { clip, oneLine } from "@/lib/text/fold";
import { plain } from "@/lib/text/sentences";

const READ = 2000;
const LONGEST = 240;
const NOT_PROSE = /^\s*(?:#{1,6} |\||[-*_]{3,}$)/;
const MARKS = /^\s*(?:(?:[-*+]|\d{1,3}[.)]) +|> *)+/;

/** The first words of a crystal's text, without headings, code, marks or citations. */
export function openingOf(body: string): string {
  const lines = passagesOf(body.slice(0, READ)).flatMap(({ text }) => (NOT_PROSE.test(text) ? [] : text));
  return clip(oneLine(lines.map((line) => plain(line.replace(MARKS, ""))).join(" ")), LONGEST);
}
