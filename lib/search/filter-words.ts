import type { Actor } from "../events/event";
import { SITES } from "../sites/registry";
import { REVIEW_STATUSES } from "../store/crystals";
import { fold } from "../text/fold";
import { spanOf } from "./named-time";
import type { Filters } from "./request";

export const FILTER_NAMES = ["source", "who", "kind", "thread", "status", "after", "before"] as const;
export type FilterName = (typeof FILTER_NAMES)[number];

/** What a filter can name. It is read only for a query that has such a filter. */
export interface Nameable {
  containers(): Promise<{ source: string }[]>;
  threads(): Promise<{ id: string; title: string }[]>;
}

const KINDS = [
  ...["message", "crystal", "note", "article", "page", "selection", "video", "file", "attempt", "outcome"],
  ...["issue", "pull_request", "comment", "review", "merge", "commit", "code", "ci_run"],
];
const ACTORS = new Map<string, Actor>([
  ["me", "user"],
  ["user", "user"],
  ["ai", "assistant"],
  ["assistant", "assistant"],
  ["other", "other"],
]);
const DATE = /^(\d{4})(?:[-/](\d{1,2})(?:[-/](\d{1,2}))?)?$/;
/** A quotation is passed over whole, so that no filter is seen inside it. */
const WORD = new RegExp(
  String.raw`(?<=^|\s)(?:(${FILTER_NAMES.join("|")})[:：](?:"([^"]+)"|([^\s"]+))(?=\s|$)|["“][^"“”]*["”])`,
  "gi",
);

/** What each filter takes, for an error. */
export const TAKES: Record<FilterName, string> = {
  source: "a source of the history, such as claude",
  who: "me, ai or other",
  kind: `one of ${KINDS.join(", ")}`,
  thread: "a thread's id, or a part of its title",
  status: REVIEW_STATUSES.join(", "),
  after: "a date, such as 2026-03-02, 2026-03 or 2026",
  before: "a date, such as 2026-03-02, 2026-03 or 2026",
};

function startOf(date: string): number | undefined {
  const [year, month, day] = (DATE.exec(date) ?? []).slice(1).map((part) => (part ? Number(part) : undefined));
  return year === undefined ? undefined : spanOf(year, month, day)?.from;
}

async function sourcesNamed(name: string, nameable: Nameable): Promise<string[]> {
  const known = [
    ...SITES.map(({ id }) => id),
    "web",
    "note",
    ...(await nameable.containers()).map(({ source }) => source),
  ];
  return [...new Set(known)].filter((source) => fold(source) === name);
}

async function threadsNamed(name: string, nameable: Nameable): Promise<string[]> {
  const threads = await nameable.threads();
  const byId = threads.filter(({ id }) => id === name);
  return (byId.length ? byId : threads.filter(({ title }) => fold(title).includes(name))).map(({ id }) => id);
}

/** Nothing for a value that the filter doesn't take. Commas join alternatives, except in a thread's title. */
export async function filterOf(name: FilterName, typed: string, nameable: Nameable): Promise<Filters | undefined> {
  const value = fold(typed).trim();
  if (name === "after" || name === "before") {
    const at = startOf(value);
    return at === undefined ? undefined : { [name === "after" ? "from" : "to"]: at };
  }
  const named = {
    source: ["sources", (one: string) => sourcesNamed(one, nameable)],
    thread: ["threads", (one: string) => threadsNamed(one, nameable)],
    who: ["actors", (one: string) => [ACTORS.get(one) ?? []].flat()],
    kind: ["kinds", (one: string) => KINDS.filter((kind) => kind === one)],
    status: ["statuses", (one: string) => REVIEW_STATUSES.filter((status) => status === one)],
  } as const;
  const [field, find] = named[name];
  const found = await Promise.all((name === "thread" ? [value] : value.split(",")).map((one) => find(one)));
  return value && found.every(({ length }) => length) ? { [field]: found.flat() } : undefined;
}

const either = <Value>(a?: Value[], b?: Value[]): Value[] | undefined => (a && b ? [...a, ...b] : (a ?? b));
const both = (pick: (a: number, b: number) => number, a?: number, b?: number): number | undefined =>
  a === undefined || b === undefined ? (a ?? b) : pick(a, b);

/** Two values of one filter are alternatives, and two times narrow each other. */
export const joined = (a: Filters, b: Filters): Filters => ({
  sources: either(a.sources, b.sources),
  actors: either(a.actors, b.actors),
  kinds: either(a.kinds, b.kinds),
  threads: either(a.threads, b.threads),
  statuses: either(a.statuses, b.statuses),
  from: both(Math.max, a.from, b.from),
  to: both(Math.min, a.to, b.to),
});

/** Takes words such as `source:claude` out of a query. One that names nothing, such as `kind:Deployment`, stays as text. */
export async function withoutFilters(typed: string, nameable: Nameable): Promise<{ text: string; filters: Filters }> {
  let [text, filters, end] = ["", {} as Filters, 0];
  for (const { 0: word, 1: name, 2: quoted, 3: bare = "", index } of typed.matchAll(WORD)) {
    const filter = name && (await filterOf(name.toLowerCase() as FilterName, quoted ?? bare, nameable));
    if (!filter) continue;
    [text, filters, end] = [text + typed.slice(end, index), joined(filters, filter), index + word.length];
  }
  return { text: text + typed.slice(end), filters };
}
