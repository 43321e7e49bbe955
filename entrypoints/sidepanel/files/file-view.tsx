import { Code, Download } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { FoundFile } from "@/lib/browser/files/read-path";
import { dateAndTime } from "@/lib/ui/time";
import { t } from "@/lib/ui/translate";
import { download } from "../download";
import { fileSize } from "./file-size";
import { ImagePreview, JsonPreview, MarkdownPreview, PlainText } from "./previews";

const FORMATS = { markdown: MarkdownPreview, json: JsonPreview };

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
      <div class="row wrap file-facts">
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
        <button type="button" onClick={() => download(file.name, blob)}>
          <Download size={14} />
          {t("filesDownload")}
        </button>
      </div>
      <h2 class="unseen">{t("filesPreview")}</h2>
      <section class="stack" aria-label={t("filesPreview")}>
        <Content file={file} showsSource={showsSource} />
      </section>
    </>
  );
}
