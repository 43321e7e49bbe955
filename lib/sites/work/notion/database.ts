import { oneLine } from "../../../text/fold";
import { idOf, LAYOUT } from "./layout";
import type { Piece } from "./piece";

const NOT_SHOWN = `style, svg, [role="img"], ${LAYOUT.icon}, ${LAYOUT.hoverControls}`;
/** For layouts that don't mark an empty value by its colour. */
const NO_VALUE = /^(?:Empty|未入力)$/;

function linesOf(node: Node): string {
  if (!(node instanceof Element)) return node.nodeType === node.TEXT_NODE ? oneSpace(node.textContent ?? "") : "";
  if (node.matches(NOT_SHOWN)) return "";
  const text = [...node.childNodes].map(linesOf).join("");
  return node.localName === "div" && !node.matches(LAYOUT.inlineCode) ? `\n${text}\n` : text;
}

const oneSpace = (text: string): string => text.replace(/\s+/g, " ");

/** Text that stands in separate boxes, as tags do, is parted by commas. */
export const shownText = (element: Element): string =>
  linesOf(element).split("\n").map(oneLine).filter(Boolean).join(", ");

function valueIn(cell: Element): string {
  const value = cell.querySelector(LAYOUT.value) ?? cell;
  const text = shownText(value);
  const checkbox = value.querySelector(LAYOUT.checkbox);
  return checkbox ? `${checkbox.matches(LAYOUT.checked) ? "[x]" : "[ ]"} ${text}`.trim() : text;
}

const named = (name: string, value: string): string => (name && value ? `${name}: ${value}` : value);

/** Rows mount a few at a time, so each names its own columns instead of standing in a table. */
function listed(key: string, values: string[]): Piece {
  const only = (some: string[]): string => `- ${some.join(" · ")}`;
  const filled = values.filter(Boolean);
  return { key, text: filled.join("\n"), markdown: filled.length ? only(filled) : "", only, isByLine: true };
}

function tableValues(row: Element, cells: Element[]): string[] {
  const names = row.closest(LAYOUT.tableView)?.querySelector(LAYOUT.header)?.querySelectorAll(LAYOUT.columnName);
  const title = cells.find((cell) => cell.querySelector(LAYOUT.rowTitle));
  const values = cells.map((cell, place) => {
    const name = names?.[Number(cell.getAttribute("data-col-index") ?? place)];
    return cell === title ? "" : named(name ? shownText(name) : "", valueIn(cell));
  });
  return [title ? valueIn(title) : "", ...values];
}

/** A row of a table view, or a card or line of any other view, which shows values without their names. */
export function rowPiece(row: Element): Piece {
  const cells = [...row.querySelectorAll(LAYOUT.cell)];
  if (cells.length) return listed(idOf(row), tableValues(row, cells));
  const parts = [...row.querySelectorAll(`${LAYOUT.leaf}, ${LAYOUT.value}`)];
  const outermost = parts.filter((part) => !part.parentElement?.closest(LAYOUT.value));
  return listed(idOf(row), (outermost.length ? outermost : [row]).map(valueIn));
}

/** One of the properties that a row shows under its title when it is opened. */
export function propertyPiece(pageId: string, property: Element): Piece {
  const [label, cell] = property.querySelectorAll(LAYOUT.propertyPart);
  const name = label ? shownText(label) : "";
  const value = cell && !cell.querySelector(LAYOUT.value)?.querySelector(LAYOUT.noValue) ? valueIn(cell) : "";
  return listed(`${pageId} ${name}`, [named(name, NO_VALUE.test(value) ? "" : value)]);
}
