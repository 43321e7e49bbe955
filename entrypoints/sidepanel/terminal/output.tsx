import type { ComponentChild, JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Link } from "@/lib/browser/terminal/entry";
import { plainText, type Run } from "@/lib/browser/terminal/paint";
import { t } from "@/lib/ui/translate";
import { fileLink } from "../route";
import { type Piece, piecesOf } from "./pieces";

const LONG = 1000;

function drawn({ text, style: { colour, ...effects }, isControl }: Run): ComponentChild {
  const classes = Object.entries({ ...effects, control: isControl }).flatMap(([name, isOn]) => (isOn ? name : []));
  if (colour === undefined && !classes.length) return text;
  return (
    <span class={classes.join(" ")} style={colour === undefined ? undefined : { color: `var(--colour-${colour})` }}>
      {text}
    </span>
  );
}

const linked = ({ runs, path }: Piece): ComponentChild =>
  path ? <a href={fileLink(path)}>{runs.map(drawn)}</a> : runs.map(drawn);

/** One stream of a command, a page at a time. */
export function Output({ text, links, kind }: { text: string; links?: Link[]; kind: string }): JSX.Element | null {
  const block = useRef<HTMLPreElement>(null);
  const [pages, setPages] = useState(1);
  // Long output is one text node until it comes into view, or reopening a full scrollback would take seconds.
  const [isStyled, setStyled] = useState(text.length < LONG);
  useEffect(() => {
    if (isStyled || !block.current) return;
    const observer = new IntersectionObserver((seen) => seen.some((one) => one.isIntersecting) && setStyled(true));
    observer.observe(block.current);
    return () => observer.disconnect();
  }, [isStyled]);

  return useMemo(() => {
    if (!text) return null;
    const [plain, { pieces, shown }] = [plainText(text), piecesOf(text, links ?? [], pages)];
    return (
      <>
        <pre ref={block} class={kind}>
          {isStyled ? pieces.map(linked) : plain.slice(0, shown)}
        </pre>
        {shown < plain.length && (
          <button type="button" class="more" onClick={() => setPages(pages + 1)}>
            {t("terminalMore", plain.length - shown)}
          </button>
        )}
      </>
    );
  }, [text, links, pages, isStyled]);
}
