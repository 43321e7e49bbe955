import { elementOf, LAYOUT } from "./layout";

/** The editable parts of a page that the selection is in, in the page's order. */
export function selectedParts(): Element[] {
  const selection = getSelection();
  const range = selection?.rangeCount ? selection.getRangeAt(0) : undefined;
  const around = elementOf(range?.commonAncestorContainer);
  if (!range || !around) return [];
  const leaf = around.closest(LAYOUT.leaf);
  if (leaf) return [leaf].filter(isEditable);
  if (!range.collapsed)
    return [...around.querySelectorAll(LAYOUT.leaf)].filter((one) => range.intersectsNode(one) && isEditable(one));
  // Whole blocks are selected by a halo, while the caret is parked outside any of them.
  return isEditable(around) ? [...around.ownerDocument.querySelectorAll(LAYOUT.selected)].filter(isEditable) : [];
}

const isEditable = (element: Element): boolean => element instanceof HTMLElement && element.isContentEditable;
