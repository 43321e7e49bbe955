import { oneLine } from "../../../text/fold";
import { formula } from "../../markdown/literal";
import { linkTarget } from "./address";
import { codePiece } from "./code";
import { shownText } from "./database";
import { inline } from "./inline";
import { idOf, LAYOUT, ownPart, typeOf } from "./layout";
import { type Piece, prose } from "./piece";

/** By type: what opens a block, and what opens its further lines and the blocks nested in it. */
const MARKS: Record<string, [first: string, rest: string]> = {
  header: ["## ", ""],
  sub_header: ["### ", ""],
  sub_sub_header: ["#### ", ""],
  header_4: ["##### ", ""],
  collection_view: ["### ", ""],
  bulleted_list: ["- ", "  "],
  numbered_list: ["1. ", "   "],
  to_do: ["- [ ] ", "  "],
  toggle: ["- ", "  "],
  quote: ["> ", "> "],
  callout: ["> ", "> "],
};

/** A block is stored apart from its parents, so it carries their indentation itself. */
function indentOf(block: Element): string {
  const parent = block.parentElement?.closest(LAYOUT.block);
  if (!parent) return "";
  return indentOf(parent) + (idOf(parent) === idOf(block) ? "" : (MARKS[typeOf(parent)]?.[1] ?? ""));
}

function tablePiece(key: string, table: HTMLTableElement, nest: (markdown: string) => string): Piece {
  const rows = [...table.rows].map((row) =>
    [...row.cells].map((cell) => oneLine(inline(cell.querySelector(LAYOUT.leaf) ?? cell)).replaceAll("|", "\\|")),
  );
  const line = (cells: string[]): string => `| ${cells.join(" | ")} |`;
  const [head = [], ...rest] = rows;
  const text = rows.flat().filter(Boolean).join("\n");
  const markdown = text && nest([head, head.map(() => "---"), ...rest].map(line).join("\n"));
  return { key, text, markdown, only: (cells) => nest(line(cells)), isByLine: true };
}

/** Sub-pages, bookmarks and files have no leaf. A database's links are its controls. */
function linkIn(block: Element): string {
  const link = typeOf(block) === "collection_view" ? undefined : ownPart(block, "a[href]");
  const [text, target] = link ? [shownText(link), linkTarget(link)] : [];
  return text && target ? `[${text}](${target})` : "";
}

function openingOf(block: Element, isChecked: boolean | undefined): string {
  if (isChecked) return "- [x] ";
  const type = typeOf(block);
  // The number is drawn by CSS, from a variable.
  const number =
    type === "numbered_list" && /content: ?(?:"|&quot;)(\d+)/.exec(ownPart(block, LAYOUT.marker)?.innerHTML ?? "");
  return number ? `${number[1]}. ` : (MARKS[type]?.[0] ?? "");
}

const isTicked = (block: Element, leaf: Element | undefined): boolean =>
  ownPart(block, LAYOUT.checkbox)?.matches(LAYOUT.checked) || /line-through/.test(leaf?.getAttribute("style") ?? "");

/** A block without those nested in it. Its text is empty where it has nothing to say. */
export function blockPiece(block: Element): Piece {
  const [key, type, indent] = [idOf(block), typeOf(block), indentOf(block)];
  const nest = (markdown: string): string => markdown.replace(/^/gm, indent);
  const table = type === "table" && block.querySelector("table");
  if (table) return tablePiece(key, table, nest);
  const leaf = ownPart(block, LAYOUT.leaf);
  if (type === "code" && leaf) return codePiece(key, block, leaf, nest);
  if (type === "equation") return prose(key, ownPart(block, LAYOUT.equation) ? formula(block).text : "", nest);

  const text = leaf ? inline(leaf) : linkIn(block);
  if (type === "image") return prose(key, text, (caption) => nest(`[Image: ${oneLine(caption)}]`));
  const isChecked = type === "to_do" ? isTicked(block, leaf) : undefined;
  const opening = openingOf(block, isChecked);
  const mark = (words: string): string => nest(opening + words.replaceAll("\n", `\n${MARKS[type]?.[1] ?? ""}`));
  return { ...prose(key, text, mark), isChecked };
}
