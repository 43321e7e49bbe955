import TurndownService from "turndown";

/**
 * Turndown escapes every character that could be Markdown, which would hide `snake_case` from grep and keys from
 * redaction. These are the ones that really would be read as Markdown.
 */
export const escapeSparingly = (text: string): string =>
  text.replace(/`|\*(?=\S)|(?<=^|\s)_(?=\S)/g, "\\$&").replace(/^(?=#{1,6} |> )/, "\\");

const places = new WeakMap<Element, number>();

/** Counts on from the nearest item that has been counted, or a long list would take quadratic time. */
function placeOf(item: Element): number {
  let [place, before] = [0, item.previousElementSibling];
  for (; before && !places.has(before); before = before.previousElementSibling) place++;
  if (before) place += 1 + (places.get(before) ?? 0);
  places.set(item, place);
  return place;
}

/** Turns plain HTML into the Markdown that Baton stores, from a page or from a file. */
export function markdownWriter(escapeText: (text: string) => string): TurndownService {
  const service = new TurndownService({
    headingStyle: "atx",
    hr: "---",
    emDelimiter: "*",
    br: "",
    codeBlockStyle: "fenced",
  });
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
      const number = Number(list?.getAttribute("start") ?? 1) + placeOf(item);
      const mark = list?.localName === "ol" ? `${number}. ` : "- ";
      return `${mark}${content.trim().replace(/\n(?=.)/g, `\n${" ".repeat(mark.length)}`)}\n`;
    },
  });
  service.addRule("cell", {
    filter: ["th", "td"],
    replacement: (content) =>
      ` ${content
        .trim()
        .replace(/(?<!\s)[^\S\n]*\n\s*/g, " ")
        .replaceAll("|", "\\|")} |`,
  });
  // Some tables have no `thead`; Markdown needs a header, so the first row is one.
  service.addRule("row", {
    filter: "tr",
    replacement(content, row) {
      const isFirst =
        row.previousElementSibling?.localName !== "tr" && row.closest("table")?.querySelector("tr") === row;
      return `|${content}\n${isFirst ? `|${" --- |".repeat(row.children.length)}\n` : ""}`;
    },
  });
  service.addRule("rows", { filter: ["thead", "tbody", "tfoot"], replacement: (content) => content });
  return service;
}
