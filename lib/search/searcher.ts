import type { Crystal } from "../store/crystals";
import { joined, type Nameable, withoutFilters } from "./filter-words";
import type { Search } from "./index-channel";
import { parseQuery } from "./query";
import type { Found, Request } from "./request";
import { BOUNDS } from "./weights";

/** The part of a reader's records that a search goes through, and so its scope. */
export interface Searched extends Nameable {
  crystalsAmong(ids: string[]): Promise<Crystal[]>;
  find(index: Search, request: Request): Promise<Found>;
}

export interface Options extends Pick<Request, "limit" | "filters" | "isTyping" | "acceptsPart" | "patienceMs"> {
  isEventsOnly?: boolean;
}

/** What is highlighted in a result. */
export interface Marks {
  terms: string[];
  phrases: string[];
}

export interface Results {
  results: ({ score: number } & ({ event: number } | { crystal: Crystal }))[];
  marks: Marks;
  isPart?: boolean;
}

/** Answers what the user typed, filter words and all. */
export async function searchTyped(records: Searched, index: Search, typed: string, options: Options): Promise<Results> {
  const { isEventsOnly, filters: chosen = {}, ...rest } = options;
  const { text, filters } = await withoutFilters(typed.slice(0, BOUNDS.queryCharacters), records);
  const { hits, terms, isPart } = await records.find(index, {
    ...rest,
    text,
    isTyping: rest.isTyping && !/\s$/.test(text),
    filters: joined(chosen, filters),
    withCrystals: !isEventsOnly,
  });
  const ids = hits.flatMap((hit) => ("crystal" in hit ? [hit.crystal] : []));
  const crystals = ids.length ? await records.crystalsAmong(ids) : [];
  const results = hits.flatMap((hit): Results["results"] => {
    if ("event" in hit) return [hit];
    const crystal = crystals.find(({ id }) => id === hit.crystal);
    return crystal ? [{ crystal, score: hit.score }] : [];
  });
  return { results, marks: { terms, phrases: parseQuery(text).phrases }, isPart };
}
