import { FileText, Folder, FolderSymlink } from "lucide-preact";
import type { JSX } from "preact";
import type { Entry } from "@/lib/browser/files/read-path";
import { ago } from "@/lib/ui/time";
import { t } from "@/lib/ui/translate";

const ICONS = { folder: Folder, link: FolderSymlink, file: FileText };

/** What a row says. An entry with a title, even an empty one, has two lines. */
export function EntryLabel({ entry, title }: { entry: Entry; title?: string }): JSX.Element {
  const { name, type, target, at } = entry;
  const Icon = ICONS[type];
  const line = (
    <span class="entry-line" dir="ltr">
      <bdi class="entry-name">{name}</bdi>
      {target && <bdi class="entry-target">{` → ${target}`}</bdi>}
    </span>
  );
  return (
    <>
      <Icon size={16} class={type} aria-hidden />
      {title === undefined ? (
        line
      ) : (
        <span class="entry-titled">
          <bdi class="entry-title">{title}</bdi> {line}
        </span>
      )}
      {/* An ordinary space would collapse, and Orca would read the name and the type as one word. */}
      <span class="unseen">&nbsp;{t(`filesType_${type}`)}</span>
      {title !== undefined && at !== undefined && <span class="entry-time">{ago(at)}</span>}
    </>
  );
}
