import { Download } from "lucide-preact";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";
import { download } from "../download";
import { useLasting, useLastingScroll } from "../use-lasting";
import { CrystalCard } from "./crystal-card";
import { exportMany } from "./export";
import { ExportButton } from "./export-button";
import { countCrystals, listCrystals, PAGE, REVIEW_FILTERS, type ReviewFilter } from "./listing";

function ExportAll({ review, count }: { review?: ReviewFilter; count: number }): JSX.Element {
  const [isBusy, setBusy] = useState(false);
  async function save(): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    try {
      const crystals = (await listCrystals({ review }, Infinity)).map(({ crystal }) => crystal);
      const { name, text } = await exportMany(crystals, review);
      download(name, text);
    } finally {
      setBusy(false);
    }
  }
  return (
    <button type="button" disabled={!count} aria-live="polite" onClick={save}>
      <Download size={14} />
      {isBusy ? t("libraryExporting") : review ? t("libraryExportSome", count) : t("libraryExportAll")}
    </button>
  );
}

function NoCrystals(): JSX.Element {
  return (
    <div class="stack empty">
      <h1>{t("libraryEmptyTitle")}</h1>
      <p class="muted">{t("libraryEmpty")}</p>
      <p class="muted">{t("importHint")}</p>
    </div>
  );
}

export function Library(): JSX.Element | null {
  const [{ review, most }, show] = useLasting<{ review?: ReviewFilter; most: number }>("library", { most: PAGE });
  const held = useRef(new Set<string>()).current;
  const counts = useLive(countCrystals, []);
  const rows = useLive(() => listCrystals({ review, held }, most + 1), [review, most]);
  const content = useLastingScroll("library scroll", counts !== undefined && rows !== undefined);
  if (!counts || !rows) return null;
  if (!counts.all) return <NoCrystals />;

  function choose(chosen: ReviewFilter | undefined): void {
    show({ review: chosen, most: PAGE });
    if (chosen !== review) held.clear();
  }
  return (
    <div ref={content} class="stack">
      <header class="row">
        <h1 class="grow">{t("library")}</h1>
        <ExportAll review={review} count={counts[review ?? "all"]} />
      </header>
      <fieldset class="row wrap pills" aria-label={t("feedReview")}>
        {[undefined, ...REVIEW_FILTERS].map((one) => (
          <button
            key={one ?? "all"}
            type="button"
            class={one === review ? "pill is-set" : "pill"}
            aria-pressed={one === review}
            onClick={() => choose(one)}
          >
            {one ? t(`crystalIs_${one}`) : t("feedAny")} <b>{counts[one ?? "all"].toLocaleString(t("locale"))}</b>
          </button>
        ))}
      </fieldset>
      {!rows.length && <p class="empty muted">{t("libraryNoMatch")}</p>}
      <ul class="stack cards">
        {rows.slice(0, most).map((row) => (
          <li key={row.crystal.id}>
            <CrystalCard {...row} onReview={(id) => held.add(id)}>
              <ExportButton crystal={row.crystal} />
            </CrystalCard>
          </li>
        ))}
      </ul>
      {rows.length > most && (
        <button type="button" onClick={() => show({ review, most: most + PAGE })}>
          {t("showMore")}
        </button>
      )}
    </div>
  );
}
