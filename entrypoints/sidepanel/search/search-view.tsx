import { ListFilter } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { BOUNDS } from "@/lib/search/weights";
import { t } from "@/lib/ui/translate";
import { ShowMore } from "../show-more";
import type { Choices } from "./choices";
import { FilterControls } from "./filter-controls";
import { Hints, NothingFound } from "./hints";
import { walkResults } from "./keys";
import { Result } from "./result";
import { type Outcome, useIsIndexing, useResults } from "./use-results";
import "./style.css";

const PAGE = 20;

function statusOf({ rows, hasMore }: Outcome): string {
  if (!rows) return "";
  if (!rows.length) return t("searchNothing");
  return rows.length === 1 ? t("searchCountOne") : t(hasMore ? "searchCountMore" : "searchCount", rows.length);
}

/** Stays mounted while hidden, so that the results are still there after one was opened. */
export function SearchView({ isShown }: { isShown: boolean }): JSX.Element {
  const [asked, setAsked] = useState({ text: "", choices: {} as Choices, limit: PAGE });
  const [showsFilters, setShowsFilters] = useState(false);
  const [field, list, opened] = [
    useRef<HTMLInputElement>(null),
    useRef<HTMLDivElement>(null),
    useRef<HTMLElement>(null),
  ];
  const outcome = useResults(asked.text, asked.choices, asked.limit, isShown);
  const isIndexing = useIsIndexing(isShown);
  const chosen = Object.values(asked.choices).filter(Boolean).length;

  const ask = (change: Partial<typeof asked>): void => {
    setAsked((before) => ({ ...before, limit: PAGE, ...change }));
    list.current?.scrollTo(0, 0);
  };
  /** For a button that goes once it is pressed. */
  function askFromField(choices: Choices): void {
    ask({ choices });
    field.current?.focus();
  }
  useEffect(() => {
    if (!isShown) return;
    (opened.current?.isConnected ? opened.current : field.current)?.focus();
    opened.current = null;
  }, [isShown]);

  return (
    <section
      class="search"
      hidden={!isShown}
      aria-label={t("search")}
      onKeyDown={(event) => walkResults(event, event.currentTarget)}
      onClick={({ target }) => {
        opened.current = (target as Element).closest<HTMLElement>(".search-result");
      }}
    >
      <h1 class="unseen">{t("search")}</h1>
      <search class="stack">
        <div class="row">
          <input
            ref={field}
            class="grow"
            type="search"
            dir="auto"
            autocomplete="off"
            maxLength={BOUNDS.queryCharacters}
            aria-label={t("searchField")}
            placeholder={t("searchField")}
            onInput={({ currentTarget, isComposing }) => isComposing || ask({ text: currentTarget.value })}
            onCompositionEnd={({ currentTarget }) => ask({ text: currentTarget.value })}
          />
          <button
            type="button"
            class={chosen ? "is-set" : undefined}
            aria-expanded={showsFilters}
            aria-controls={showsFilters ? "search-filters" : undefined}
            onClick={() => setShowsFilters(!showsFilters)}
          >
            <ListFilter size={14} />
            {chosen ? t("searchFiltersSet", chosen) : t("searchFilters")}
          </button>
        </div>
        {showsFilters && isShown && <FilterControls choices={asked.choices} onChange={(choices) => ask({ choices })} />}
        <p class="small muted" role="status">
          {isIndexing ? t("searchIndexing") : statusOf(outcome)}
        </p>
      </search>
      <div ref={list} class="stack search-results">
        {outcome.failure && (
          <div class="notice danger row" role="alert">
            <p class="grow">{t("searchFailed", outcome.failure)}</p>
            <button type="button" onClick={() => askFromField({ ...asked.choices })}>
              {t("filesTryAgain")}
            </button>
          </div>
        )}
        {isShown && !asked.text.trim() && !chosen && <Hints />}
        {outcome.rows?.length === 0 && <NothingFound onClear={chosen ? () => askFromField({}) : undefined} />}
        <ol class="stack" aria-label={t("searchResults")}>
          {outcome.rows?.map((row) => (
            <Result key={row.key} row={row} />
          ))}
        </ol>
        {outcome.hasMore && <ShowMore show={() => setAsked({ ...asked, limit: asked.limit + PAGE })} />}
      </div>
    </section>
  );
}
