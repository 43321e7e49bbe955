import { isDated, type LoggedEvent, namePrefix, workedAt } from "../../events/event";
import { groupBy } from "../../events/group-by";
import { withReplies } from "../../events/leave-out";
import { db, present, readMeta } from "../database";
import { getRuns } from "../key-runs";
import { eventsIn } from "../log";
import type { Doomed } from "../meta";
import type { Paste } from "../paste";

const EVENTS_AT_ONCE = 2000;

/** A range holds `from`, and ends just before `to`. */
export type Target =
  | { kind: "event"; event: number }
  | { kind: "container"; container: string }
  | { kind: "thread"; thread: string }
  | { kind: "site"; source: string }
  | { kind: "range"; from: number; to: number }
  | { kind: "expired"; before: number }
  | { kind: "elsewhere" }
  | { kind: "everything" };

export const olderThan = (days: number, now = Date.now()): Target => ({
  kind: "expired",
  before: now - days * 86_400_000,
});

const keysIn = (container: string): Promise<number[]> => db.events.where({ container }).primaryKeys();

const allOf = (containers: string[]): Promise<Doomed[]> =>
  Promise.all(containers.map(async (container) => ({ container, events: await keysIn(container) })));

/** `closes` also shuts each container of which nothing would be left. */
async function someOf(chosen: Pick<LoggedEvent, "key" | "container">[], closes = false): Promise<Doomed[]> {
  const plan: Doomed[] = [];
  for (const [container, own] of groupBy(chosen, (event) => event.container)) {
    const [keys, all] = [own.map(({ key }) => key), await keysIn(container)];
    const events = keys.length < all.length ? withReplies(keys, await eventsIn(container)) : keys;
    plan.push({ container, events, ...(closes && events.length === all.length && { isClosed: true }) });
  }
  return plan;
}

async function ofThread(id: string): Promise<Doomed[]> {
  const thread = (await db.threadAliases.get(id))?.thread ?? id;
  const keys = await db.transaction("r", db.placements, db.jobs, async () => [
    ...(await db.placements.where({ thread }).primaryKeys()),
    ...(await db.jobs.filter((job) => job.formerThread === thread).primaryKeys()),
  ]);
  return someOf(present(await getRuns(db.events, [...new Set(keys)])), true);
}

/** The time of an undated event is made up, so it counts from when Baton met it. */
const timeOf = (event: LoggedEvent): number => (isDated(event) ? workedAt(event) : event.seenAt);

/** An inferred time is only the earliest that a message can have, maybe years too early. */
const latestTimeOf = (event: LoggedEvent): number => (event.timing === "inferred" ? event.seenAt : timeOf(event));

/** Reads the whole log. An index of times would slow every import, for something that is seldom done. */
async function allThat(isChosen: (event: LoggedEvent) => boolean, signal?: AbortSignal): Promise<Doomed[]> {
  const chosen: Pick<LoggedEvent, "key" | "container">[] = [];
  for (let last: number | undefined = 0; last !== undefined; ) {
    signal?.throwIfAborted();
    const events: LoggedEvent[] = await db.events.where(":id").above(last).limit(EVENTS_AT_ONCE).toArray();
    for (const event of events) if (isChosen(event)) chosen.push({ key: event.key, container: event.container });
    last = events.at(-1)?.key;
  }
  return someOf(chosen);
}

/** A plan that has waited. A container that has grown since loses only what the plan names. */
async function stillHere(plan: Doomed[]): Promise<Doomed[]> {
  const left = await Promise.all(
    plan.map(async ({ container, events, isClosed }) => {
      const [named, all] = [new Set(events), await keysIn(container)];
      const here = all.filter((key) => named.has(key));
      return { container, events: here, ...(isClosed && here.length === all.length && { isClosed }) };
    }),
  );
  return left.filter(({ events }) => events.length);
}

/** What forgetting a target would take, container by container. It changes nothing. */
export async function planForgetting(target: Target, signal?: AbortSignal): Promise<Doomed[]> {
  switch (target.kind) {
    case "event":
      return someOf(present([await db.events.get(target.event)]));
    case "container":
      return [{ container: target.container, events: await keysIn(target.container), isClosed: true }];
    case "thread":
      return ofThread(target.thread);
    case "site": {
      const start = namePrefix(target.source);
      return allOf([...new Set(await db.containers.where("names").startsWith(start).primaryKeys())]);
    }
    case "range":
      return allThat((event) => timeOf(event) >= target.from && timeOf(event) < target.to, signal);
    case "expired": {
      const plan = await allThat((event) => latestTimeOf(event) < target.before, signal);
      return plan.map((doomed) => ({ ...doomed, isExpiry: true }));
    }
    case "elsewhere":
      return stillHere((await readMeta("forgottenElsewhere")) ?? []);
    case "everything":
      return allOf(await db.containers.toCollection().primaryKeys());
  }
}

/** A site, a span of time and everything also take the record of the pastes that were made there and then. */
export function coversPaste(target: Target): ((paste: Paste) => boolean) | undefined {
  if (target.kind === "site") return ({ source }) => source === target.source;
  if (target.kind === "range") return ({ at }) => at >= target.from && at < target.to;
  if (target.kind === "expired") return ({ at }) => at < target.before;
  return target.kind === "everything" ? () => true : undefined;
}

export const countOf = (plan: readonly Doomed[]): number => plan.reduce((sum, { events }) => sum + events.length, 0);
