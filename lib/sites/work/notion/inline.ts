import { fenceFor } from "../../../text/fences";
import { formula } from "../../markdown/literal";
import { linkTarget } from "./address";
import { LAYOUT } from "./layout";

const EMPHASIS: [RegExp, string][] = [
  [/line-through/, "~~"],
  [/font-style:\s*italic/, "*"],
  [/font-weight:\s*(?:[6-9]00|bold)/, "**"],
];

/** Markdown's marks must touch the words that they enclose. */
function enclose(text: string, open: string, close = open): string {
  const words = text.trim();
  return words ? text.replace(words, () => open + words + close) : text;
}

function tokenOf(node: Node): string {
  if (!(node instanceof Element)) return node.nodeType === node.TEXT_NODE ? (node.textContent ?? "") : "";
  if (node.matches("style, svg")) return "";
  if (node.localName === "br") return "\n";
  if (node.matches(LAYOUT.emoji)) return node.closest("a") ? "" : (node.getAttribute("alt") ?? "");
  if (node.matches(LAYOUT.equation)) return formula(node).text;
  if (node.matches(LAYOUT.inlineCode)) return enclose(node.textContent, fenceFor(node.textContent, 1));

  const style = node.hasAttribute("data-token-index") ? (node.getAttribute("style") ?? "") : "";
  const text = EMPHASIS.reduce(
    (inner, [shape, mark]) => (shape.test(style) ? enclose(inner, mark) : inner),
    join(node),
  );
  const target = linkTarget(node);
  return target && target.replace(/\/$/, "") !== text.replace(/\/$/, "") ? enclose(text, "[", `](${target})`) : text;
}

/** A change of colour cuts a bold phrase into several tokens. */
const join = (parent: Element): string =>
  [...parent.childNodes]
    .map(tokenOf)
    .reduce(
      (text, next) =>
        /[^*]\*\*$/.test(text) && /^\*\*[^*]/.test(next) ? text.slice(0, -2) + next.slice(2) : text + next,
      "",
    );

/** The Markdown of a block's text. Notion styles spans instead of using tags, and this runs at each keystroke. */
export const inline = (leaf: Element): string =>
  join(leaf)
    .replace(/[\u200b\ufeff]/g, "")
    .replaceAll("\u00a0", " ")
    .trim()
    .replace(/^(?=#{1,6} |> |```)/gm, "\\");
