import { Readability } from "@mozilla/readability";
import { oneLine } from "../text/fold";
import { toMarkdown } from "./markdown/to-markdown";

/** What the user chose to keep of a page. `text` is empty when there was nothing. */
export interface Clipping {
  url: string;
  title: string;
  text: string;
}

/** Wikipedia's footnote marks and edit links are not the article's words. */
const READING = { noise: "sup.reference, .mw-editsection", isTyped: false };

/** A reply box holds an unsent draft. An editable region that is most of the page is the document itself. */
function withoutDrafts(copy: Document): Document {
  const half = (copy.body?.textContent.length ?? 0) / 2;
  for (const editor of copy.querySelectorAll('[contenteditable]:not([contenteditable="false"])'))
    if (editor.textContent.length < half && !editor.parentElement?.closest('[contenteditable="true"]')) editor.remove();
  return copy;
}

export function clipPage(): Clipping {
  // Readability takes apart the document that it is given.
  const article = new Readability<Node>(withoutDrafts(document.cloneNode(true) as Document), {
    serializer: (node) => node,
    keepClasses: true,
  }).parse();
  const text = article?.content instanceof Element ? toMarkdown([article.content], READING) : "";
  return { url: location.href, title: oneLine(article?.title || document.title), text };
}

function selectedText(): string {
  const field = document.activeElement;
  if (field instanceof HTMLTextAreaElement) return field.value.slice(field.selectionStart, field.selectionEnd).trim();
  const selection = getSelection();
  if (!selection || selection.isCollapsed) return "";
  const range = selection.getRangeAt(0);
  const around = range.commonAncestorContainer;
  // Part of a code block, list or table needs the element around it to read as one.
  const frame = (around instanceof Element ? around : around.parentElement)?.closest("pre, ol, ul, table");
  const isWhole =
    frame?.localName === "pre" || (around instanceof Element && around.matches("ol, ul, table, thead, tbody"));
  const inert = document.implementation.createHTMLDocument("");
  const holder = inert.createElement(isWhole && frame ? frame.localName : "div");
  holder.append(range.cloneContents());
  for (const link of holder.querySelectorAll("a[href]"))
    link.setAttribute("href", URL.parse(link.getAttribute("href") ?? "", document.baseURI)?.href ?? "");
  return toMarkdown([holder], READING);
}

export const clipSelection = (): Clipping => ({
  url: location.href,
  title: oneLine(document.title),
  text: selectedText(),
});
