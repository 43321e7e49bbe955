import { addressOfPeek, isPageAt, pageIdAt, peekIdAt } from "./address";
import { idOf, LAYOUT } from "./layout";

/** The main pane or an open peek, and the page that it shows. */
export interface Pane {
  id: string;
  url: string;
  root: Element;
  title: Element;
}

const OWNER = "[data-block-id]";
const TITLE = `${OWNER} :is(h1, [aria-roledescription="page title"], ${LAYOUT.leaf})`;

/** The title is the first text in a pane, and comes before the body. */
function titleIn(root: Element): Element | undefined {
  const first = root.querySelector(TITLE);
  const title = first?.closest(LAYOUT.neverRead)
    ? [...root.querySelectorAll(TITLE)].find((text) => !text.closest(LAYOUT.neverRead))
    : first;
  if (!title || title.closest(`${LAYOUT.body}, ${LAYOUT.row}`)) return undefined;
  return title.querySelector(LAYOUT.leaf) ?? title;
}

/** Nothing while the address names one page and the title another, as it does during a soft navigation. */
function paneIn(root: Element | null): Pane | undefined {
  const title = root && titleIn(root);
  if (!title) return undefined;
  const id = idOf(title.closest(OWNER));
  const url = new URL(location.href);
  if (root.matches(LAYOUT.peek))
    return (peekIdAt(url) ?? id) === id ? { id, root, title, url: addressOfPeek(url, id) } : undefined;
  return isPageAt(url) && (pageIdAt(url) ?? id) === id
    ? { id, root, title, url: url.origin + url.pathname }
    : undefined;
}

export const rootOf = (element: Element): Element | null =>
  element.closest(LAYOUT.peek) ?? element.closest(LAYOUT.frame);

export const paneOf = (element: Element): Pane | undefined => paneIn(rootOf(element));

export const openPanes = (): Pane[] =>
  [...document.querySelectorAll(`${LAYOUT.frame}, ${LAYOUT.peek}`)].flatMap((root) =>
    rootOf(root) === root ? (paneIn(root) ?? []) : [],
  );

export const isStillOpen = ({ id, root }: Pane): boolean => root.isConnected && paneIn(root)?.id === id;
