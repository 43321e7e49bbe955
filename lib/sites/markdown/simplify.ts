import { CHROME, CODE_BLOCK, fencedCode, formula, MATHS, typedText } from "./literal";

/** Marks an element whose Markdown is already written, in this attribute. */
export const WRITTEN = "data-markdown";

const TYPED = ".whitespace-pre-wrap, .query-text, [data-user-message-copy]";
const KEPT = new Set(
  "a b blockquote br code del div em h1 h2 h3 h4 h5 h6 hr i li ol p s strong table tbody td tfoot th thead tr ul".split(
    " ",
  ),
);
const BLOCKS = "section, article, figure, figcaption, details, summary, dl, dt, dd, header, footer";

export interface Reading {
  /** A selector for the site's own parts to leave out. */
  noise: string;
  /** Whether this is a prompt, whose plain parts are kept exactly as typed. */
  isTyped: boolean;
}

function written(into: Document, markdown: string, isBlock: boolean): Element {
  const element = into.createElement(isBlock ? "div" : "span");
  element.setAttribute(WRITTEN, markdown);
  // The converter drops an element with no text.
  element.textContent = "-";
  return element;
}

function special(element: Element, into: Document, { isTyped }: Reading): Node | undefined {
  if (element.matches(MATHS)) {
    const { text, isBlock } = formula(element);
    return written(into, text, isBlock);
  }
  if (element.matches(CODE_BLOCK)) return written(into, fencedCode(element), true);
  if (
    isTyped &&
    element.matches(TYPED) &&
    !element.matches("code, li, ol, ul") &&
    !element.querySelector("ol, ul, table")
  )
    return written(into, typedText(element), true);
  if (element.matches('input[type="checkbox"]'))
    return written(into, element.matches(":checked") ? "[x] " : "[ ] ", false);
  if (element.localName !== "img") return undefined;
  // An image's address is often signed, and soon expires.
  const alt = element.closest("a") ? "" : element.getAttribute("alt")?.trim();
  return alt ? written(into, `[Image: ${alt}]`, false) : into.createTextNode("");
}

/** The sites make a place or a name in a reply into a button. */
function isWordInSentence(element: Element): boolean {
  const isText = (node: Node | null): boolean => node?.nodeType === Node.TEXT_NODE && Boolean(node.textContent?.trim());
  return element.matches(":is(p, li, td) > button") && (isText(element.previousSibling) || isText(element.nextSibling));
}

function plainTag(element: Element): string {
  if (element.hasAttribute("data-d-default-strong")) return "strong";
  if (KEPT.has(element.localName)) return element.localName;
  return element.matches(BLOCKS) ? "div" : "span";
}

/** A copy of a message in plain HTML. It is built in an inert document, where nothing loads or runs. */
export function simplify(node: Node, into: Document, reading: Reading): Node | undefined {
  if (node.nodeType === node.TEXT_NODE) return into.createTextNode(node.textContent ?? "");
  if (!(node instanceof Element) || (node.matches(CHROME) && !isWordInSentence(node)) || node.matches(reading.noise))
    return undefined;
  const replacement = special(node, into, reading);
  if (replacement) return replacement;

  const copy = into.createElement(plainTag(node));
  if (node instanceof HTMLAnchorElement && /^(?:https?|mailto):/.test(node.href)) copy.setAttribute("href", node.href);
  if (node.hasAttribute("start")) copy.setAttribute("start", node.getAttribute("start") ?? "1");
  for (const child of node.childNodes) {
    const simple = simplify(child, into, reading);
    if (simple) copy.append(simple);
  }
  // Without a mark, 10⁶ would read as 106.
  if (node.localName === "sup" && copy.textContent && !copy.querySelector("a")) copy.prepend("^");
  // A citation pill is set against the sentence before it by a margin alone.
  if (node.matches('[data-testid="webpage-citation-pill"]')) copy.replaceChildren(" (", ...copy.childNodes, ")");
  return copy;
}
