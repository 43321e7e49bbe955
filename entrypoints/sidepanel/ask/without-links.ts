import { Marked } from "marked";
import { tokensOf } from "@/lib/ui/markdown-tokens";

const walker = new Marked();

function linksIn(markdown: string): { raw: string; text: string; href: string }[] {
  const links: ReturnType<typeof linksIn> = [];
  walker.walkTokens(tokensOf(markdown), (token) => {
    if (token.type === "link" || token.type === "image")
      links.push({ raw: token.raw, text: token.text, href: token.href });
  });
  return links;
}

/**
 * Markdown with each link and image written out as code. A captured page could talk a model into putting the history
 * in an address, which one click would then send. Nothing if some link is still left: the text must be shown plain.
 */
export function withoutLinks(markdown: string): string | undefined {
  let [done, rest] = ["", markdown];
  for (const { raw, text, href } of linksIn(markdown)) {
    const at = rest.indexOf(raw);
    if (at < 0) continue;
    const written = raw === text || raw === `<${text}>` ? text : `${text} (${href})`;
    done += `${rest.slice(0, at)}\`${written.replaceAll("`", "'")}\``;
    rest = rest.slice(at + raw.length);
  }
  return linksIn(done + rest).length ? undefined : done + rest;
}
