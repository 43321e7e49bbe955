import type { MarkedToken, Token } from "marked";
import type { ComponentChildren, JSX } from "preact";
import { sourceName } from "@/lib/sites/registry";
import { passagesOf } from "@/lib/store/citations";
import type { Article } from "@/lib/store/crystals";
import { Markdown } from "@/lib/ui/markdown";
import { tokensOf } from "@/lib/ui/markdown-tokens";
import { t } from "@/lib/ui/translate";
import type { Origins } from "./origins";

type Cite = (place: number) => ComponentChildren;

/** Follows Markdown's blocks down to the lines that end in citations, and leaves all else to `Markdown`. */
function blocks(tokens: Token[], cite: Cite): ComponentChildren {
  return (tokens as MarkedToken[]).map((token) => {
    if (token.type === "space") return null;
    const passages = token.type === "code" ? [] : passagesOf(token.raw.trimEnd());
    const places = passages.flatMap(({ cites }) => cites);
    if (!places.length) return <Markdown text={token.raw} />;
    if (token.type === "blockquote") return <blockquote>{blocks(token.tokens, cite)}</blockquote>;
    if (token.type === "list") {
      const items = token.items.map((item) => <li>{blocks(item.tokens, cite)}</li>);
      return token.ordered ? <ol start={Number(token.start)}>{items}</ol> : <ul>{items}</ul>;
    }
    // A table's rows can't be drawn apart, so their citations follow it.
    const whole = { text: passages.map(({ text }) => text).join("\n"), cites: [...new Set(places)], code: [] };
    return (
      <div>
        {(token.type === "table" ? [whole] : passages).map(({ text, cites, code }) => (
          <div class="cited">
            <Markdown text={text} /> {cites.map(cite)}
            {code.length > 0 && <Markdown text={code.join("\n")} />}
          </div>
        ))}
      </div>
    );
  });
}

/** A crystal's text, in which each citation opens its source. */
export function CitedText({ article, origins }: { article: Article; origins: Origins }): JSX.Element {
  const cite: Cite = (place) => {
    const origin = origins.get(article.sources[place - 1]?.event ?? -1);
    if (!origin) return `[${place}]`;
    const { source, title } = origin.container;
    const label = t("crystalCitation", place, title ? `${sourceName(source)}, ${title}` : sourceName(source));
    return (
      <a class="citation" href={origin.link} aria-label={label} title={label}>
        {place}
      </a>
    );
  };
  return (
    <div class="markdown crystal-text" dir="auto">
      {blocks(tokensOf(article.body), cite)}
    </div>
  );
}
