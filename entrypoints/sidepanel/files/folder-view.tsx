import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { childOf } from "@/lib/browser/files/paths";
import type { FoundFolder } from "@/lib/browser/files/read-path";
import { isLocal } from "@/lib/shell/mounts/local-folders";
import { fold } from "@/lib/text/fold";
import { t } from "@/lib/ui/translate";
import { fileLink } from "../route";
import { EntryList } from "./entry-list";
import { useTitles } from "./use-titles";
import type { Visit } from "./visits";

export function FolderView({ path, folder, visit }: { path: string; folder: FoundFolder; visit: Visit }): JSX.Element {
  const { entries, hasTitles } = folder;
  const [filter, setFilter] = useState(visit.filter);
  const wanted = fold(filter).trim();
  const [titles, setInView] = useTitles(folder, wanted !== "");
  const names = useMemo(() => (wanted ? entries.map(({ name }) => fold(name)) : []), [entries, wanted !== ""]);
  const shown = useMemo(
    () =>
      wanted
        ? entries.filter(
            ({ name }, index) => names[index]?.includes(wanted) || fold(titles.get(name) ?? "").includes(wanted),
          )
        : entries,
    [entries, wanted, wanted && titles],
  );
  const isSearching = wanted !== "" && hasTitles && entries.some(({ name }) => !titles.has(name));

  function change({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    visit.filter = currentTarget.value;
    setFilter(currentTarget.value);
  }
  function openFirst(event: KeyboardEvent): void {
    if (event.key === "Enter" && !event.isComposing && shown[0]) location.hash = fileLink(childOf(path, shown[0].name));
  }
  if (!entries.length) return <p class="muted files-note">{t(isLocal(path) ? "filesEmpty" : "filesEmptyHistory")}</p>;
  return (
    <>
      <div class="row files-filter">
        <input
          type="search"
          class="grow"
          value={filter}
          placeholder={t("filesFilter")}
          aria-label={t("filesFilter")}
          onInput={change}
          onKeyDown={openFirst}
        />
        <span class="small muted" role="status" aria-busy={isSearching}>
          {wanted ? t("filesMatching", shown.length, entries.length) : t("filesCount", entries.length)}
        </span>
      </div>
      {isSearching && <progress value={titles.size} max={entries.length} aria-label={t("filesReadingTitles")} />}
      {!shown.length && !isSearching && <p class="muted files-note">{t("filesNoMatch")}</p>}
      <EntryList
        path={path}
        entries={shown}
        titles={hasTitles ? titles : undefined}
        visit={visit}
        onInView={setInView}
      />
    </>
  );
}
