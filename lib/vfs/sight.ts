import type { Table } from "dexie";
import { Conversation } from "../events/conversation";
import type { Container, LoggedEvent } from "../events/event";
import { groupBy } from "../events/group-by";
import { db, present } from "../store/database";
import { getRuns } from "../store/key-runs";
import type { Placement, Thread } from "../store/rows";
import { findThread } from "../threads/lookup";
import type { Scope } from "./scope";

/** The events that a scope admits. Everything that a scoped reader sees is worked out from these. */
export interface Sight {
  placements: Map<number, Placement>;
  byThread: Map<string, Placement[]>;
  byContainer: Map<string, Placement[]>;
  /** As stored, and so not fit to show: a row may tell of events that are out of sight. */
  threads: Map<string, Thread>;
  /** Fit to show. */
  containers: Map<string, Container>;
  /** The containers that also have events out of sight. */
  partial: Set<string>;
  /** The id of "this thread" now. */
  home?: string;
}

function candidates({ level, chat }: Scope, thread: string | undefined): Promise<Placement[]> | Placement[] {
  if (level === "everything") return db.placements.toArray();
  if (level === "thread" && thread !== undefined) return db.placements.where({ thread }).toArray();
  if (level === "chat" && chat !== undefined) return db.placements.where({ container: chat }).toArray();
  return [];
}

/** The rows with these keys, in their order. "Everything" has nearly all of a table, which is quicker to read whole. */
async function rowsOf<Row>(table: Table<Row, string>, keys: string[], { level }: Scope): Promise<Row[]> {
  if (level !== "everything") return present(await table.bulkGet(keys));
  const field = table.schema.primKey.keyPath as keyof Row;
  const rows = new Map((await table.toArray()).map((row) => [row[field] as string, row]));
  return present(keys.map((key) => rows.get(key)));
}

/** Those of the containers in sight that have other events too. `placed` is what the scope's level admits. */
async function partialAmong(
  byContainer: ReadonlyMap<string, Placement[]>,
  placed: readonly Placement[],
  { level }: Scope,
): Promise<Set<string>> {
  const keys = [...byContainer.keys()];
  const hasMore = (key: string, size = 0): boolean => size !== byContainer.get(key)?.length;
  if (level !== "everything") {
    const sizes = await Promise.all(keys.map((container) => db.events.where({ container }).count()));
    return new Set(keys.filter((key, index) => hasMore(key, sizes[index])));
  }
  const homes = new Map(placed.map(({ event, container }) => [event, container]));
  const events = await db.events.toCollection().primaryKeys();
  const unplaced = events.filter((key) => !homes.has(key));
  for (const { key, container } of present(await getRuns(db.events, unplaced))) homes.set(key, container);
  const logs = groupBy(events, (key) => homes.get(key));
  return new Set(keys.filter((key) => hasMore(key, logs.get(key)?.length)));
}

/** An event that is not placed yet may turn out to be private, and is in no sight. */
export function sightOf(scope: Scope): Promise<Sight> {
  return db.transaction("r", db.events, db.containers, db.placements, db.threads, db.threadAliases, async () => {
    const home = scope.thread === undefined ? undefined : (await findThread(scope.thread))?.id;
    const all = await candidates(scope, home);
    const rows = await rowsOf(db.threads, [...new Set(all.map(({ thread }) => thread))], scope);
    const shown = rows.filter(({ id, isPrivate }) => scope.reader === "user" || !isPrivate || id === home);
    const threads = new Map(shown.map((thread) => [thread.id, thread]));
    const placements = all.filter(({ thread }) => threads.has(thread));
    const byContainer = groupBy(placements, ({ container }) => container);
    const partial = await partialAmong(byContainer, all, scope);
    // A title may tell of any part of its chat.
    const containers = (await rowsOf(db.containers, [...byContainer.keys()].sort(), scope)).map((row) =>
      partial.has(row.key) ? { ...row, title: undefined, length: undefined } : row,
    );
    return {
      placements: new Map(placements.map((placement) => [placement.event, placement])),
      byThread: groupBy(placements, ({ thread }) => thread),
      byContainer,
      threads,
      containers: new Map(containers.map((container) => [container.key, container])),
      partial,
      home,
    };
  });
}

/** A container's events in sight. Each follows its nearest ancestor in sight, so branches keep their shape. */
export function conversationInSight(sight: Sight, container: Container, events: readonly LoggedEvent[]): Conversation {
  const whole = new Conversation(events, container);
  const isShown = ({ key }: LoggedEvent): boolean => sight.placements.has(key);
  if (events.every(isShown)) return whole;
  const nearest = new Map<LoggedEvent | undefined, number | undefined>();
  const shown = whole.order.flatMap((event): LoggedEvent[] => {
    const parent = whole.parent(event);
    nearest.set(event, isShown(event) ? event.key : nearest.get(parent));
    if (!isShown(event)) return [];
    return !parent || isShown(parent) ? [event] : [{ ...event, parent: nearest.get(parent) ?? "root" }];
  });
  return new Conversation(shown, { leaf: whole.branch().findLast(isShown)?.key });
}
