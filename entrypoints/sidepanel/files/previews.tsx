import type { JSX } from "preact";
import { useEffect, useErrorBoundary, useMemo, useState } from "preact/hooks";
import { Markdown } from "@/lib/ui/markdown";
import { t } from "@/lib/ui/translate";
import { jsonPieces } from "./json-pieces";

export const PlainText = ({ text }: { text: string }): JSX.Element => (
  <pre class="card file-text" dir="ltr">
    {text}
  </pre>
);

/** Markdown that is nested too deeply to parse is shown as it is. */
export function MarkdownPreview({ text }: { text: string }): JSX.Element {
  const [failure] = useErrorBoundary();
  if (failure) return <PlainText text={text} />;
  return (
    <div class="card">
      <Markdown text={text} />
    </div>
  );
}

export function JsonPreview({ text }: { text: string }): JSX.Element {
  const content = useMemo(
    () =>
      jsonPieces(text)?.map((piece) => (piece.colour ? <span class={piece.colour}>{piece.text}</span> : piece.text)),
    [text],
  );
  return (
    <pre class="card file-text file-json" dir="ltr">
      {content ?? text}
    </pre>
  );
}

/** In an `<img>`, an SVG runs no script and loads nothing. */
export function ImagePreview({ name, blob, type }: { name: string; blob: Blob; type: string }): JSX.Element | null {
  const [address, setAddress] = useState<string>();
  const [broken, setBroken] = useState<string>();
  useEffect(() => {
    const reader = new FileReader();
    reader.onload = () => setAddress(String(reader.result));
    reader.onerror = () => setAddress("data:,");
    reader.readAsDataURL(new Blob([blob], { type }));
    return () => reader.abort();
  }, [blob, type]);
  if (address === undefined) return null;
  if (address === broken) return <p class="notice">{t("filesBrokenImage")}</p>;
  return <img class="file-image" src={address} alt={name} onError={() => setBroken(address)} />;
}
