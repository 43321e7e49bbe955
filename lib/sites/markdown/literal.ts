import { fenced } from "../../text/fences";
import { oneLine } from "../../text/fold";

/** Controls, icons, and text meant only for screen readers. */
export const CHROME =
  'button, svg, script, style, template, textarea, select, [hidden], [aria-hidden="true"], [role="toolbar"], .sr-only, .cdk-visually-hidden';

export const CODE_BLOCK =
  'pre, code-block, [data-markdown-copy="code-block"], .cm-editor, .md-code-block, [data-testid="code-block"]:not(code), .scriptor-component-code-block';

export const INLINE_CODE = 'code, span[class~="!font-mono"]';

const LANGUAGE_LABEL = '.md-code-block-infostring, [data-testid="one-copilot-code-identity"]';

/** Copilot's editor ends a text with these. The second alone is part of words in some scripts. */
const CARET_MARK = "\u200b\u200c";

const LINE = "p, div, li, [data-code-line-group]";

/** An element's text with every space kept, and a line for each line that it shows. */
export function literalText(
  element: Element,
  replace: (child: Element) => string | undefined = () => undefined,
): string {
  let text = "";
  const hasLines = [...element.children].some((child) => child.matches(LINE));
  for (const node of element.childNodes) {
    if (node.nodeType === node.TEXT_NODE) {
      if (!hasLines || node.textContent?.trim()) text += node.textContent;
    } else if (node instanceof Element) {
      const part =
        replace(node) ?? (node.localName === "br" ? "\n" : node.matches(CHROME) ? "" : literalText(node, replace));
      if (!node.matches(LINE)) text += part;
      else text += `${text && !text.endsWith("\n") ? "\n" : ""}${part}${part.endsWith("\n") ? "" : "\n"}`;
    }
  }
  return text.replaceAll("\u00a0", " ").replaceAll(CARET_MARK, "");
}

/** The sites give a block's language as an attribute, as a class, or only as the words in its header. */
function languageOf(block: Element, code: Element): string {
  const named =
    block.querySelector("[data-language]")?.getAttribute("data-language") ??
    /\blanguage-([\w+#-]+)/.exec(code.className)?.[1];
  if (named) return named;
  const withoutCode = (child: Element): "" | undefined =>
    child === code || child.matches('[role="button"]') ? "" : undefined;
  const inside = code === block ? "" : literalText(block, withoutCode).trim();
  // Copilot's header is beside the frame of its block.
  const beside = block.parentElement?.parentElement?.previousElementSibling?.querySelector("span.capitalize");
  const header =
    block.querySelector(LANGUAGE_LABEL)?.textContent?.trim() ?? (inside || (beside?.textContent?.trim() ?? ""));
  return /^(?!code$)[\w+#.-]{1,20}$/i.test(header) ? header.toLowerCase() : "";
}

export function fencedCode(block: Element): string {
  const code = block.querySelector(".cm-content") ?? block.querySelector("code") ?? block.querySelector("pre") ?? block;
  // Copilot's newer app draws each line apart, between line numbers.
  const lines = [...block.querySelectorAll("[data-line-index]")].map((line) => literalText(line).replace(/\n$/, ""));
  const text = (lines.length ? lines.join("\n") : literalText(code)).replace(/(?<!\n)\n+$/, "");
  return fenced(text, languageOf(block, code));
}

export const MATHS = "[data-math], .katex-display, .katex, math";

/** A formula's TeX source. KaTeX holds each formula up to three times, and only one of them is that. */
export function formula(element: Element): { text: string; isBlock: boolean } {
  const source =
    element.getAttribute("data-math") ??
    element.querySelector('annotation[encoding="application/x-tex"]')?.textContent ??
    (element.querySelector(".katex-html") ?? element).textContent;
  const tex = (source ?? "").trim();
  const isBlock = element.matches('.katex-display, .math-block, div, [display="block"]');
  return { text: isBlock ? `$$\n${tex}\n$$` : `$${tex.replace(/\s+/g, " ")}$`, isBlock };
}

/** Perplexity shows a link by its words or a part of its address, and keeps the address as a tooltip. */
function typedLink(link: Element): string {
  const [words, address] = [oneLine(link.textContent ?? ""), link.getAttribute("title") ?? ""];
  return address.includes(words.replace(/(?:…|\.{3})$/, "")) ? address : `[${words}](${address})`;
}

/** Text as the user typed it, which is Markdown already. Only what the site rendered is put back. */
export function typedText(element: Element, noise: string): string {
  return literalText(element, (child) => {
    if (child.matches(noise)) return "";
    if (child.matches(CODE_BLOCK)) return `\n${fencedCode(child)}\n`;
    if (child.matches(INLINE_CODE)) return `\`${child.textContent}\``;
    if (child.matches(MATHS)) return formula(child).text;
    if (child.matches('[role="button"][title^="http"]')) return typedLink(child);
    // Gemini's template pads each line with a space.
    if (child.matches(".query-text-line"))
      return literalText(child)
        .replace(/(?<!\s)[^\S\n]*\n\s*/g, " ")
        .replace(/^ (.*) $/, "$1");
    return undefined;
  }).trim();
}
