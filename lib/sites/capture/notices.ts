import { fold, oneLine } from "../../text/fold";
import type { ChatSite } from "../chat-site";
import type { PageMessage } from "./read-page";

const LONGEST_NOTICE = 400;
/** A limit notice is outside the chat or near its end. In a long chat, the messages before the last so many are passed over. */
const LAST_SEARCHED = 50;
const LIMIT_HINT = /limit|maximum|out of/i;
const SHARED_HINT = /shared/i;

function says(element: Element, words: RegExp): boolean {
  const text = oneLine(element.textContent ?? "");
  return element.isConnected && text.length <= LONGEST_NOTICE && words.test(fold(text));
}

/** A notice with these words, if one is in these nodes. The same words in a message, a draft or a chat's title are not one. */
function findNotice(
  site: ChatSite,
  roots: Iterable<Node>,
  hint: RegExp,
  words: RegExp,
  passed: readonly Element[] = [],
): Element | undefined {
  const texts = site.layouts.flatMap((layout) => [
    layout.prompt,
    ...layout.replyText.map((text) => (text === ":scope" ? layout.reply : text)),
  ]);
  const skipped = [
    ...texts,
    site.inactive ?? "template",
    "head, header, nav, a, script, style, textarea, [contenteditable], .sr-only",
  ].join(", ");
  for (const node of roots) {
    const root = node instanceof Element ? node : node.parentElement;
    if (!root?.isConnected || root.closest(skipped)) continue;
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT, (part) => {
      if (part === passed[0]) return NodeFilter.FILTER_ACCEPT;
      if (part instanceof Element) return part.matches(skipped) ? NodeFilter.FILTER_REJECT : NodeFilter.FILTER_SKIP;
      return hint.test(part.textContent ?? "") ? NodeFilter.FILTER_ACCEPT : NodeFilter.FILTER_SKIP;
    });
    while (walker.nextNode()) {
      const element = walker.currentNode.parentElement;
      if (walker.currentNode === passed[0]) walker.currentNode = passed.at(-1) ?? walker.currentNode;
      else if (element && says(element, words) && !element.closest(skipped)) return element;
    }
  }
  return undefined;
}

export const isLimitNotice = (site: ChatSite, element: Element): boolean => says(element, site.limitNotice);

export const findLimitNotice = (
  site: ChatSite,
  roots: Iterable<Node>,
  messages: readonly PageMessage[] = [],
): Element | undefined =>
  findNotice(
    site,
    roots,
    LIMIT_HINT,
    site.limitNotice,
    messages.slice(0, -LAST_SEARCHED).map(({ element }) => element),
  );

export const hasSharedNotice = (site: ChatSite): boolean =>
  site.sharedNotice !== undefined && findNotice(site, [document.body], SHARED_HINT, site.sharedNotice) !== undefined;
