import { findAmong } from "../search/event-index";
import type { Search } from "../search/index-channel";
import type { Found, Request } from "../search/request";
import type { Sight } from "./sight";

/** Up to so many events are indexed for one search, which then needn't wait for the shared index to be built. */
const MOST_INDEXED = 1000;

/**
 * Ranks as if the events in sight were all there is. How rare a word is in the whole history, what a typo is corrected
 * to, or what a message follows, would tell a reader what is out of sight.
 */
export function findInSight({ placements, partial }: Sight, index: Search, request: Request): Promise<Found> {
  const scoped = { ...request, reach: { events: [...placements.keys()], partial: [...partial] } };
  return placements.size <= MOST_INDEXED ? findAmong(scoped) : index.find(scoped);
}
