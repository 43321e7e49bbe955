import { Code, Download } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { FoundFile } from "@/lib/browser/files/read-path";
import { dateAndTime } from "@/lib/ui/time";
import { t } from "@/lib/ui/translate";
import { fileSize } from "./file-size";
import { ImagePreview, JsonPreview, MarkdownPreview, PlainText } from "./previews";

const ADDRESS_LASTS_MS = 60_000;
const FORMATS = { markdown: MarkdownPreview, json: JsonPreview };

function download({ name, blob }: FoundFile): void {
  // Without its own type, captured HTML can't be opened from this address as a page of the extension.
  const href = URL.createObjectURL(new Blob([blob], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), ADDRESS_LASTS_MS);
}

function Content({ file, showsSource }: { file: FoundFile; showsSource: boolean }): JSX.Element {
  const { name, blob, preview } = file;
  if (!blob.size) return <p class="muted files-note">{t("filesEmptyFile")}</p>;
  if (preview.kind === "image") return <ImagePreview name={name} blob={blob} type={preview.type} />;
  const { kind, text, shownBytes } = preview;
  const Formatted = showsSource || kind === "text" || kind === "bytes" ? PlainText : FORMATS[kind];
  return (
    <>
      {kind === "bytes" && <p class="small muted">{t("filesNotText")}</p>}
      {shownBytes < blob.size && <p class="notice small">{t("filesCut", fileSize(shownBytes))}</p>}
      <Formatted text={text} />
    </>
  );
}

export function FileView({ file }: { file: FoundFile }): JSX.Element {
  const [showsSource, setShowsSource] = useState(false);
  const { blob, at, preview } = file;
  return (
    <>
      <div class="row file-facts">
        <div class="grow small muted">
          <p>{fileSize(blob.size)}</p>
          <p>{at ? dateAndTime(at) : t("filesMadeNow")}</p>
        </div>
        {preview.kind in FORMATS && (
          <button type="button" aria-pressed={showsSource} onClick={() => setShowsSource(!showsSource)}>
            <Code size={14} />
            {t("filesSource")}
          </button>
        )}
        <button type="button" onClick={() => download(file)}>
          <Download size={14} />
          {t("filesDownload")}
        </button>
      </div>
      <section class="stack" aria-label={t("filesPreview")}>
        <Content file={file} showsSource={showsSource} />
      </section>
    </>
  );
}
