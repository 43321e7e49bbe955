import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";
import { Reading } from "../reading";
import { ShowMore } from "../show-more";
import { useLasting, useLastingPlace } from "../use-lasting";
import { CrystalCard } from "./crystal-card";
import { ExportAll, ExportButton } from "./export-button";
import { countCrystals, listCrystals, PAGE, REVIEW_FILTERS, type ReviewFilter } from "./listing";

function NoCrystals(): JSX.Element {
  return (
    <div class="stack empty">
      <h1>{t("libraryEmptyTitle")}</h1>
      <p class="muted">{t("libraryEmpty")}</p>
      <p class="muted">{t("importHint")}</p>
    </div>
  );
}

export function Library(): JSX.Element {
  const [{ review, most }, show] = useLasting<{ review?: ReviewFilter; most: number }>("library", { most: PAGE });
  const held = useRef(new Set<string>()).current;
  const counts = useLive(countCrystals, []);
  const rows = useLive(() => listCrystals({ review, held }, most + 1), [review, most]);
  const content = useLastingPlace("library place", counts !== undefined && rows !== undefined);
  if (!counts || !rows) return <Reading />;
  if (!counts.all) return <NoCrystals />;

  function choose(chosen: ReviewFilter | undefined): void {
    show({ review: chosen, most: PAGE });
    if (chosen !== review) held.clear();
  }
  return (
    <div ref={content} class="stack">
      <header class="row wrap">
        <h1 class="library-title">{t("library")}</h1>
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
      <h2 class="unseen">{review ? t(`crystalIs_${review}`) : t("crystals")}</h2>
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
      {rows.length > most && <ShowMore show={() => show({ review, most: most + PAGE })} />}
    </div>
  );
}
