import type { MarkedToken, Token, Tokens } from "marked";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { type MathsToken, tokensOf } from "./markdown-tokens";
import "./markdown.css";

/** Captured addresses are followed only when they lead to the web, and only by a click. */
export const webAddress = (url: string | undefined): string | undefined =>
  url && /^https?:\/\//i.test(url) ? url : undefined;

function Maths({ tex, isBlock }: MathsToken): JSX.Element {
  const host = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    void import("katex").then(({ default: katex }) => {
      if (host.current)
        katex.render(tex, host.current, { output: "mathml", displayMode: isBlock, throwOnError: false, strict: false });
    });
  }, [tex, isBlock]);
  return <span ref={host} class={isBlock ? "maths" : undefined} title={tex} />;
}

function Table({ header, rows }: Tokens.Table): JSX.Element {
  const cells = (row: Tokens.TableCell[], Cell: "th" | "td"): JSX.Element => (
    <tr>
      {row.map((cell) => (
        <Cell style={{ textAlign: cell.align ?? undefined }}>{all(cell.tokens)}</Cell>
      ))}
    </tr>
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which must work by keyboard.
    <div class="scrolls" tabIndex={0}>
      <table>
        <thead>{cells(header, "th")}</thead>
        <tbody>{rows.map((row) => cells(row, "td"))}</tbody>
      </table>
    </div>
  );
}

const all = (tokens: Token[] = []): ComponentChildren => tokens.map((token) => one(token as MarkedToken | MathsToken));

/** Tokens become elements directly. No HTML is ever parsed, and no image loaded, so captured text stays text. */
function one(token: MarkedToken | MathsToken): ComponentChildren {
  switch (token.type) {
    case "paragraph":
      return <p>{all(token.tokens)}</p>;
    case "heading":
      return <h3>{all(token.tokens)}</h3>;
    case "blockquote":
    case "strong":
    case "em":
    case "del":
      return <token.type>{all(token.tokens)}</token.type>;
    case "list": {
      const items = token.items.map((item) => <li>{all(item.tokens)}</li>);
      return token.ordered ? <ol start={Number(token.start)}>{items}</ol> : <ul>{items}</ul>;
    }
    case "code":
      return (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which must work by keyboard.
        <pre class="scrolls" dir="ltr" tabIndex={0} data-language={token.lang || undefined}>
          <code>{token.text}</code>
        </pre>
      );
    case "codespan":
      return <code>{token.text}</code>;
    case "link":
    case "image": {
      const label = token.type === "link" ? all(token.tokens) : token.text || token.href;
      return webAddress(token.href) ? (
        <a href={token.href} target="_blank" rel="noreferrer">
          {label}
        </a>
      ) : (
        label
      );
    }
    case "table":
      return <Table {...token} />;
    case "maths":
      return <Maths {...token} />;
    case "hr":
    case "br":
      return <token.type />;
    case "text":
      return token.tokens ? all(token.tokens) : token.raw;
    case "escape":
      return token.text;
    case "space":
      return null;
    default:
      return token.raw;
  }
}

export function Markdown({ text }: { text: string }): JSX.Element {
  const content = useMemo(() => all(tokensOf(text)), [text]);
  return (
    <div class="markdown" dir="auto">
      {content}
    </div>
  );
}
