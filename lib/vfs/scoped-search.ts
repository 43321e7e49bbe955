import { type Hit, searchAmong } from "../search/event-index";
import type { Search } from "../search/index-channel";
import { db, present } from "../store/database";
import type { Sight } from "./sight";

/** Up to so many events are indexed for one search. In a wider scope, the shared index picks them. */
const MOST_INDEXED = 1000;
const MOST_SIFTED = 20_000;

/**
 * Ranks events in sight by their own words alone. The shared index weighs a word by how rare it is in the whole
 * history, so its scores, and even their order, would tell a reader which words occur out of sight.
 */
export async function searchInSight(sight: Sight, index: Search, query: string, limit: number): Promise<Hit[]> {
  const keys =
    sight.placements.size <= MOST_INDEXED
      ? [...sight.placements.keys()]
      : (await index.search(query, Math.max(limit, MOST_SIFTED)))
          .map(({ event }) => event)
          .filter((event) => sight.placements.has(event))
          .slice(0, Math.max(limit, MOST_INDEXED));
  const events = present(await db.events.bulkGet(keys.sort((a, b) => a - b)));
  return searchAmong(events, async (key) => sight.containers.get(key)?.title, query, limit);
}
