import { Actor } from "@/lib/events/event";
import { daysAgo } from "@/lib/search/named-time";
import type { Filters } from "@/lib/search/request";
import { REVIEW_STATUSES } from "@/lib/store/crystals";

/** The values of the filter controls. One that is not set is empty. */
export type Choices = Partial<Record<"source" | "who" | "kind" | "thread" | "time" | "status", string>>;

/** In days, with today. */
export const PERIODS = { today: 1, week: 7, month: 30, year: 365 };

export const KIND_GROUPS = {
  messages: ["message"],
  crystals: ["crystal"],
  pages: ["page", "article", "selection"],
  videos: ["video"],
  notes: ["note", "attempt", "outcome", "file"],
  code: ["issue", "pull_request", "comment", "review", "merge", "commit", "code", "ci_run"],
};

const named = <Value>(values: Record<string, Value>, name = ""): Value | undefined => values[name];

export function filtersOf({ source, who, kind, thread, time, status }: Choices): Filters {
  const days = named(PERIODS, time);
  return {
    sources: source ? [source] : undefined,
    actors: who ? Actor.options.filter((actor) => actor === who) : undefined,
    kinds: named(KIND_GROUPS, kind),
    threads: thread ? [thread] : undefined,
    statuses: status ? REVIEW_STATUSES.filter((one) => one === status) : undefined,
    from: days && daysAgo(days - 1, Date.now()),
  };
}
