import { Download, ExternalLink } from "lucide-preact";
import type { JSX } from "preact";
import type { Container, LoggedEvent } from "@/lib/events/event";
import { sourceName } from "@/lib/sites/registry";
import { db } from "@/lib/store/database";
import { webAddress } from "@/lib/ui/markdown";
import { t } from "@/lib/ui/translate";
import { download } from "./download";

export function OpenOnSite({ url, source }: { url: string | undefined; source: string }): JSX.Element | null {
  if (!url || !webAddress(url)) return null;
  // Neither of these is the name of a site.
  const label = t("openOnSite", ((source === "web" || source === "git") && URL.parse(url)?.host) || sourceName(source));
  return (
    <a class="button quiet" href={url} target="_blank" rel="noreferrer" aria-label={label} title={label}>
      <ExternalLink size={14} />
    </a>
  );
}

async function downloadObject(id: string): Promise<void> {
  const object = await db.objects.get(id);
  if (object) download(object.name, object.data);
}

/** The ways from an event back to its place, and to its file. */
export function LinksOut({
  event: { link, object, kind },
  container,
}: {
  event: LoggedEvent;
  container: Container;
}): JSX.Element | null {
  if (kind === "message" && !object) return null;
  const label = t(kind === "file" || kind === "message" ? "download" : "downloadWhole");
  return (
    <span class="row links-out">
      {object && (
        <button type="button" class="quiet" aria-label={label} title={label} onClick={() => downloadObject(object)}>
          <Download size={14} />
        </button>
      )}
      <OpenOnSite url={link ?? container.url} source={container.source} />
    </span>
  );
}
