import { oneLine } from "../../../text/fold";
import { blockPiece } from "./block";
import { propertyPiece, rowPiece } from "./database";
import { inline } from "./inline";
import { idOf, LAYOUT } from "./layout";
import { type Pane, rootOf } from "./pane";
import { type Piece, prose } from "./piece";

/** The elements that can hold a piece, besides the title. */
export const HOLDER = `${LAYOUT.block}, ${LAYOUT.property}`;

const isProperty = (element: Element): boolean => element.matches(LAYOUT.property) && !element.closest(LAYOUT.body);

/** The element that holds the piece which `element` is part of. */
export function holderOf(element: Element, pane: Pane): Element | undefined {
  if (pane.title.contains(element)) return pane.title;
  if (element.closest(LAYOUT.neverRead)) return undefined;
  const whole = element.closest(`${LAYOUT.row}, ${LAYOUT.table}`);
  if (whole) return whole;
  const property = element.closest(LAYOUT.property);
  if (property && isProperty(property)) return property;
  // The page's own id is also on the wrappers of its comments and of an empty body.
  const block = element.closest(LAYOUT.block);
  return block && idOf(block) !== pane.id ? block : undefined;
}

export const holdersIn = (pane: Pane): Element[] => [
  pane.title,
  ...[...pane.root.querySelectorAll(HOLDER)].filter(
    (element) => holderOf(element, pane) === element && rootOf(element) === pane.root,
  ),
];

export const titleKey = (pane: Pane): string => `${pane.id} #`;

export function pieceIn(holder: Element, pane: Pane): Piece {
  if (holder === pane.title) return prose(titleKey(pane), oneLine(inline(holder)), (title) => `# ${title}`);
  if (holder.matches(LAYOUT.row)) return rowPiece(holder);
  return isProperty(holder) ? propertyPiece(pane.id, holder) : blockPiece(holder);
}

export function pieceNamed(key: string, pane: Pane): Piece | undefined {
  const holders = key.startsWith(pane.id)
    ? [pane.title, ...pane.root.querySelectorAll(LAYOUT.property)]
    : [pane.root.querySelector(`${LAYOUT.block}[data-block-id="${CSS.escape(key)}"]`) ?? []].flat();
  return holders.map((holder) => pieceIn(holder, pane)).find((piece) => piece.key === key);
}
