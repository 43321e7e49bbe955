import type { Card } from "../../store/search-index/database";
import type { Entry } from "../corpus/corpus";
import type { Filters } from "../request";

/** `members` are the events of the threads that the filters name. */
type Sieve = Filters & { members?: Set<number> };

const allows = <Value>(wanted: Value[] | undefined, value: Value): boolean => wanted?.includes(value) ?? true;

const isInTime = ({ from, to }: Filters, at: number): boolean =>
  at >= (from ?? Number.NEGATIVE_INFINITY) && at < (to ?? Number.POSITIVE_INFINITY);

/** An event of unknown time is in no span of time. */
export const entryPasses = (sieve: Sieve, { key, at, traits }: Entry): boolean =>
  !sieve.statuses &&
  allows(sieve.sources, traits.source) &&
  allows(sieve.actors, traits.actor) &&
  allows(sieve.kinds, traits.kind) &&
  (sieve.members?.has(key) ?? true) &&
  (traits.isDated ? isInTime(sieve, at) : sieve.from === undefined && sieve.to === undefined);

/** A crystal has no one author. It belongs to the platforms and threads of its sources. */
export const crystalPasses = (sieve: Sieve, { status, at, sources, events }: Card): boolean =>
  !sieve.actors &&
  allows(sieve.kinds, "crystal") &&
  allows(sieve.statuses, status) &&
  isInTime(sieve, at) &&
  (!sieve.sources || sources.some((source) => sieve.sources?.includes(source))) &&
  (!sieve.members || events.some((event) => sieve.members?.has(event)));
