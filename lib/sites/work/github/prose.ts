import { toMarkdown } from "../../markdown/to-markdown";
import { WRITING } from "./layout";
import { all } from "./page";

const PLACEHOLDER = /^\*?No description provided\.\*?$/;

const converted = new WeakMap<object, { source: string; markdown: string }>();

function convert(owner: object, source: string, body: () => Element): string {
  const known = converted.get(owner);
  if (known?.source === source) return known.markdown;
  const markdown = toMarkdown([body()], { noise: WRITING.noise, isTyped: false }).replace(PLACEHOLDER, "");
  converted.set(owner, { source, markdown });
  return markdown;
}

export const markdownOf = (body: Element): string =>
  convert(body, `${all(":checked", body).length} ${body.textContent}`, () =>
    // A classic comment's body is a table cell, which Markdown would put on one line.
    body.localName === "td" ? parseHtml(body.innerHTML) : body,
  );

/** Nothing loads or runs in a parsed document. */
export const parseHtml = (html: string): Element => new DOMParser().parseFromString(html, "text/html").body;

/** The page's data holds the Markdown too, but only its HTML gives the same text as the page itself does. */
export const markdownOfData = (data: { bodyHTML: string }): string =>
  convert(data, data.bodyHTML, () => parseHtml(data.bodyHTML));

/** The bodies in `root` that were published, and are not a preview of what is being typed. */
export const publishedIn = (root: Element, selector: string): Element[] =>
  all(selector, root).filter((body) => !body.closest(WRITING.editor));

export const paragraphs = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join("\n\n");

export const listed = (heading: string, lines: readonly string[]): string =>
  lines.length ? [heading, ...lines.map((line) => `- ${line.replace(/\n(?=.)/g, "\n  ")}`)].join("\n") : "";
