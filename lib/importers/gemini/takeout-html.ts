import { because } from "../causes";
import type { Format, Input } from "../format";
import { readTime, type WrittenTime } from "../logs/written-time";
import { chatsIn, type Finding, FOREIGN, isGemini, unlessTooDeep } from "./activity";
import { CARD_START, cards } from "./cards";
import { all, markdownOf, parseHtml } from "./html";

const HEADER = /<div\s{1,40}class=["']?header-cell[^<>]{0,200}>\s{0,200}(?:<p[^<>]{0,200}>)?([^<>]{0,400})/g;
/** Takeout's own remarks, which this form sets under the prompt as though they were more of it. */
const NOTE =
  /^(?:Attached \d+ files?\.|\d+ generated images?\.|Audio included\.|添付ファイル \d+ 件|音声が含まれています。|.{1,100} was used in this chat\..{0,40}|https?:\/\/googleusercontent\.com\/\S+)\s*$/;
/** What follows a time is the reply, which begins with one of these. */
const BLOCK = /^(?:p|div|h[1-6]|[ou]l|pre|table|blockquote|hr)$/;

interface Line {
  text: string;
  /** Its link's text, where it names an attached file. */
  file?: string;
  /** How many of the cell's nodes there are up to its end. */
  end: number;
}

function linesOf(nodes: ChildNode[]): Line[] {
  const lines: Line[] = [];
  let line: Line = { text: "", end: 0 };
  for (const [index, node] of nodes.entries()) {
    const name = node.nodeName.toLowerCase();
    if (name === "br" || BLOCK.test(name)) {
      lines.push({ ...line, end: name === "br" ? index + 1 : index });
      line = { text: "", end: 0 };
      if (name !== "br" && timeIn(lines.at(-1))) return lines;
    }
    const isFile =
      name === "a" && line.text.trim() === "-" && !/^https?:/.test((node as Element).getAttribute("href") ?? "");
    if (isFile) line.file = node.textContent?.trim();
    line.text += node.textContent;
  }
  return [...lines, { ...line, end: nodes.length }];
}

function timeIn(line: Line | undefined): WrittenTime | undefined {
  const time = line && /\d[:.]\d\d[:.]\d\d/.test(line.text) ? readTime(line.text.trim()) : undefined;
  return time?.hasClock ? time : undefined;
}

function read(where: string, html: string): Finding {
  const card = parseHtml(html);
  if (!isGemini(card.querySelector(".header-cell")?.textContent ?? "")) return FOREIGN;
  const cell = card.querySelector<HTMLElement>(".content-cell");
  const nodes = Array.from(cell?.childNodes ?? []);
  const lines = linesOf(nodes);
  // The last, since a prompt may quote a log.
  const dated = lines.findLastIndex((line, index) => index > 0 && timeIn(line));
  const written = timeIn(lines[dated]);
  // Where Google writes a date in numbers alone, the year or the day comes first.
  const at = written?.readings["day first"] ?? written?.readings["month first"];
  if (!cell || !written || !at) return { where, cause: because("takeoutDate") };

  const above = lines.slice(0, dated);
  const firstFile = above.findIndex((line) => line.file);
  // A line that counts the files comes before them.
  const said = firstFile < 0 ? above : above.slice(0, Math.max(1, firstFile - 1));
  const addresses = all(card, ".mdl-typography--caption a").map((link) => link.getAttribute("href") ?? "");
  for (const node of nodes.slice(0, lines[dated]?.end)) cell.removeChild(node);
  return {
    where,
    title: said
      .map((line) => line.text)
      .filter((text, index) => !index || !NOTE.test(text))
      .join("\n")
      .trim(),
    time: { at, timing: written.hasZone ? "source" : "estimated" },
    replies: [markdownOf(cell)].filter(Boolean),
    files: above.flatMap((line) => line.file || []),
    addresses,
  };
}

async function* rows(input: Input): AsyncGenerator<Finding> {
  for await (const card of cards(input))
    yield "cause" in card ? card : unlessTooDeep(card.where, () => read(card.where, card.html));
}

export const takeoutHtml: Format = {
  name: "Gemini Takeout (HTML)",
  recognises: ({ head }) =>
    head.trimStart().startsWith("<") &&
    CARD_START.test(head) &&
    [...head.matchAll(HEADER)].some(([, product = ""]) => isGemini(product)),
  read: (input) => chatsIn(rows(input)),
};
