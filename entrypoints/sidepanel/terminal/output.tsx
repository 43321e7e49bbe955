import type { ComponentChild, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Link } from "@/lib/browser/terminal/entry";
import { plainText, type Run } from "@/lib/browser/terminal/paint";
import { t } from "@/lib/ui/translate";
import { fileLink } from "../route";
import { piecesOf } from "./pieces";

function drawn({ text, style: { colour, ...effects }, isControl }: Run): ComponentChild {
  const classes = Object.entries({ ...effects, control: isControl }).flatMap(([name, isOn]) => (isOn ? name : []));
  if (colour === undefined && !classes.length) return text;
  return (
    <span class={classes.join(" ")} style={colour === undefined ? undefined : { color: `var(--colour-${colour})` }}>
      {text}
    </span>
  );
}

/** One stream of a command, a page at a time. */
export function Output({ text, links, kind }: { text: string; links?: Link[]; kind: string }): JSX.Element | null {
  const [pages, setPages] = useState(1);
  return useMemo(() => {
    if (!text) return null;
    const { pieces, shown } = piecesOf(text, links ?? [], pages);
    const hidden = plainText(text).length - shown;
    return (
      <>
        <pre class={kind}>
          {pieces.map(({ runs, path }) => (path ? <a href={fileLink(path)}>{runs.map(drawn)}</a> : runs.map(drawn)))}
        </pre>
        {hidden > 0 && (
          <button type="button" class="more" onClick={() => setPages(pages + 1)}>
            {t("terminalMore", hidden)}
          </button>
        )}
      </>
    );
  }, [text, links, pages]);
}
