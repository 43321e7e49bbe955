import tokens from "./tokens.css?inline";

/** A page could lend a font that reports which letters are drawn, or make the text editable and edit itself in. */
const SEALED = `:host {
  --sans: system-ui, sans-serif !important;
  font-family: system-ui, sans-serif !important;
  -webkit-user-modify: read-only !important;
  user-select: none !important;
}`;

const sheets = new Map<string, CSSStyleSheet>();

function sheetOf(styles: string): CSSStyleSheet {
  const sheet = sheets.get(styles) ?? new CSSStyleSheet();
  if (!sheets.has(styles)) sheet.replaceSync(tokens + SEALED + styles);
  sheets.set(styles, sheet);
  return sheet;
}

/** An element of ours for a site's page, whose inside the page can't reach. */
export function closedRoot(name: string, styles: string): { host: HTMLElement; root: ShadowRoot } {
  // Made in the page's document, it could be of a class that the page defined, whose internals give the root away.
  const host = document.implementation.createHTMLDocument("").createElement(name);
  const root = host.attachShadow({ mode: "closed" });
  document.adoptNode(host);
  root.adoptedStyleSheets = [sheetOf(styles)];
  // The sites send stray key presses to their composer.
  for (const type of ["keydown", "keypress", "keyup"]) host.addEventListener(type, (event) => event.stopPropagation());
  for (const type of ["click", "change"])
    root.addEventListener(type, (event) => event.isTrusted || event.stopPropagation(), { capture: true });
  return { host, root };
}
