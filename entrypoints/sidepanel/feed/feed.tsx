import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { SampleButton } from "@/lib/ui/sample-button";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";
import { type CrystalQuery, PAGE } from "../crystals/listing";
import { ImportButtons, type Importer } from "../imports/buttons";
import { useIsSorting } from "../imports/sorting";
import { Reading } from "../reading";
import { ShowMore } from "../show-more";
import { useLasting, useLastingPlace } from "../use-lasting";
import { ApartGroup } from "./apart";
import { useToday } from "./days";
import { APART, type Apart, readApart, readTimeline } from "./entries";
import { FilterBar } from "./filter-bar";
import { type Filters, isFiltered, spanOf } from "./filters";
import { Timeline } from "./timeline";
import "./style.css";

/** How many rows the user has asked for. A group that they have folded has 0. */
type Lengths = Partial<Record<"timeline" | Apart, number>>;

/** Of a folded group, one row is read. A group is open by itself when nothing stands above it. */
async function readFeed(query: CrystalQuery, lengths: Lengths) {
  const timeline = await readTimeline(query, lengths.timeline ?? PAGE);
  const groups = [];
  let isEmpty = !timeline.rows.length;
  for (const standing of APART) {
    const length: number = lengths[standing] ?? (isEmpty ? PAGE : 0);
    const page = await readApart(standing, query, length || 1);
    groups.push({ ...page, standing, length });
    isEmpty &&= !page.rows.length;
  }
  const rows = [timeline, ...groups].flatMap((page) => page.rows);
  return { timeline, groups, isEmpty, hasSample: rows.some((row) => "thread" in row && row.thread.isSample) };
}

function Welcome({ importFiles }: Importer): JSX.Element {
  return (
    <div class="stack empty">
      <h2>{t("threadsEmptyTitle")}</h2>
      <p class="muted">{t("threadsEmpty")}</p>
      <p class="muted">{t("importHint")}</p>
      <div class="row wrap">
        <ImportButtons importFiles={importFiles} />
      </div>
      <SampleButton />
    </div>
  );
}

export function Feed({ importFiles }: Importer): JSX.Element {
  const [filters, setFilters] = useLasting<Filters>("feed filters", {});
  const [lengths, setLengths] = useLasting<Lengths>("feed lengths", {});
  const held = useRef(new Set<string>()).current;
  const today = useToday();
  const query = { ...filters, span: spanOf(filters, today), held };
  const feed = useLive(
    async () => ({ ...(await readFeed(query, lengths)), isFiltered: isFiltered(filters) }),
    [JSON.stringify([filters, lengths]), today],
  );
  const isSorting = useIsSorting();
  const content = useLastingPlace("feed place", feed !== undefined);
  if (!feed) return <Reading />;

  const { timeline, groups, isEmpty, hasSample } = feed;
  const hasNothing = isEmpty && !feed.isFiltered && !isFiltered(filters);
  const hasNoMatch = isEmpty && feed.isFiltered;
  const setLength = (list: keyof Lengths, length: number): void => setLengths({ ...lengths, [list]: length });
  function filter(changed: Filters): void {
    setFilters(changed);
    setLengths({});
    held.clear();
  }
  return (
    <div ref={content} class="stack">
      <h1 class="unseen">{t("feed")}</h1>
      {hasSample && (
        <div class="notice row">
          <p class="grow">{t("sampleNotice")}</p>
          <SampleButton />
        </div>
      )}
      {hasNothing ? (
        !isSorting && <Welcome importFiles={importFiles} />
      ) : (
        <FilterBar filters={filters} change={filter} />
      )}
      <p class={hasNoMatch ? "empty muted" : "unseen"} aria-live="polite">
        {hasNoMatch && t("feedNoMatch")}
      </p>
      <Timeline entries={timeline.rows} today={today} onReview={(id) => held.add(id)} />
      {timeline.hasMore && <ShowMore show={() => setLength("timeline", timeline.rows.length + PAGE)} />}
      {groups.map(({ length, ...group }) => {
        const isOpen = (lengths[group.standing] ?? length) > 0;
        return (
          <ApartGroup
            key={group.standing}
            {...group}
            isOpen={isOpen}
            toggle={() => setLength(group.standing, isOpen ? 0 : PAGE)}
            showMore={() => setLength(group.standing, length + PAGE)}
          />
        );
      })}
    </div>
  );
}
