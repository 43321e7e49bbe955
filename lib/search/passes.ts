import { isDated, type LoggedEvent } from "../events/event";
import type { Entry } from "./corpus";
import type { Filters, SearchedCrystal } from "./request";

/** `members` are the events of the threads that the filters name. */
type Sieve = Filters & { members?: Set<number> };

const allows = <Value>(wanted: Value[] | undefined, value: Value): boolean => wanted?.includes(value) ?? true;

const isInTime = ({ from, to }: Filters, at: number): boolean =>
  at >= (from ?? Number.NEGATIVE_INFINITY) && at < (to ?? Number.POSITIVE_INFINITY);

/** An event of unknown time is in no span of time. */
export const passesTime = (filters: Filters, event: LoggedEvent): boolean =>
  isDated(event) ? isInTime(filters, event.at) : filters.from === undefined && filters.to === undefined;

/** A time that is not final is left for `passesTime`, which reads the log's. */
export const entryPasses = (sieve: Sieve, entry: Entry): boolean =>
  !sieve.statuses &&
  allows(sieve.sources, entry.source) &&
  allows(sieve.actors, entry.actor) &&
  allows(sieve.kinds, entry.kind) &&
  (sieve.members?.has(entry.key) ?? true) &&
  (!entry.isTimeFinal || isInTime(sieve, entry.at));

/** A crystal has no one author. It belongs to the platforms and threads of its sources. */
export const crystalPasses = (sieve: Sieve, { status, at, sources }: SearchedCrystal): boolean =>
  !sieve.actors &&
  allows(sieve.kinds, "crystal") &&
  allows(sieve.statuses, status) &&
  isInTime(sieve, at) &&
  (!sieve.sources || sources.some(({ source }) => sieve.sources?.includes(source))) &&
  (!sieve.members || sources.some(({ event }) => sieve.members?.has(event)));
