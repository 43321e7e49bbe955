import TurndownService from "turndown";
import { type Reading, simplify, WRITTEN } from "./simplify";

/**
 * Turndown escapes every character that could be Markdown, which would hide `snake_case` from grep and keys from
 * redaction. These are the ones that really would be read as Markdown.
 */
const escapeSparingly = (text: string): string =>
  text.replace(/`|\*(?=\S)|(?<=^|\s)_(?=\S)/g, "\\$&").replace(/^(?=#{1,6} |> )/, "\\");

function converter(escapeText: (text: string) => string): TurndownService {
  const service = new TurndownService({ headingStyle: "atx", hr: "---", emDelimiter: "*", br: "" });
  service.escape = escapeText;
  service.addRule("strikethrough", { filter: ["del", "s"], replacement: (content) => `~~${content}~~` });
  service.addRule("link", {
    filter: "a",
    replacement(content, link) {
      const [text, href] = [content.replace(/\s+/g, " ").trim(), link.getAttribute("href")];
      if (!href || !text || href.replace(/\/$/, "") === text.replace(/\/$/, "")) return text;
      return `[${text}](${href.replaceAll("(", "%28").replaceAll(")", "%29")})`;
    },
  });
  service.addRule("item", {
    filter: "li",
    replacement(content, item) {
      const list = item.parentElement;
      const number = Number(list?.getAttribute("start") ?? 1) + [...(list?.children ?? [])].indexOf(item);
      const mark = list?.localName === "ol" ? `${number}. ` : "- ";
      return `${mark}${content.trim().replace(/\n(?=.)/g, `\n${" ".repeat(mark.length)}`)}\n`;
    },
  });
  service.addRule("cell", {
    filter: ["th", "td"],
    replacement: (content) =>
      ` ${content
        .trim()
        .replace(/\s*\n\s*/g, " ")
        .replaceAll("|", "\\|")} |`,
  });
  // Some tables have no `thead`; Markdown needs a header, so the first row is one.
  service.addRule("row", {
    filter: "tr",
    replacement(content, row) {
      const isFirst = row.closest("table")?.querySelector("tr") === row;
      return `|${content}\n${isFirst ? `|${" --- |".repeat(row.children.length)}\n` : ""}`;
    },
  });
  service.addRule("rows", { filter: ["thead", "tbody", "tfoot"], replacement: (content) => content });
  service.addRule("written", {
    filter: (element) => element.hasAttribute(WRITTEN),
    replacement(_, element) {
      const markdown = element.getAttribute(WRITTEN) ?? "";
      return element.localName === "div" ? `\n\n${markdown}\n\n` : markdown;
    },
  });
  return service;
}

const forReplies = converter(escapeSparingly);
const forPrompts = converter((text) => text);

/** The Markdown of a message's parts. */
export function toMarkdown(parts: readonly Element[], reading: Reading): string {
  const inert = document.implementation.createHTMLDocument("");
  for (const part of parts) {
    const block = inert.body.appendChild(inert.createElement("div"));
    block.append(simplify(part, inert, reading) ?? "");
  }
  return (reading.isTyped ? forPrompts : forReplies).turndown(inert.body).trim();
}
