/** Last seen in whole pages in 2025-11. The panes, blocks and leaves were reported unchanged in 2026-08. */
const SEEN = {
  frame: ".notion-frame",
  peek: '.notion-peek-renderer:not([aria-hidden="true"])',
  body: ".notion-page-content",
  block: ".notion-selectable[data-block-id]",
  leaf: "[data-content-editable-leaf]",
  selected: ".notion-selectable-halo",
  marker: ".notion-list-item-box-left",
  icon: ".notion-record-icon",
  emoji: "img.notion-emoji",
  inlineCode: ".notion-inline-code-container",
  table: ".notion-table-block[data-block-id]",
  row: ".notion-collection-item[data-block-id]",
  tableView: ".notion-table-view",
  header: ".notion-table-view-header-row",
  columnName: ".notion-table-view-header-cell",
  cell: ".notion-table-view-cell, [data-col-index]",
  rowTitle: 'span[style*="font-weight: 500"]',
  value: '[data-testid="property-value"]',
  property: '[role="table"] [role="row"]',
  propertyPart: '[role="cell"]',
  /** The word for an empty value follows the user's language; its faint colour does not. */
  noValue: ':scope > div:only-child[style*="--c-texTer"]',
  overlay: ".notion-overlay-container",
};

/** From other projects' descriptions, as of 2026-12. */
const REPORTED = {
  checkbox: 'input[type="checkbox"], [role="checkbox"]',
  checked: 'input:checked, [aria-checked="true"]',
  equation: ".notion-text-equation-token, .katex",
  chat: ".layout-chat",
  hoverControls: ".quickActionContainer",
  neverRead: [
    ".layout-chat",
    ".notion-sidebar",
    ".notion-topbar",
    ".notion-page-controls",
    ".notion-page-view-discussion",
    ".notion-discussion-input",
    ".notion-margin-discussion-item",
    ".discussion-input-text-block",
    ".notion-floating-table-of-contents",
    ".notion-table_of_contents-block",
    ".notion-breadcrumb-block",
  ].join(),
};

export const LAYOUT = { ...SEEN, ...REPORTED };

export const idOf = (block: Element | null): string => block?.getAttribute("data-block-id") ?? "";

export const typeOf = (block: Element): string => /\bnotion-(\w+)-block\b/.exec(block.className)?.[1] ?? "";

export const elementOf = (node: unknown): Element | undefined =>
  node instanceof Element ? node : node instanceof Node ? (node.parentElement ?? undefined) : undefined;

/** A block's own part comes before those of the blocks nested in it. */
export function ownPart(block: Element, selector: string): Element | undefined {
  const part = block.querySelector(selector);
  return part && idOf(part.closest(LAYOUT.block)) === idOf(block) ? part : undefined;
}
