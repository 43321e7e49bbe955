import { Download, ExternalLink } from "lucide-preact";
import type { JSX } from "preact";
import type { Container, LoggedEvent } from "@/lib/events/event";
import { sourceName } from "@/lib/sites/registry";
import { db } from "@/lib/store/database";
import { webAddress } from "@/lib/ui/markdown";
import { t } from "@/lib/ui/translate";

const DOWNLOAD_MS = 60_000;

export function OpenOnSite({ url, source }: { url: string | undefined; source: string }): JSX.Element | null {
  if (!url || !webAddress(url)) return null;
  const label = t("openOnSite", (source === "web" && URL.parse(url)?.host) || sourceName(source));
  return (
    <a class="button quiet" href={url} target="_blank" rel="noreferrer" aria-label={label} title={label}>
      <ExternalLink size={14} />
    </a>
  );
}

async function download(id: string): Promise<void> {
  const object = await db.objects.get(id);
  if (!object) return;
  // Under its own type, a file could be opened as a page of the extension's.
  const href = URL.createObjectURL(new Blob([object.data], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: object.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** The ways from an event back to its place, and to its file. */
export function LinksOut({
  event: { link, object, kind },
  container,
}: {
  event: LoggedEvent;
  container: Container;
}): JSX.Element | null {
  if (kind === "message") return null;
  const label = t(kind === "file" ? "download" : "downloadWhole");
  return (
    <span class="row links-out">
      {object && (
        <button type="button" class="quiet" aria-label={label} title={label} onClick={() => download(object)}>
          <Download size={14} />
        </button>
      )}
      <OpenOnSite url={link ?? container.url} source={container.source} />
    </span>
  );
}
